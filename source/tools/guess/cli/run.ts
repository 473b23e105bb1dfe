import type { Context } from '#cli/command.ts';
import type { Conversation, PersonDialogue, Prompt, Word } from '#cli/conversation.ts';
import { counted, grouped, signed } from '#lib/format.ts';
import { fail } from '#lib/result.ts';
import { listChoices } from '#lib/text.ts';
import { type Game, isOver, isUnderWay, isWon, OUTCOME_WORDS, outcomeOf, turnsOf } from '../model/game.ts';
import { readGuessAction, readMax } from '../model/read-action.ts';
import { reviewGame } from '../model/review.ts';
import { type Range, rangeLabel, sizeOf } from '../model/search.ts';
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
import { pursue, pursuitText } from '../model/swapped.ts';
import { guessScript } from './script.ts';

type GuessPrompt = Prompt<Guessing, GuessAction>;

const rangeWords = (range: Range): string => rangeLabel(range, ' to ');

function leftText({ left }: Game): string {
  return sizeOf(left) === 1 ? `Only ${rangeWords(left)} is left.` : `It is from ${rangeWords(left)}.`;
}

function question({ game, answers }: Guessing): string {
  const pursuit = pursue(game.max, answers);
  const advice = pursuit.status === 'contradiction' ? ' Type undo to take an answer back.' : '';
  return pursuitText(pursuit, game.max) + advice;
}

function greet(state: Guessing): string {
  const { game } = state;
  const range = `from 1 to ${grouped(game.max)}`;
  if (state.isSwapped)
    return `Think of a number ${range}, and answer higher, lower or correct. ${question(state)}`;
  if (isOver(game)) return 'Your last game is over.';
  if (!isUnderWay(game)) return `Guess a number ${range}, or type help.`;
  return `Back to your game ${range}, after ${counted(game.guesses.length, 'guess', 'guesses')}. ${leftText(game)}`;
}

function winText(game: Game): string {
  const { par, summary } = reviewGame(game);
  const found = `Correct! You found ${grouped(game.secret)} in ${counted(game.guesses.length, 'guess', 'guesses')}.`;
  return `${found} Perfect play averages ${par.toFixed(2)}.\n${summary} Type review for each guess.`;
}

function reply(state: Guessing, action: GuessAction, note: string | undefined): string {
  const { game } = state;
  if (action.type === 'answer' || action.type === 'take-back') return question(state);
  if (action.type === 'give-up') return `The number was ${grouped(game.secret)}.`;
  // A screen reader passes over the dash of a range.
  const spoken = note?.replaceAll('–', ' to ');
  if (action.type !== 'guess') return spoken ?? greet(state);
  if (isWon(game)) return winText(game);
  return `${OUTCOME_WORDS[outcomeOf(game, action.value)]}. ${spoken ?? leftText(game)}`;
}

function review({ state: { game } }: GuessPrompt): string {
  if (game.guesses.length === 0) return 'There is no guess to review.';
  if (!isWon(game)) {
    const answers = turnsOf(game).map(({ guess, outcome }) => `${grouped(guess)} was too ${outcome}.`);
    return [...answers, ...(isOver(game) ? [] : [leftText(game)])].join('\n');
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
  if (prompt.state.isSwapped) return greet(prompt.state);
  return isUnderWay(prompt.state.game) ? `${notice.text} ${leftText(prompt.state.game)}` : notice.text;
}

async function offerAnother(prompt: GuessPrompt): Promise<void> {
  if (!isFinished(prompt.state) || !(await prompt.confirm('Play again?'))) return;
  prompt.dispatch({ type: 'new' });
  prompt.say(greet(prompt.state));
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
  greet,
  read(line, state) {
    const action = readGuessAction(line, state);
    // Another spelling, such as `giveup`, would slip past the question that the listed word asks.
    return action.ok && endsSearch(state, action.value.type) ? fail('To give up, type give up.') : action;
  },
  reply,
  afterGreeting: offerAnother,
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
