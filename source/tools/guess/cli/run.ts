import type { Context } from '#cli/command.ts';
import type { Conversation, PersonDialogue, Prompt, Word } from '#cli/conversation.ts';
import { grouped, signed } from '#lib/format.ts';
import { fail } from '#lib/result.ts';
import { listChoices } from '#lib/text.ts';
import { isOver, isUnderWay, isWon, turnsOf } from '../model/game.ts';
import { readGuessAction, readMax } from '../model/read-action.ts';
import { reviewGame } from '../model/review.ts';
import { type Range, rangeLabel } from '../model/search.ts';
import {
  endsSearch,
  type GuessAction,
  type Guessing,
  isFinished,
  isSearching,
  QUESTIONS,
  rangeChoices,
  rulesOf,
} from '../model/state.ts';
import { guessScript } from './script.ts';
import { greeting, leftText, replyText } from './text.ts';

type GuessPrompt = Prompt<Guessing, GuessAction>;

const rangeWords = (range: Range): string => rangeLabel(range, ' to ');

function reply(state: Guessing, action: GuessAction, note: string | undefined): string {
  if (action.type === 'swap' || action.type === 'new') return greeting(state);
  // A screen reader passes over the dash of a range.
  const text = replyText(state, action, note?.replaceAll('–', ' to '));
  return action.type === 'guess' && isWon(state.game) ? `${text} Type review for each guess.` : text;
}

function review({ state: { game } }: GuessPrompt): string {
  if (game.guesses.length === 0) return 'There is no guess to review.';
  if (!isWon(game)) {
    const answers = turnsOf(game).map(({ guess, outcome }) => `${grouped(guess)} was too ${outcome}.`);
    return [...answers, ...(isOver(game) ? [] : [leftText(game.left)])].join('\n');
  }
  const lines = reviewGame(game).turns.map(
    ({ guess, before, bestRange, skill, luck }) =>
      `You guessed ${grouped(guess)} with ${rangeWords(before)} left. The best was ${rangeWords(bestRange)}. Skill ${signed(skill)}, luck ${signed(luck)}.`,
  );
  return [...lines, 'Skill and luck are in guesses saved.'].join('\n');
}

async function changeRange(prompt: GuessPrompt, typed: string): Promise<string | undefined> {
  const choices = listChoices(rangeChoices(prompt.state).map(grouped));
  const answer = typed || (await prompt.ask(`From 1 to what? Try ${choices}.`));
  if (!answer?.trim()) return undefined;
  const max = readMax(answer);
  if (!max.ok) return max.problem;
  const notice = prompt.dispatch({ type: 'range', max: max.value });
  if (!notice) return `The range is already 1 to ${grouped(max.value)}.`;
  if (prompt.state.isSwapped) return greeting(prompt.state);
  return isUnderWay(prompt.state.game) ? `${notice.text} ${leftText(prompt.state.game.left)}` : notice.text;
}

async function offerAnother(prompt: GuessPrompt): Promise<void> {
  if (!isFinished(prompt.state) || !(await prompt.confirm('Play again?'))) return;
  prompt.dispatch({ type: 'new' });
  prompt.say(greeting(prompt.state));
}

/** Asks before an action that ends a search for good. */
function ending(type: keyof typeof QUESTIONS): (prompt: GuessPrompt) => Promise<undefined> {
  return async (prompt) => {
    if (endsSearch(prompt.state, type) && !(await prompt.confirm(QUESTIONS[type]))) return;
    prompt.dispatch({ type });
    prompt.say(reply(prompt.state, { type }, undefined));
    await offerAnother(prompt);
  };
}

const isSwapped = (state: Guessing): boolean => state.isSwapped;

const WORDS: readonly Word<Guessing, GuessAction>[] = [
  { syntax: 'NUMBER', meaning: 'guess that number', when: isSearching },
  { syntax: 'hint', meaning: 'get a best next guess', when: isSearching },
  { syntax: 'give up', meaning: 'learn the number', when: isSearching, answer: ending('give-up') },
  {
    syntax: 'review',
    meaning: 'go over your guesses; after a win, with the best ones',
    when: (state) => !state.isSwapped,
    answer: review,
  },
  { syntax: 'higher', meaning: 'your number is higher than the guess', when: isSwapped },
  { syntax: 'lower', meaning: 'your number is lower than the guess', when: isSwapped },
  { syntax: 'correct', meaning: 'the guess is your number', when: isSwapped },
  { syntax: 'undo', meaning: 'take your last answer back', when: isSwapped },
  { syntax: 'new', meaning: 'start a new game', answer: ending('new') },
  { syntax: 'range [TOP]', meaning: 'play from 1 to that number, such as a million', answer: changeRange },
  { syntax: 'swap', meaning: 'change who thinks of the number and who guesses' },
  { syntax: 'rules', meaning: 'say how the game works', answer: ({ state }) => rulesOf(state).join('\n') },
];

const guessPerson: PersonDialogue<Guessing, GuessAction> = {
  words: WORDS,
  greet: greeting,
  read(line, state) {
    const action = readGuessAction(line, state);
    // Another spelling, such as `giveup`, would slip past the question that the listed word asks.
    return action.ok && endsSearch(state, action.value.type) ? fail('To give up, type give up.') : action;
  },
  reply,
  afterReply: offerAnother,
};

/** Guess, a line at a time. */
export function run({ flags }: Context): Conversation<Guessing, GuessAction> {
  const isSwapped = flags.swap === true;
  return {
    opening: [{ type: 'swap', isSwapped }],
    script: { ...guessScript, speaksFirst: isSwapped },
    person: guessPerson,
  };
}
