import type { Context, Outcome } from '#cli/command.ts';
import { EXIT } from '#cli/exit.ts';
import { readJournal } from '#cli/line-session.ts';
import { Journal } from '#core/journal/journal.ts';
import { csvLineFor } from '#lib/csv.ts';
import { normalizeWords } from '#lib/text.ts';
import { OVERLONG, readLines } from '#system/lines.ts';
import { RESET_QUESTION } from '../model/rules.ts';
import { exportResults } from './export.ts';
import { sectionsText, spokenSections, statsPerson } from './text.ts';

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
  const { output, models } = context;
  const { path } = context.settings.journal;
  const notice = resets ? new Journal({ path, resumes: false, saves: true }, models).reset() : undefined;
  if (notice?.tone === 'refusal') return output.refuse(notice.text);
  const reading = await readJournal(context);
  if (!reading.ok) return output.refuse(reading.problem);

  const journal = reading.value;
  const figures = (): [string, object][] =>
    models.flatMap(({ id, statistics }) => (statistics ? [[id, statistics.json(journal.tallies[id])]] : []));
  const textOf = context.hasPerson ? spokenSections : sectionsText;
  output.reply({
    text: () => notice?.text ?? textOf(journal.report().sections),
    json: () => ({ ...Object.fromEntries(figures()), skipped: journal.summary.skipped }),
  });
  return EXIT.ok;
}

/** Prints the lifetime statistics, exports them or resets them. */
export async function run(context: Context): Promise<Outcome> {
  const { flags, output } = context;
  const problem = flagProblem(context);
  if (problem) return output.misuse(problem);
  const csvLine = csvLineFor(flags);
  if (!csvLine.ok) return output.misuse(csvLine.problem);
  if (typeof flags.csv === 'string') return exportResults(flags.csv, csvLine.value, context);
  if (!flags.reset) return context.isVisiting ? { person: statsPerson } : answer(context, false);
  return flags.yes || (await isConfirmed(context))
    ? answer(context, true)
    : output.refuse('Nothing was reset.');
}
