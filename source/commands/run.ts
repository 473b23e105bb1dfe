import { fail, ok, type Result } from '../lib/result.ts';
import { listChoices, quote } from '../lib/text.ts';
import type { Model } from '../models/model.ts';
import { type Appearance, appearanceOf } from '../system/appearance.ts';
import { journalPath } from '../system/journal/file.ts';
import type { Settings } from '../system/session.ts';
import type { Command, Flags } from './command.ts';
import { runHand } from './hand.ts';
import { Output, type Sink } from './output.ts';
import { type Invocation, parseArguments } from './program.ts';

/** What the command line needs of a tool. */
export interface LineTool {
  readonly model: Model;
  readonly command?: Command;
}

/** The process, as far as the command line sees it. */
export interface Host {
  readonly env: NodeJS.ProcessEnv;
  readonly sink: Sink;
  isTerminal(stream: 0 | 1): boolean;
  input(): AsyncIterable<Uint8Array>;
}

/** Everything needed to open the dashboard, as plain data. */
export interface Launch {
  readonly tab: string | undefined;
  readonly settings: Settings;
  readonly appearance: Appearance;
  readonly hasMouse: boolean;
}

function settingsFrom(flags: Flags, tools: readonly LineTool[], host: Host): Result<Settings> {
  const setup: Record<string, unknown[]> = {};
  for (const { model, command } of tools) {
    const actions = command?.setup?.(flags) ?? ok([]);
    if (!actions.ok) return fail(actions.problem);
    setup[model.id] = actions.value;
  }
  const seed = typeof flags.seed === 'string' ? flags.seed : undefined;
  const saves = typeof flags.save === 'boolean' ? flags.save : seed === undefined && host.isTerminal(0);
  return ok({
    seed,
    setup,
    journal: { path: journalPath(host.env), saves, resumes: saves && seed === undefined },
  });
}

async function carryOut(
  { name, flags, operands }: Invocation,
  tools: readonly LineTool[],
  host: Host,
  output: Output,
): Promise<number | Launch> {
  if (name === 'hand') return runHand(operands, output);
  const names = listChoices([...tools.flatMap(({ model, command }) => (command ? [model.id] : [])), 'hand']);
  if (operands[0] !== undefined)
    return output.misuse(`${quote(operands[0])} is not a command. Try ${names}.`);
  const settings = settingsFrom(flags, tools, host);
  if (!settings.ok) return output.misuse(settings.problem);

  const command = tools.find(({ model }) => model.id === name)?.command;
  const wantsLines = flags.plain || flags.json || host.env.TERM === 'dumb' || command?.answersAtOnce?.(flags);
  if (!wantsLines && host.isTerminal(0) && host.isTerminal(1)) {
    const appearance = appearanceOf(host.env, flags.ascii === true);
    return { tab: name, settings: settings.value, appearance, hasMouse: flags.mouse !== false };
  }
  if (!command && (flags.plain || flags.json)) return output.misuse(`Line mode needs a command: ${names}.`);
  if (!command)
    return output.misuse(`The dashboard needs a terminal. These commands work without one: ${names}.`);
  return command.run({
    flags,
    output,
    settings: settings.value,
    models: tools.map(({ model }) => model),
    input: host.input,
    get isInteractive() {
      return host.isTerminal(0);
    },
  });
}

/** Runs a command line to its exit status, or says how to open the dashboard for it. */
export async function run(
  argv: readonly string[],
  tools: readonly LineTool[],
  host: Host,
): Promise<number | Launch> {
  const invocation = parseArguments(
    argv,
    tools.map(({ model, command }) => ({ id: model.id, command })),
    host.sink,
  );
  if (typeof invocation === 'number') return invocation;
  const { json, ascii } = invocation.flags;
  const output = new Output(host.sink, json === true, appearanceOf(host.env, ascii === true).isAscii);
  const outcome = await carryOut(invocation, tools, host, output);
  output.flush();
  return outcome;
}
