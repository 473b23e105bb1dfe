import { fail, ok, type Result } from '#lib/result.ts';
import { listChoices, normalizeWords, quote } from '#lib/text.ts';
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

/** The last `count` of some rounds that are written as two key letters each, the player's first. */
export function lastRounds(rounds: string, count: number): string {
  return rounds.slice(-2 * count);
}

/** Adds a round to some written rounds, and keeps the last `limit`. */
export function appendRound(rounds: string, { player, computer }: Round, limit: number): string {
  return lastRounds(rounds + GESTURE_KEYS[player] + GESTURE_KEYS[computer], limit);
}

/** Reads written rounds, oldest first. */
export function decodeRounds(rounds: string): Round[] {
  const decoded: Round[] = [];
  for (let index = 0; index < rounds.length; index += 2) {
    const player = BY_KEY.get(rounds.charAt(index));
    const computer = BY_KEY.get(rounds.charAt(index + 1));
    if (player && computer) decoded.push({ player, computer });
  }
  return decoded;
}
