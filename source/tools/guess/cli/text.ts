// Scripts read these sentences as well as people, so the tests of each release hold their wording.
import { counted, grouped } from '#lib/format.ts';
import { type Game, isOver, isUnderWay, isWon, OUTCOME_WORDS, outcomeOf } from '../model/game.ts';
import { reviewGame } from '../model/review.ts';
import type { Range } from '../model/search.ts';
import type { GuessAction, Guessing } from '../model/state.ts';
import { pursue, pursuitText } from '../model/swapped.ts';

/** A range in words. Unlike `rangeLabel`, it names both ends even when they are the same. */
export function span({ low, high }: Range): string {
  return `${grouped(low)} to ${grouped(high)}`;
}

/** The numbers that the secret could still be. */
export function leftText(range: Range): string {
  return `Left: ${span(range)}.`;
}

function question({ game, answers }: Guessing): string {
  const pursuit = pursue(game.max, answers);
  const text = pursuitText(pursuit, game.max);
  if (pursuit.status === 'asking') return `${text} ${leftText(pursuit.range)}`;
  return pursuit.status === 'contradiction' ? `${text} Type undo to take an answer back.` : text;
}

/** What is said on arriving at a game. */
export function greeting(state: Guessing): string {
  const { game } = state;
  const range = `from 1 to ${grouped(game.max)}`;
  if (state.isSwapped)
    return `Think of a number ${range}, and answer higher, lower or correct.\n${question(state)}`;
  if (isOver(game)) return 'Your last game is over. Type new to play again, or quit.';
  const invitation = `Guess a number from ${span(game.left)}, or type hint, give up, new or quit.`;
  if (!isUnderWay(game)) return invitation;
  return `Back to your game ${range}, after ${counted(game.guesses.length, 'guess', 'guesses')}. ${invitation}`;
}

/** What is said on a win, with any lines of its review before the verdict. */
export function winText(game: Game, reviewLines: readonly string[] = []): string {
  const { par, summary } = reviewGame(game);
  const found = `Correct! Found in ${counted(game.guesses.length, 'guess', 'guesses')}.`;
  return [found, ...reviewLines, `Perfect play averages ${par.toFixed(3)}. ${summary}`].join('\n');
}

/** What is said once an action is done. `note` is the reducer's notice. */
export function replyText(state: Guessing, action: GuessAction, note: string | undefined): string {
  const { game } = state;
  if (state.isSwapped) return question(state);
  if (action.type === 'give-up') return `The number was ${grouped(game.secret)}.`;
  if (action.type === 'hint') return note ?? '';
  if (action.type !== 'guess') return greeting(state);
  if (isWon(game)) return winText(game);
  const answer = `${OUTCOME_WORDS[outcomeOf(game, action.value)]}. ${leftText(game.left)}`;
  return note ? `${answer} ${note}` : answer;
}
