import type { Abridging } from '#core/model.ts';
import { sum } from '#lib/list.ts';
import { abridgedGuessSchema, type SavedGame, type SavedGuess } from './saved.ts';

/** A record of up to this many numbers is saved whole, so that every version can resume any ordinary game. */
const MOST_NUMBERS = 200;

/** A game's other fields take about as much room as this many numbers. */
const GAME_OVERHEAD = 10;

function numbersIn({ guesses, hints }: SavedGame): number {
  return GAME_OVERHEAD + guesses.length + hints.length;
}

function abridge(record: SavedGuess, previous: SavedGuess): SavedGuess | undefined {
  const { waiting, ...rest } = record;
  const { game } = record;
  if (waiting !== previous.waiting || sum([game, ...(waiting ?? [])].map(numbersIn)) <= MOST_NUMBERS)
    return undefined;
  // Statistics read a finished game from its last record alone, so that one lists every guess.
  const goesOn = game.id !== undefined && game.id === previous.game.id && !record.ended;
  if (!goesOn) return waiting && { ...rest, kept: [0, 0] };
  const kept = [previous.game.guesses.length, previous.game.hints.length] as const;
  return {
    ...rest,
    game: { ...game, guesses: game.guesses.slice(kept[0]), hints: game.hints.slice(kept[1]) },
    kept,
  };
}

function expand(whole: SavedGuess, abridged: readonly SavedGuess[]): SavedGuess {
  let last = whole;
  let [guesses, hints] = [whole.game.guesses.slice(), whole.game.hints.slice()];
  for (const record of abridged) {
    const { game, kept: [keptGuesses, keptHints] = [0, 0] } = record;
    const followsOn =
      game.id === last.game.id && keptGuesses === guesses.length && keptHints === hints.length;
    if (keptGuesses + keptHints === 0) [guesses, hints] = [[], []];
    else if (!followsOn) continue;
    for (const guess of game.guesses.slice()) guesses.push(guess);
    for (const hint of game.hints.slice()) hints.push(hint);
    last = record;
  }
  const { game, isSwapped, answers } = last;
  return { game: { ...game, guesses, hints }, waiting: whole.waiting, isSwapped, answers };
}

/** Saves only the new guesses and hints of a very long game, and leaves out the games that wait. */
export const guessAbridging: Abridging<SavedGuess> = { schema: abridgedGuessSchema, abridge, expand };
