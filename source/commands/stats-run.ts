import { percent } from '../lib/format.ts';
import { finish } from '../lib/task.ts';
import { normalizeWords, printable } from '../lib/text.ts';
import type { Block } from '../models/statistics.ts';
import { Journal } from '../system/journal/journal.ts';
import { Lifetime } from '../system/journal/lifetime.ts';
import { OVERLONG, readLines } from '../system/lines.ts';
import type { Context } from './command.ts';
import { EXIT } from './exit.ts';

function blockLines(block: Block): string[] {
  switch (block.kind) {
    case 'fact':
      return [`${block.label}: ${block.value}`];
    case 'heading':
      return [`${block.text}:`];
    case 'note':
      return [block.text];
    case 'trend':
      return [block.trend.text];
    case 'chart':
      return block.bars.map(({ label, text, share, reference }) => {
        const comparison =
          reference === undefined ? '' : ` (${percent(share, 1)}; ${block.against} ${percent(reference, 1)})`;
        return `  ${label}: ${text}${comparison}`;
      });
  }
}

async function isConfirmed({ output, input }: Context): Promise<boolean> {
  output.warn('Reset all statistics, and what the Learner knows of you? Type yes to confirm.');
  output.flush();
  for await (const [line] of readLines(input())) {
    if (line !== undefined) return line !== OVERLONG && ['y', 'yes'].includes(normalizeWords(line));
  }
  return false;
}

/** Prints the lifetime statistics, or resets them. */
export async function run(context: Context): Promise<number> {
  const { flags, output, models, settings } = context;
  const resets = flags.reset === true;
  if (flags.yes && !resets) return output.misuse('--yes goes with --reset.');
  if (resets && flags.save === false) return output.misuse('--reset has to save: leave --no-save out.');
  if (resets && !flags.yes) {
    if (!context.isInteractive) return output.misuse('--reset asks first. In a script, add --yes.');
    if (!(await isConfirmed(context))) return output.refuse('Nothing was reset.');
  }

  const journal = new Journal({ path: settings.journal.path, resumes: false, saves: resets }, models);
  const lifetime = new Lifetime(journal, models);
  const notice = resets ? lifetime.reset() : undefined;
  if (notice?.tone === 'refusal') return output.refuse(notice.text);
  finish(lifetime.catchUp());
  const news = lifetime.takeSkippedText();
  if (news) output.warn(`${news} (${printable(settings.journal.path ?? '')})`);
  if (flags.save !== false) journal.reader?.cache();
  if (journal.readProblem) return output.refuse(`Cannot read saved data: ${journal.readProblem}.`);

  const { tallies, skipped } = lifetime;
  const sections = (): string[] =>
    lifetime
      .report()
      .sections.map(({ title, blocks }) => [title, ...blocks.flatMap(blockLines)].join('\n  '));
  const figures = models.flatMap(({ id, statistics }) =>
    statistics ? [[id, statistics.json(tallies[id])]] : [],
  );
  output.reply({
    text: () => (resets ? 'Statistics reset.' : sections().join('\n\n')),
    json: () => ({ ...Object.fromEntries(figures), skipped }),
  });
  return EXIT.ok;
}
