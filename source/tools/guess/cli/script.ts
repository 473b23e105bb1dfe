import type { ScriptDialogue } from '#cli/conversation.ts';
import type { Reply } from '#cli/output.ts';
import { counted, grouped, signed } from '#lib/format.ts';
import { type Game, isOver, isUnderWay, isWon, OUTCOME_WORDS, outcomeOf } from '../model/game.ts';
import { readGuessAction } from '../model/read-action.ts';
import { type ReviewedTurn, reviewGame } from '../model/review.ts';
import { middleOf, type Range } from '../model/search.ts';
import type { GuessAction, Guessing } from '../model/state.ts';
import { pursue, pursuitText } from '../model/swapped.ts';

// Unlike `rangeLabel`, this names both ends even when they are the same.
function span({ low, high }: Range): string {
  return `${grouped(low)} to ${grouped(high)}`;
}

type TurnFields = Range & Record<'guess' | 'best' | 'skill' | 'luck' | 'bestLow' | 'bestHigh', number>;

/** A turn of a review as a script reads it. `best` is the guess itself if nothing was better, or else the middle. */
function turnFields({ guess, before, bestRange, skill, luck }: ReviewedTurn): TurnFields {
  const best = skill === 0 ? guess : middleOf(before);
  return { guess, ...before, best, skill, luck, bestLow: bestRange.low, bestHigh: bestRange.high };
}

function winText(game: Game): string {
  const { turns, par, summary } = reviewGame(game);
  const lines = turns
    .map(turnFields)
    .map(
      (turn) =>
        `  ${grouped(turn.guess)} in ${span(turn)}: best ${grouped(turn.best)}, skill ${signed(turn.skill)}, luck ${signed(turn.luck)}`,
    );
  const found = `Correct! Found in ${counted(turns.length, 'guess', 'guesses')}.`;
  return [found, ...lines, `Perfect play averages ${par.toFixed(3)}. ${summary}`].join('\n');
}

function guessReply(game: Game, guess: number, note: string | undefined): Reply {
  const result = outcomeOf(game, guess);
  const guesses = game.guesses.length;
  const range = game.left;
  const review = isWon(game) ? reviewGame(game).turns.map(turnFields) : undefined;
  return {
    text: () =>
      review ? winText(game) : `${OUTCOME_WORDS[result]}. Left: ${span(range)}.${note ? ` ${note}` : ''}`,
    json: () => ({ guess, result, guesses, ...range, note, review }),
  };
}

function swappedReply({ game, answers }: Guessing): Reply {
  const pursuit = pursue(game.max, answers);
  const { status, guess, turns, range, conflict } = pursuit;
  const message = pursuitText(pursuit, game.max);
  const advice = {
    asking: ` Left: ${span(range)}.`,
    found: '',
    contradiction: ' Type undo to take an answer back.',
  };
  const guesses = turns.length + Number(status === 'asking');
  return {
    text: () => message + advice[status],
    json: () => ({ status, guess, guesses, ...range, conflict: conflict.map((index) => index + 1), message }),
  };
}

function greet(state: Guessing): string {
  const { game } = state;
  if (state.isSwapped) {
    const rules = `Think of a number from 1 to ${grouped(game.max)}, and answer higher, lower or correct.`;
    return `${rules}\n${swappedReply(state).text()}`;
  }
  if (isOver(game)) return 'Your last game is over. Type new to play again, or quit.';
  const used = counted(game.guesses.length, 'guess', 'guesses');
  const resumed = isUnderWay(game) ? `Back to your game from 1 to ${grouped(game.max)}, after ${used}. ` : '';
  return `${resumed}Guess a number from ${span(game.left)}, or type hint, give up, new or quit.`;
}

function reply(state: Guessing, action: GuessAction, note: string | undefined): Reply {
  const { game } = state;
  if (state.isSwapped) return swappedReply(state);
  const standing = { guesses: game.guesses.length, ...game.left };
  switch (action.type) {
    case 'guess':
      return guessReply(game, action.value, note);
    case 'hint':
      return { text: () => note ?? '', json: () => ({ hint: middleOf(standing), ...standing }) };
    case 'give-up':
      return {
        text: () => `The number was ${grouped(game.secret)}.`,
        json: () => ({ secret: game.secret, ...standing }),
      };
    case 'new':
    case 'swap':
      return { text: () => greet(state), json: () => standing };
    case 'answer':
    case 'take-back':
    case 'range':
    case 'overtaken':
      throw new Error(`No line of a search stands for ${action.type}.`);
  }
}

/** Guess through a pipe, and with `--json`. */
export const guessScript: ScriptDialogue<Guessing, GuessAction> = { greet, read: readGuessAction, reply };
