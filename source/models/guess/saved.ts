import * as v from 'valibot';
import { countSchema } from '../model.ts';
import { MAX_LIMITS } from './search.ts';
import { ANSWERS } from './swapped.ts';

const numberSchema = v.pipe(v.number(), v.integer(), v.minValue(MAX_LIMITS.low), v.maxValue(MAX_LIMITS.high));

const gameSchema = v.pipe(
  v.object({
    max: numberSchema,
    secret: numberSchema,
    guesses: v.pipe(v.array(numberSchema), v.readonly()),
    hints: v.pipe(v.array(countSchema), v.readonly()),
    gaveUp: v.boolean(),
  }),
  v.check(({ max, secret, guesses }) => secret <= max && guesses.every((guess) => guess <= max)),
);

/** Checks a `guess` record. */
export const savedGuessSchema = v.object({
  game: gameSchema,
  waiting: v.optional(v.pipe(v.array(gameSchema), v.readonly())),
  isSwapped: v.boolean(),
  answers: v.pipe(v.array(v.picklist(ANSWERS)), v.readonly()),
  ended: v.optional(v.literal(true)),
});

/** Both guessing games as the journal holds them. `ended` marks the record on which `game` finished. */
export type SavedGuess = v.InferOutput<typeof savedGuessSchema>;
