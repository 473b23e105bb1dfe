import * as v from 'valibot';
import { countSchema } from '#core/model.ts';
import type { Random } from '#lib/random.ts';
import { LONGEST_MATCH, newMatch } from './match.ts';
import { lastRounds } from './notation.ts';
import { OPPONENTS } from './opponent.ts';
import { logEndingIn } from './round-log.ts';
import { GESTURES, gesturesOf } from './rules.ts';
import type { Score } from './score.ts';
import { openingState, type RpslsState } from './state.ts';

const SAVED_ROUNDS = 20;
/** A journal with more rounds than this would be hundreds of gigabytes long. */
const LARGEST_COUNT = 1_000_000_000;

const gestureSchema = v.picklist(GESTURES);
const roundCountSchema = v.pipe(countSchema, v.maxValue(LARGEST_COUNT));

const fieldsSchema = v.object({
  variant: v.picklist(['five', 'classic']),
  opponent: v.picklist(OPPONENTS),
  firstTo: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LONGEST_MATCH))),
  score: v.strictTuple([roundCountSchema, roundCountSchema, roundCountSchema]),
  recent: v.pipe(v.string(), v.maxLength(2 * SAVED_ROUNDS), v.regex(/^([rpslk]{2})*$/)),
  forecasts: v.strictTuple([roundCountSchema, roundCountSchema]),
  sealed: v.strictTuple([gestureSchema, v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/))]),
  played: v.optional(v.strictTuple([gestureSchema, gestureSchema])),
});

/** A match as the journal holds it. `played` is the round that led here: the player's pick first. */
export type SavedMatch = v.InferOutput<typeof fieldsSchema>;

function countsAgree({
  score: [player, computer, ties],
  firstTo,
  recent,
  forecasts: [made, right],
  played,
}: SavedMatch): boolean {
  const rounds = player + computer + ties;
  const endedInTime =
    firstTo === undefined || (Math.max(player, computer) <= firstTo && player + computer < 2 * firstTo);
  return endedInTime && right <= made && Math.max(made, recent.length / 2, played ? 1 : 0) <= rounds;
}

function gesturesAgree({ variant, recent, sealed, played }: SavedMatch): boolean {
  if (variant === 'five') return true;
  const isAllowed = [sealed[0], ...(played ?? [])].every((gesture) => gesturesOf(variant).includes(gesture));
  return isAllowed && !/[lk]/.test(recent);
}

/** Checks an `rpsls` record, and refuses one that no match could have left. */
export const savedMatchSchema = v.pipe(fieldsSchema, v.check(countsAgree), v.check(gesturesAgree));

/** The score in a record. */
export function savedScore({ score: [player, computer, ties] }: SavedMatch): Score {
  return { player, computer, ties };
}

/** The record of a state. The sealed pick is kept, so that a commitment outlives a restart. */
export function saveState({
  variant,
  opponent,
  firstTo,
  score,
  rounds,
  predictions,
  sealed,
}: RpslsState): SavedMatch {
  return {
    variant,
    opponent,
    firstTo,
    score: [score.player, score.computer, score.ties],
    recent: lastRounds(rounds, SAVED_ROUNDS),
    forecasts: [predictions.made, predictions.right],
    sealed: [sealed.gesture, sealed.nonce],
  };
}

/** The state that a record describes. */
export function restoreState(saved: SavedMatch, random: Random): RpslsState {
  const { variant, opponent, firstTo, recent } = saved;
  const [made, right] = saved.forecasts;
  const [gesture, nonce] = saved.sealed;
  const match = {
    ...newMatch({ variant, opponent, firstTo }),
    ...logEndingIn(savedScore(saved), recent),
    predictions: { made, right },
  };
  return openingState(match, { gesture, nonce }, random);
}
