import { counted, grouped } from '../../lib/format.ts';
import { hintOf, isWon, OUTCOME_WORDS, turnsOf } from '../../models/guess/game.ts';
import type { Guessing } from '../../models/guess/model.ts';
import { reviewGame } from '../../models/guess/review.ts';
import { expectedGuesses, worstCase } from '../../models/guess/search.ts';
import { pursue, pursuitText } from '../../models/guess/swapped.ts';
import type { Notice } from '../../models/model.ts';
import { type Line, noticeLines, paragraph, toned } from '../../ui/line.ts';

/** What the game asks of the player. */
export function promptOf({ game, isSwapped }: Guessing): string {
  return `${isSwapped ? 'Think of' : 'Guess'} a number, 1 to ${grouped(game.max)}`;
}

/** What halving achieves in this range. */
export function halvingText({ game: { max } }: Guessing): string {
  const most = counted(worstCase(max), 'guess', 'guesses');
  return `Halving the range each time finds any number in at most ${most}, and in ${expectedGuesses(max).toFixed(3)} on average.`;
}

/** The answer to the last guess, or the computer's question. */
export function answerLines(state: Guessing, width: number): Line[] {
  const { game } = state;
  if (state.isSwapped) {
    const pursuit = pursue(game.max, state.answers);
    const tone = ({ asking: 'strong', found: 'win', contradiction: 'loss' } as const)[pursuit.status];
    return paragraph(pursuitText(pursuit, game.max), width, tone);
  }
  if (game.gaveUp) return [[toned('strong', `The number was ${grouped(game.secret)}.`)]];
  const last = turnsOf(game).at(-1);
  if (!last) return [[toned('muted', 'Type a number and press Enter.')]];
  if (!isWon(game))
    return [[toned('strong', `${grouped(last.guess)}: `), toned('key', OUTCOME_WORDS[last.outcome])]];
  return [
    [
      toned('win', OUTCOME_WORDS.correct),
      `! ${grouped(game.secret)} in ${counted(game.guesses.length, 'guess', 'guesses')}.`,
    ],
  ];
}

/** What goes under the answer: a notice, the hint, or the review in a sentence. */
export function remarkLines(
  { game, isSwapped }: Guessing,
  notice: Notice | undefined,
  width: number,
): Line[] {
  if (notice) return noticeLines(notice, width);
  if (isSwapped || game.gaveUp) return [];
  if (isWon(game)) return paragraph(reviewGame(game).summary, width);
  return game.hints.includes(game.guesses.length) ? paragraph(hintOf(game), width, 'strong') : [];
}
