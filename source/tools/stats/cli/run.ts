import type { Context, Outcome } from '#cli/command.ts';
import { EXIT } from '#cli/exit.ts';
import { Journal } from '#core/journal/journal.ts';
import { Lifetime } from '#core/journal/lifetime.ts';
import { normalizeWords, printable } from '#lib/text.ts';
import { OVERLONG, readLines } from '#system/lines.ts';
import { exportResults } from './export.ts';
import { RESET_QUESTION, statsPerson } from './person.ts';
import { sectionsText, spokenSections } from './text.ts';

function flagProblem({ flags, isInteractive }: Context): string | undefined {
  if (flags.csv && flags.reset) return '--csv and --reset do not go together. Export first, and then reset.';
  if (flags.csv && flags.json) return 'Choose --csv or --json, not both.';
  if (!flags.reset) return flags.yes ? '--yes goes with --reset.' : undefined;
  if (flags.save === false) return '--reset has to save: leave --no-save out.';
  return flags.yes || isInteractive ? undefined : '--reset asks first. In a script, add --yes.';
}

async function isConfirmed({ output, input }: Context): Promise<boolean> {
  output.warn(`${RESET_QUESTION} Type yes to confirm.`);
  output.flush();
  for await (const [line] of readLines(input())) {
    if (line !== undefined) return line !== OVERLONG && ['y', 'yes'].includes(normalizeWords(line));
  }
  return false;
}

async function answer(context: Context, resets: boolean): Promise<number> {
  const { flags, output, models } = context;
  const { path } = context.settings.journal;
  const journal = new Journal({ path, resumes: false, saves: resets }, models);
  const lifetime = new Lifetime(journal, models);
  const notice = resets ? lifetime.reset() : undefined;
  if (notice?.tone === 'refusal') return output.refuse(notice.text);

  await context.runTask('Reading your results', lifetime.catchUp());
  if (journal.warning) return output.refuse(journal.warning);
  const news = lifetime.takeSkippedText();
  if (news) output.warn(`${news} (${printable(path ?? '')})`);
  if (flags.save !== false) journal.reader?.cache();

  const figures = (): [string, object][] =>
    models.flatMap(({ id, statistics }) => (statistics ? [[id, statistics.json(lifetime.tallies[id])]] : []));
  output.reply({
    text: () =>
      notice?.text ?? (context.hasPerson ? spokenSections : sectionsText)(lifetime.report().sections),
    json: () => ({ ...Object.fromEntries(figures()), skipped: lifetime.skipped }),
  });
  return EXIT.ok;
}

/** Prints the lifetime statistics, exports them or resets them. */
export async function run(context: Context): Promise<Outcome> {
  const { flags, output } = context;
  const problem = flagProblem(context);
  if (problem) return output.misuse(problem);
  if (typeof flags.csv === 'string') return exportResults(flags.csv, context);
  if (!flags.reset) return context.isVisiting ? { person: statsPerson } : answer(context, false);
  return flags.yes || (await isConfirmed(context))
    ? answer(context, true)
    : output.refuse('Nothing was reset.');
}
