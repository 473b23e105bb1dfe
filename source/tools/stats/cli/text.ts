import type { PersonDialogue, Prompt } from '#cli/conversation.ts';
import { type Report, resetProblem, type Section, skippedText } from '#core/report.ts';
import type { Block } from '#core/statistics.ts';
import { percent } from '#lib/format.ts';
import { listChoices, normalizeWords, quote } from '#lib/text.ts';
import { RESET_QUESTION, STATS_RULES } from '../model/rules.ts';

type StatsPrompt = Prompt<unknown, never>;

function blockLines(block: Block): string[] {
  switch (block.kind) {
    case 'fact':
      return [`${block.label}: ${block.value}`];
    case 'heading':
      return [block.text.endsWith('?') ? block.text : `${block.text}:`];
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

/** Sections of Stats as lines of text, each under its title. */
export function sectionsText(sections: readonly Section[]): string {
  return sections
    .map(({ title, blocks }) => [title, ...blocks.flatMap(blockLines)].join('\n  '))
    .join('\n\n');
}

/** The same for a person, with words in place of initials and of the dashes that a screen reader passes over. */
export function spokenSections(sections: readonly Section[]): string {
  const inWords = (block: Block): Block =>
    block.kind === 'fact' ? { ...block, value: block.spoken ?? block.value } : block;
  const spoken = sections.map((section) => ({ ...section, blocks: section.blocks.map(inWords) }));
  return sectionsText(spoken).replace(/(?<=\d)–(?=\d)/g, ' to ');
}

async function freshReport({ session, runTask }: StatsPrompt): Promise<Report> {
  await runTask('Reading your results', session.journal.catchUp());
  return session.journal.report();
}

async function show(prompt: StatsPrompt, name: string): Promise<string> {
  const { sections, skipped } = await freshReport(prompt);
  if (name === '') return [spokenSections(sections), skippedText(skipped)].filter(Boolean).join('\n\n');
  const names = sections.map(({ title }) => normalizeWords(title));
  const section = sections[names.indexOf(normalizeWords(name))];
  return section ? spokenSections([section]) : `${quote(name)} has no statistics. Try ${listChoices(names)}.`;
}

async function reset(prompt: StatsPrompt): Promise<string> {
  const problem = resetProblem(await freshReport(prompt));
  if (problem) return problem;
  return (await prompt.confirm(RESET_QUESTION))
    ? prompt.session.resetStatistics().text
    : 'Nothing was reset.';
}

/** Stats at a person's prompt. */
export const statsPerson: PersonDialogue<undefined, never> = {
  words: [
    { syntax: 'show [TOOL]', meaning: 'give the statistics of every tool, or of one', answer: show },
    { syntax: 'reset', meaning: 'start all statistics again from nothing; it asks first', answer: reset },
    { syntax: 'rules', meaning: 'say what is counted', answer: () => STATS_RULES.join('\n') },
  ],
  greet: () => 'Your statistics.',
  async afterGreeting(prompt) {
    prompt.say(await show(prompt, ''));
  },
};
