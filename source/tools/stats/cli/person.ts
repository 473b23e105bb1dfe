import type { PersonDialogue, Prompt } from '#cli/conversation.ts';
import { type Report, resetProblem, skippedText } from '#core/report.ts';
import { listChoices, normalizeWords, quote } from '#lib/text.ts';
import { spokenSections } from './text.ts';

type StatsPrompt = Prompt<unknown, never>;

/** What a reset asks first. */
export const RESET_QUESTION = 'Reset all statistics, and what the Learner knows of you?';

const RULES = [
  'Stats counts everything that you have played, in this copy of Parlor and in any other. It is kept on this computer only.',
  'A habit or a lead is called real only when chance cannot explain it.',
  'A reset starts every figure again from nothing. Games in progress and the calculator stay as they are.',
].join('\n');

async function freshReport({ session, runTask }: StatsPrompt): Promise<Report> {
  await runTask('Reading your results', session.lifetime.catchUp());
  return session.lifetime.report();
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
  return (await prompt.confirm(RESET_QUESTION)) ? prompt.session.lifetime.reset().text : 'Nothing was reset.';
}

/** Stats at a person's prompt. */
export const statsPerson: PersonDialogue<undefined, never> = {
  words: [
    { syntax: 'show [TOOL]', meaning: 'give the statistics of every tool, or of one', answer: show },
    { syntax: 'reset', meaning: 'start all statistics again from nothing; it asks first', answer: reset },
    { syntax: 'rules', meaning: 'say what is counted', answer: () => RULES },
  ],
  greet: () => 'Your statistics.',
  async afterGreeting(prompt) {
    prompt.say(await show(prompt, ''));
  },
};
