import * as v from 'valibot';
import type { Random } from '../../lib/random.ts';
import { countSchema } from '../model.ts';
import type { Match, Memory } from './match.ts';
import { OPPONENTS } from './opponent.ts';
import { GESTURES, gesturesOf } from './rules.ts';

const gestureSchema = v.picklist(GESTURES);

/** Checks an `rpsls` record. */
export const savedMatchSchema = v.pipe(
  v.object({
    variant: v.picklist(['five', 'classic']),
    opponent: v.picklist(OPPONENTS),
    score: v.tuple([countSchema, countSchema, countSchema]),
    recent: v.pipe(v.string(), v.regex(/^([rpslk]{2})*$/)),
    forecasts: v.tuple([countSchema, countSchema]),
    sealed: v.tuple([gestureSchema, v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/))]),
    played: v.optional(v.tuple([gestureSchema, gestureSchema])),
  }),
  v.check(({ variant, sealed, played = [], forecasts: [made, right] }) => {
    const allowed = gesturesOf(variant);
    return right <= made && [sealed[0], ...played].every((gesture) => allowed.includes(gesture));
  }),
);

/** A match as the journal holds it. `played` is the round that led here: the player's pick first. */
export type SavedMatch = v.InferOutput<typeof savedMatchSchema>;

/** The record of a match. The sealed pick is kept, so that a commitment outlives a restart. */
export function saveMatch({ variant, opponent, score, recent, forecasts, sealed }: Match): SavedMatch {
  return {
    variant,
    opponent,
    score: [score.player, score.computer, score.ties],
    recent,
    forecasts: [forecasts.made, forecasts.right],
    sealed: [sealed.gesture, sealed.nonce],
  };
}

/** The match that a record describes. */
export function restoreMatch(saved: SavedMatch, memory: Memory, random: Random): Match {
  const [player, computer, ties] = saved.score;
  const [made, right] = saved.forecasts;
  const [gesture, nonce] = saved.sealed;
  return {
    variant: saved.variant,
    opponent: saved.opponent,
    score: { player, computer, ties },
    recent: saved.recent,
    forecasts: { made, right },
    sealed: { gesture, nonce },
    reveal: undefined,
    selected: saved.played?.[0] ?? 'rock',
    memory,
    learner: undefined,
    random,
  };
}
