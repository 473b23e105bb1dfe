import { counted, grouped } from '#lib/format.ts';
import type { Tone } from '#ui/theme.ts';
import { type Game, hintOf, isWon, OUTCOME_WORDS, turnsOf } from '../model/game.ts';
import { reviewGame } from '../model/review.ts';
import { type Comparison, rangeLabel, sizeOf } from '../model/search.ts';
import { type Guessing, searchOf } from '../model/state.ts';
import { pursue, pursuitText } from '../model/swapped.ts';

/** How each outcome looks. The arrow points to where the number is. */
export const OUTCOME_LOOKS: Record<Comparison, { readonly sign: string; readonly tone: Tone }> = {
  low: { sign: '↑', tone: 'key' },
  high: { sign: '↓', tone: 'caution' },
  correct: { sign: '✓', tone: 'win' },
};

/** The latest news of a game: a word or two in large letters, and a sentence. */
export interface Headline {
  readonly large: string;
  readonly sentence: string;
  readonly tone: Tone;
}

function resultOf({ secret, guesses }: Game): string {
  return `${grouped(secret)} in ${counted(guesses.length, 'guess', 'guesses')}.`;
}

/** The answer to the last guess, or the computer's question. */
export function headlineOf({ game, isSwapped, answers }: Guessing, hasRoomForArrow: boolean): Headline {
  if (isSwapped) {
    const pursuit = pursue(game.max, answers);
    const guess = grouped(pursuit.guess);
    const sentence = pursuitText(pursuit, game.max);
    if (pursuit.status === 'asking') return { large: `${guess}?`, sentence, tone: 'strong' };
    if (pursuit.status === 'found') return { large: `${guess}!`, sentence, tone: 'win' };
    return { large: 'None', sentence, tone: 'loss' };
  }
  const secret = grouped(game.secret);
  if (game.gaveUp) return { large: secret, sentence: `The number was ${secret}.`, tone: 'strong' };
  const last = turnsOf(game).at(-1);
  if (!last) return { large: '?', sentence: 'Type a number and press Enter.', tone: 'muted' };
  const { sign, tone } = OUTCOME_LOOKS[last.outcome];
  const words = OUTCOME_WORDS[last.outcome];
  if (isWon(game)) return { large: `${secret}!`, sentence: `${words}! ${resultOf(game)}`, tone };
  return {
    large: hasRoomForArrow ? `${sign} ${words}` : words,
    sentence: `${sign} ${grouped(last.guess)}: ${words}. Go ${last.outcome === 'low' ? 'higher' : 'lower'}.`,
    tone,
  };
}

/** The numbers that are still possible. The headline says so if there are none. */
export function leftText(state: Guessing): string {
  const { range } = searchOf(state);
  return sizeOf(range) === 0 ? '' : `${rangeLabel(range)} · ${counted(sizeOf(range), 'number')} left`;
}

/** What goes under the headline: the hint, the review in a sentence, or how the last game ended. */
export function remarkOf({ game, isSwapped }: Guessing, lastGame: Game | undefined): string | undefined {
  if (isSwapped || game.gaveUp) return undefined;
  if (isWon(game)) return reviewGame(game).summary;
  if (game.hints.includes(game.guesses.length)) return hintOf(game);
  if (!lastGame || game.guesses.length > 0) return undefined;
  return isWon(lastGame)
    ? `Last game: ${resultOf(lastGame)} ${reviewGame(lastGame).summary}`
    : `Last game: it was ${grouped(lastGame.secret)}.`;
}
