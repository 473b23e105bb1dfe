import * as v from 'valibot';
import { countSchema } from '#core/model.ts';
import { sum } from '#lib/list.ts';
import { AppendList } from './append-list.ts';
import { type Game, openGame, withGuess } from './game.ts';
import { MAX_LIMITS, worstCase } from './search.ts';
import type { Guessing } from './state.ts';
import { ANSWERS } from './swapped.ts';

const numberSchema = v.pipe(v.number(), v.integer(), v.minValue(MAX_LIMITS.low), v.maxValue(MAX_LIMITS.high));

const gameSchema = v.object({
  id: v.optional(v.pipe(v.string(), v.regex(/^[\w.-]{1,32}$/))),
  max: numberSchema,
  secret: numberSchema,
  guesses: v.array(numberSchema),
  hints: v.array(countSchema),
  gaveUp: v.boolean(),
});

const recordSchema = v.object({
  game: gameSchema,
  waiting: v.optional(v.array(gameSchema)),
  isSwapped: v.boolean(),
  answers: v.pipe(v.array(v.picklist(ANSWERS)), v.readonly()),
  /** Marks the record on which `game` finished. */
  ended: v.optional(v.literal(true)),
  /** Marks an abridged record, which leaves out `waiting`, and the first so many guesses and hints of `game`. */
  kept: v.optional(v.strictTuple([countSchema, countSchema])),
});

type SavedGame = v.InferOutput<typeof gameSchema>;

/** Both guessing games as the journal holds them. */
export type SavedGuess = v.InferOutput<typeof recordSchema>;

/** Whether play could have led to a game, after `earlier` guesses that it does not list. */
function isPossible(game: SavedGame, earlier = 0): boolean {
  const { guesses, hints } = game;
  const foundAt = guesses.indexOf(game.secret);
  return (
    game.secret <= game.max &&
    guesses.every((guess) => guess <= game.max) &&
    new Set(guesses).size === guesses.length &&
    (foundAt < 0 || (foundAt === guesses.length - 1 && !game.gaveUp)) &&
    hints.every((hint, index) => hint <= earlier + guesses.length && hint > (hints[index - 1] ?? -1))
  );
}

function isSound({ game, waiting = [], answers, ended, kept: [earlier] = [0, 0] }: SavedGuess): boolean {
  const holdsItsResult = earlier === 0 && (game.gaveUp || game.guesses.at(-1) === game.secret);
  return (
    isPossible(game, earlier) &&
    waiting.every((other) => isPossible(other)) &&
    answers.length <= worstCase(game.max) &&
    (!ended || holdsItsResult)
  );
}

/** Checks a `guess` record. */
export const savedGuessSchema = v.pipe(recordSchema, v.check(isSound));

/** A record of up to this many numbers is saved whole, so that a damaged line costs an ordinary game nothing. */
const MOST_NUMBERS = 200;

/** A game's other fields take about as much room as this many numbers. */
const GAME_OVERHEAD = 10;

function saveGame({ id, max, secret, guesses, hints, gaveUp }: Game, kept = [0, 0]): SavedGame {
  return { id, max, secret, guesses: guesses.slice(kept[0]), hints: hints.slice(kept[1]), gaveUp };
}

/**
 * The record of a move from `before`. A long one that follows this copy's own last record holds only what is
 * new, so that the journal grows in step with the input.
 */
export function saveGuessing(before: Guessing, after: Guessing, ended?: true): SavedGuess {
  const { game, waiting, isSwapped, answers } = after;
  const numbers = sum(
    [game, ...waiting].map(({ guesses, hints }) => GAME_OVERHEAD + guesses.length + hints.length),
  );
  if (numbers <= MOST_NUMBERS || !before.isLastSaved || waiting !== before.waiting) {
    const others = waiting.length > 0 ? waiting.map((other) => saveGame(other)) : undefined;
    return { game: saveGame(game), waiting: others, isSwapped, answers, ended };
  }
  // Statistics read a finished game from its last record alone, so that one lists every guess.
  const goesOn = game.id === before.game.id && !ended;
  const kept: [number, number] = goesOn ? [before.game.guesses.length, before.game.hints.length] : [0, 0];
  return { game: saveGame(game, kept), isSwapped, answers, ended, kept };
}

/** The whole record that one more comes to. An abridged one that does not follow on is passed over. */
export function foldGuessing(before: SavedGuess | undefined, record: SavedGuess): SavedGuess | undefined {
  const { game, isSwapped, answers, kept } = record;
  if (!kept) return record;
  if (!before) return undefined;
  const { waiting } = before;
  const { id, guesses, hints } = before.game;
  if (sum(kept) === 0) return { game, waiting, isSwapped, answers };
  if (game.id !== id || kept[0] !== guesses.length || kept[1] !== hints.length) return before;
  // In place, since a copy for each record would take time in the square of the game's length.
  for (const guess of game.guesses) guesses.push(guess);
  for (const hint of game.hints) hints.push(hint);
  return { game: { ...game, guesses, hints }, waiting, isSwapped, answers };
}

/** The game that a record describes. One saved with no id gets the same id in every copy. */
export function restoreGame({ id, max, secret, guesses, hints, gaveUp }: SavedGame): Game {
  const opened = { ...openGame(id ?? `${max}.${secret}`, max, secret), hints: AppendList.of(hints), gaveUp };
  return guesses.reduce(withGuess, opened);
}
