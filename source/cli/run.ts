import { journalPath } from '#core/journal/location.ts';
import type { Settings } from '#core/session.ts';
import { listChoices } from '#lib/text.ts';
import { type Appearance, appearanceOf } from '#system/appearance.ts';
import { type Catalog, type CatalogEntry, entriesOf } from './catalog.ts';
import type { Context, Flags } from './command.ts';
import { EXIT, Interrupted } from './exit.ts';
import type { ProcessHost } from './host.ts';
import { Output } from './output.ts';
import { type Invocation, parseArguments } from './program.ts';
import { ProgressLine } from './progress.ts';

/** Everything needed to open the dashboard, as plain data. */
export interface Launch {
  readonly tab: string | undefined;
  readonly settings: Settings;
  readonly appearance: Appearance;
  readonly hasMouse: boolean;
}

function wantsPrompt(flags: Flags, host: ProcessHost): boolean {
  return flags.plain === true || host.env.TERM === 'dumb';
}

function settingsFrom(flags: Flags, setup: Settings['setup'], host: ProcessHost): Settings {
  const seed = typeof flags.seed === 'string' ? flags.seed : undefined;
  const saves = typeof flags.save === 'boolean' ? flags.save : seed === undefined && host.isTerminal(0);
  const resumes = saves && seed === undefined;
  const isReadOnly = flags.save === false;
  return { seed, setup, journal: { path: journalPath(host.env), saves, resumes, isReadOnly } };
}

async function runLines(
  entry: CatalogEntry | undefined,
  context: Context,
  catalog: Catalog,
  host: ProcessHost,
): Promise<number> {
  if (!entry) return (await import('./prompt/visit.ts')).runVisit(context, catalog, host);
  const outcome = await (await entry.command.load()).run(context);
  if (typeof outcome === 'number') return outcome;
  if (!context.hasPerson) return (await import('./run-script.ts')).runScript(context, entry.model, outcome);
  const { runVisit } = await import('./prompt/visit.ts');
  return runVisit(context, catalog, host, { tool: entry, conversation: outcome });
}

async function carryOut(
  { entry, flags, flagsInOrder, operands }: Invocation,
  catalog: Catalog,
  host: ProcessHost,
  output: Output,
  progress: ProgressLine,
): Promise<number | Launch> {
  const hasTab = !entry || catalog.tools.includes(entry);
  const setup: Record<string, unknown[]> = {};
  for (const { id, command } of hasTab ? catalog.tools : []) {
    const actions = command.setup?.(flags);
    if (actions?.ok === false) return output.misuse(actions.problem);
    setup[id] = actions?.value ?? [];
  }

  const hasPerson = (): boolean => !flags.json && host.isTerminal(0) && host.isTerminal(1);
  const asksForLines = wantsPrompt(flags, host) || entry?.command.answersAtOnce?.(flags);
  if (hasTab && !asksForLines && hasPerson()) {
    const settings = settingsFrom(flags, setup, host);
    const appearance = appearanceOf(host.env, flags.ascii === true);
    return { tab: entry?.id, settings, appearance, hasMouse: flags.mouse !== false };
  }
  if (!entry && !hasPerson()) {
    const names = listChoices(entriesOf(catalog).map(({ id }) => id));
    if (flags.plain || flags.json) return output.misuse(`Line mode needs a command: ${names}.`);
    return output.misuse(`The dashboard needs a terminal. These commands work without one: ${names}.`);
  }

  const context: Context = {
    flags,
    flagsInOrder,
    operands,
    output,
    // These ask about the terminal, which a command that only answers need not do.
    get settings() {
      return settingsFrom(flags, setup, host);
    },
    get hasPerson() {
      return hasPerson();
    },
    get isInteractive() {
      return host.isTerminal(0);
    },
    models: catalog.tools.flatMap(({ model }) => model ?? []),
    isVisiting: false,
    input: host.input,
    beforeEnding: host.beforeEnding,
    runTask: (label, task) => progress.run(label, task),
  };
  return runLines(entry, context, catalog, host);
}

/** Runs a command line to its exit status, or says how to open the dashboard for it. */
export async function run(
  argv: readonly string[],
  catalog: Catalog,
  host: ProcessHost,
): Promise<number | Launch> {
  const invocation = parseArguments(argv, catalog, host);
  if (typeof invocation === 'number') return invocation;
  const { flags, warnings } = invocation;
  const progress = new ProgressLine(host, wantsPrompt(flags, host));
  const { isAscii } = appearanceOf(host.env, flags.ascii === true);
  const output = new Output(progress.sink, flags.json === true, isAscii, host.columns);
  for (const warning of warnings) output.warn(warning);
  const outcome = await carryOut(invocation, catalog, host, output, progress).catch((error) => {
    if (error instanceof Interrupted) return EXIT.interrupted;
    throw error;
  });
  output.flush();
  if (outcome === EXIT.interrupted) host.dieOfInterrupt?.();
  return outcome;
}
