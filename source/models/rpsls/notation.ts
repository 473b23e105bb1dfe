import { fail, ok, type Result } from '../../lib/result.ts';
import { listChoices, normalizeWords, quote } from '../../lib/text.ts';
import { GESTURE_KEYS, GESTURES, type Gesture, gesturesOf, type Round, type Variant } from './rules.ts';

const BY_KEY = new Map(GESTURES.map((gesture) => [GESTURE_KEYS[gesture], gesture]));

/** Reads a gesture from its name, in any case and singular or plural, or from its key. */
export function readGesture(typed: string, variant: Variant): Result<Gesture> {
  const word = normalizeWords(typed);
  const singular = (name: string): string => name.replace(/s$/, '');
  const gesture = BY_KEY.get(word) ?? GESTURES.find((name) => singular(name) === singular(word));
  if (gesture) return ok(gesture);
  return fail(`${quote(typed)} is not a gesture. Type ${listChoices([...gesturesOf(variant), 'new'])}.`);
}

/** Adds a round to a run of rounds, two letters each, and keeps the last `limit`. */
export function appendRound(rounds: string, { player, computer }: Round, limit: number): string {
  return (rounds + GESTURE_KEYS[player] + GESTURE_KEYS[computer]).slice(-2 * limit);
}

/** The rounds of a run, oldest first. */
export function decodeRounds(rounds: string): Round[] {
  return (rounds.match(/../g) ?? []).flatMap((pair) => {
    const [player, computer] = [...pair].map((key) => BY_KEY.get(key));
    return player && computer ? [{ player, computer }] : [];
  });
}
