import { listChoices } from '#lib/text.ts';
import { appearanceOf } from '#system/appearance.ts';
import { type Catalog, type Entry, entriesOf, hasTab } from './catalog.ts';
import type { Context } from './command.ts';
import { EXIT, Interrupted } from './exit.ts';
import type { ProcessHost } from './host.ts';
import { hasTerminals, type Launch, launchOf, settingsFrom, setupFrom } from './launch.ts';
import { Output } from './output.ts';
import { type Invocation, parseArguments } from './program.ts';
import { Progress } from './progress.ts';

async function runLines(
  entry: Entry | undefined,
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
  invocation: Invocation,
  catalog: Catalog,
  host: ProcessHost,
  output: Output,
  progress: Progress,
): Promise<number | Launch> {
  const { entry, flags, flagsInOrder, operands } = invocation;
  const setup = setupFrom(flags, hasTab(entry, catalog) ? catalog.tools : []);
  if (!setup.ok) return output.misuse(setup.problem);

  const launch = launchOf(invocation, setup.value, catalog, host);
  if (launch) return launch;
  const context: Context = {
    flags,
    flagsInOrder,
    operands,
    output,
    models: catalog.tools.flatMap(({ model }) => model ?? []),
    isVisiting: false,
    input: host.input,
    beforeEnding: host.beforeEnding,
    runTask: (label, task) => progress.run(label, task),
    settings: settingsFrom(flags, setup.value, host),
    isInteractive: host.isTerminal(0),
    hasPerson: !flags.json && hasTerminals(host),
  };
  if (entry || context.hasPerson) return runLines(entry, context, catalog, host);
  const names = listChoices(entriesOf(catalog).map(({ id }) => id));
  if (flags.plain || flags.json) return output.misuse(`Line mode needs a command: ${names}.`);
  return output.misuse(`The dashboard needs a terminal. These commands work without one: ${names}.`);
}

/** Runs a command line to its exit status, or says how to open the dashboard for it. */
export async function run(
  argv: readonly string[],
  catalog: Catalog,
  host: ProcessHost,
): Promise<number | Launch> {
  const invocation = parseArguments(argv, catalog, host);
  if (typeof invocation === 'number') return invocation;
  const { json, ascii, plain } = invocation.flags;
  const progress = new Progress(host, plain === true || host.env.TERM === 'dumb');
  const output = new Output(
    progress.sink,
    json === true,
    appearanceOf(host.env, ascii === true).isAscii,
    host.columns,
  );
  for (const warning of invocation.warnings) output.warn(warning);
  const outcome = await carryOut(invocation, catalog, host, output, progress).catch((error) => {
    if (error instanceof Interrupted) return EXIT.interrupted;
    throw error;
  });
  output.flush();
  if (outcome === EXIT.interrupted) host.dieOfInterrupt?.();
  return outcome;
}
