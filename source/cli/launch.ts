import { journalPath } from '#core/journal/location.ts';
import type { Settings } from '#core/session.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { type Appearance, appearanceOf } from '#system/appearance.ts';
import { type Catalog, type Entry, hasTab } from './catalog.ts';
import type { Flags } from './command.ts';
import type { ProcessHost } from './host.ts';
import type { Invocation } from './program.ts';

/** Everything needed to open the dashboard, as plain data. */
export interface Launch {
  readonly tab: string | undefined;
  readonly settings: Settings;
  readonly appearance: Appearance;
  readonly hasMouse: boolean;
}

/** The actions that the flags stand for, by tool. */
export function setupFrom(flags: Flags, tools: readonly Entry[]): Result<Settings['setup']> {
  const setup: Record<string, unknown[]> = {};
  for (const { id, command } of tools) {
    const actions = command.setup?.(flags) ?? ok([]);
    if (!actions.ok) return fail(actions.problem);
    setup[id] = actions.value;
  }
  return ok(setup);
}

/** The seed, the journal and the set-up of a run. */
export function settingsFrom(flags: Flags, setup: Settings['setup'], host: ProcessHost): Settings {
  const seed = typeof flags.seed === 'string' ? flags.seed : undefined;
  const saves = typeof flags.save === 'boolean' ? flags.save : seed === undefined && host.isTerminal(0);
  return {
    seed,
    setup,
    journal: { path: journalPath(host.env), saves, resumes: saves && seed === undefined },
  };
}

/** Whether both standard input and standard output are terminals. */
export function hasTerminals(host: ProcessHost): boolean {
  return host.isTerminal(0) && host.isTerminal(1);
}

/** How to open the dashboard, if that is what an invocation asks for and can have. */
export function launchOf(
  { entry, flags }: Invocation,
  setup: Settings['setup'],
  catalog: Catalog,
  host: ProcessHost,
): Launch | undefined {
  const wantsLines =
    flags.plain || flags.json || host.env.TERM === 'dumb' || entry?.command.answersAtOnce?.(flags);
  if (!hasTab(entry, catalog) || wantsLines || !hasTerminals(host)) return undefined;
  const appearance = appearanceOf(host.env, flags.ascii === true);
  return {
    tab: entry?.id,
    settings: settingsFrom(flags, setup, host),
    appearance,
    hasMouse: flags.mouse !== false,
  };
}
