import * as v from 'valibot';
import { countSchema } from '#core/model.ts';
import { memoize } from '#lib/memo.ts';
import { AppendList } from './append-list.ts';
import { type Game, withGuess } from './game.ts';
import { MAX_LIMITS, worstCase } from './search.ts';
import type { Guessing } from './state.ts';
import { ANSWERS, type Answer } from './swapped.ts';

/** Numbers in a record: an array as it is read, and the game's own list until it is written. */
export interface SavedList {
  readonly length: number;
  slice(from?: number): number[];
}

/** A game as the journal holds it. */
export interface SavedGame {
  readonly id?: string | undefined;
  readonly max: number;
  readonly secret: number;
  readonly guesses: SavedList;
  readonly hints: SavedList;
  readonly gaveUp: boolean;
}

/** Both guessing games as the journal holds them. */
export interface SavedGuess {
  readonly game: SavedGame;
  readonly waiting?: readonly SavedGame[] | undefined;
  readonly isSwapped: boolean;
  readonly answers: readonly Answer[];
  /** Marks the record on which `game` finished. */
  readonly ended?: true | undefined;
  /** In an abridged record, how many of the game's guesses and hints are left out. */
  readonly kept?: readonly [number, number] | undefined;
}

const numberSchema = v.pipe(v.number(), v.integer(), v.minValue(MAX_LIMITS.low), v.maxValue(MAX_LIMITS.high));

const gameSchema = v.object({
  id: v.optional(v.pipe(v.string(), v.regex(/^[\w.-]{1,32}$/))),
  max: numberSchema,
  secret: numberSchema,
  guesses: v.array(numberSchema),
  hints: v.array(countSchema),
  gaveUp: v.boolean(),
});

/** Whether play could have led to a game, after `earlier` guesses that it does not list. */
function isPossible(game: SavedGame, earlier = 0): boolean {
  const [guesses, hints] = [game.guesses.slice(), game.hints.slice()];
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
  const holdsItsResult = earlier === 0 && (game.gaveUp || game.guesses.slice().at(-1) === game.secret);
  return (
    isPossible(game, earlier) &&
    waiting.every((other) => isPossible(other)) &&
    answers.length <= worstCase(game.max) &&
    (!ended || holdsItsResult)
  );
}

const entries = {
  game: gameSchema,
  isSwapped: v.boolean(),
  answers: v.array(v.picklist(ANSWERS)),
  ended: v.optional(v.literal(true)),
};

/** Checks a `guess` record. */
export const savedGuessSchema: v.GenericSchema<unknown, SavedGuess> = v.pipe(
  v.object({ ...entries, waiting: v.optional(v.array(gameSchema)) }),
  v.check((record) => isSound(record)),
);

/** Checks an abridged `guess` record. */
export const abridgedGuessSchema: v.GenericSchema<unknown, SavedGuess> = v.pipe(
  v.object({ ...entries, kept: v.strictTuple([countSchema, countSchema]) }),
  v.check((record) => isSound(record)),
);

function saveGame({ id, max, secret, guesses, hints, gaveUp }: Game): SavedGame {
  return { id, max, secret, guesses, hints, gaveUp };
}

// The same list for as long as the games are the same, which is how abridging knows that they are.
const saveWaiting = memoize((games: readonly Game[]) => (games.length > 0 ? games.map(saveGame) : undefined));

/** The record of both games. */
export function saveGuessing({ game, waiting, isSwapped, answers }: Guessing, ended?: true): SavedGuess {
  return { game: saveGame(game), waiting: saveWaiting(waiting), isSwapped, answers, ended };
}

/** The game that a record describes. One saved with no id gets the same id in every copy. */
export function restoreGame({ id, max, secret, guesses, hints, gaveUp }: SavedGame): Game {
  const opened: Game = {
    id: id ?? `${max}.${secret}`,
    max,
    secret,
    guesses: AppendList.of([]),
    hints: AppendList.of(hints.slice()),
    gaveUp,
    left: { low: 1, high: max },
  };
  return guesses.slice().reduce(withGuess, opened);
}
