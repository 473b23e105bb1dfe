import * as v from 'valibot';
import { countSchema } from '#core/model.ts';
import { HABIT_MEMORY } from './habits.ts';
import { LONGEST_MATCH, type Match, matchOf } from './match.ts';
import { lastRounds } from './notation.ts';
import { OPPONENTS, type Seal } from './opponent.ts';
import { GESTURES, gesturesOf } from './rules.ts';
import { logEndingIn, type Score } from './score.ts';
import { SECRETS } from './secrets.ts';
import type { RpslsState } from './state.ts';

/** Enough for Mystery to go on with any habit after a restart. */
const SAVED_ROUNDS = HABIT_MEMORY;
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
  mystery: v.optional(
    v.object({ habit: v.string(), followed: roundCountSchema, countered: roundCountSchema }),
  ),
  sealed: v.strictTuple([gestureSchema, v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/))]),
  played: v.optional(v.strictTuple([gestureSchema, gestureSchema])),
});

/** A match as the journal holds it. `played` is the round that led here: the player's pick first. */
export type SavedMatch = v.InferOutput<typeof fieldsSchema>;

function countsAgree({ score: [player, computer, ties], firstTo, recent, played }: SavedMatch): boolean {
  const endedInTime =
    firstTo === undefined || (Math.max(player, computer) <= firstTo && player + computer < 2 * firstTo);
  const roundsWritten = Math.max(recent.length / 2, played ? 1 : 0);
  return endedInTime && roundsWritten <= player + computer + ties;
}

function mysteryAgrees({ opponent, variant, mystery, score: [player, computer, ties] }: SavedMatch): boolean {
  if (opponent !== 'mystery') return mystery === undefined;
  if (!mystery) return false;
  const { habit, followed, countered } = mystery;
  const isCounted = countered <= Math.min(followed, player) && followed - countered <= computer + ties;
  return isCounted && SECRETS[variant].some(({ id }) => id === habit);
}

function gesturesAgree({ variant, recent, sealed, played }: SavedMatch): boolean {
  if (variant === 'five') return true;
  const isAllowed = [sealed[0], ...(played ?? [])].every((gesture) => gesturesOf(variant).includes(gesture));
  return isAllowed && !/[lk]/.test(recent);
}

/** Checks an `rpsls` record, and refuses one that no match could have left. */
export const savedMatchSchema = v.pipe(
  fieldsSchema,
  v.check(countsAgree),
  v.check(mysteryAgrees),
  v.check(gesturesAgree),
);

/** The score in a record. */
export function savedScore({ score: [player, computer, ties] }: SavedMatch): Score {
  return { player, computer, ties };
}

/** The record of a state. The sealed pick is kept, so that a commitment outlives a restart. */
export function saveState(state: RpslsState): SavedMatch {
  const { variant, opponent, firstTo, mystery, sealed } = state;
  const { player, computer, ties } = state.score;
  const recent = lastRounds(state.rounds, SAVED_ROUNDS);
  return {
    variant,
    opponent,
    firstTo,
    score: [player, computer, ties],
    recent,
    mystery,
    sealed: [sealed.gesture, sealed.nonce],
  };
}

/** The match that a record describes. */
export function restoreMatch(saved: SavedMatch): Match {
  const { variant, opponent, firstTo, mystery, recent } = saved;
  return matchOf({ variant, opponent, firstTo }, mystery, logEndingIn(savedScore(saved), recent));
}

/** The pick that a record has sealed for the coming round. */
export function restoreSeal({ sealed: [gesture, nonce] }: SavedMatch): Seal {
  return { gesture, nonce };
}
