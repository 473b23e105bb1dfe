import type { ScriptDialogue } from '#cli/conversation.ts';
import { grouped, signed } from '#lib/format.ts';
import { type Game, isWon, outcomeOf } from '../model/game.ts';
import { readGuessAction } from '../model/read-action.ts';
import { type ReviewedTurn, reviewGame } from '../model/review.ts';
import { middleOf, type Range } from '../model/search.ts';
import type { GuessAction, Guessing } from '../model/state.ts';
import { pursue, pursuitText } from '../model/swapped.ts';
import { greeting, replyText, span, winText } from './text.ts';

type TurnFields = Range & Record<'guess' | 'best' | 'skill' | 'luck' | 'bestLow' | 'bestHigh', number>;

/** A turn of a review as a script reads it. `best` is the guess itself if nothing was better, or else the middle. */
function turnFields({ guess, before, bestRange, skill, luck }: ReviewedTurn): TurnFields {
  const best = skill === 0 ? guess : middleOf(before);
  return { guess, ...before, best, skill, luck, bestLow: bestRange.low, bestHigh: bestRange.high };
}

function reviewOf(game: Game): TurnFields[] {
  return reviewGame(game).turns.map(turnFields);
}

function turnLine(turn: TurnFields): string {
  const { guess, best, skill, luck } = turn;
  return `  ${grouped(guess)} in ${span(turn)}: best ${grouped(best)}, skill ${signed(skill)}, luck ${signed(luck)}`;
}

function swappedJson({ game, answers }: Guessing): object {
  const pursuit = pursue(game.max, answers);
  const { status, guess, turns, range, conflict } = pursuit;
  const guesses = turns.length + Number(status === 'asking');
  const message = pursuitText(pursuit, game.max);
  return { status, guess, guesses, ...range, conflict: conflict.map((index) => index + 1), message };
}

function searchJson(game: Game, action: GuessAction, note: string | undefined): object {
  const standing = { guesses: game.guesses.length, ...game.left };
  if (action.type === 'hint') return { hint: middleOf(standing), ...standing };
  if (action.type === 'give-up') return { secret: game.secret, ...standing };
  if (action.type !== 'guess') return standing;
  const review = isWon(game) ? reviewOf(game) : undefined;
  return { guess: action.value, result: outcomeOf(game, action.value), ...standing, note, review };
}

/** Guess through a pipe, and with `--json`. A script cannot ask for the review, so it comes with the win. */
export const guessScript: ScriptDialogue<Guessing, GuessAction> = {
  greet: greeting,
  read: readGuessAction,
  reply(state, action, note) {
    const { game } = state;
    const hasJustWon = action.type === 'guess' && isWon(game);
    return {
      text: () => (hasJustWon ? winText(game, reviewOf(game).map(turnLine)) : replyText(state, action, note)),
      json: () => (state.isSwapped ? swappedJson(state) : searchJson(game, action, note)),
    };
  },
};
