import { createHash } from 'node:crypto';

/**
 * A position in a random stream. Each draw hashes the key with a counter, so neighbouring keys are
 * unrelated and values already shown (such as a revealed nonce) say nothing about the next.
 */
export interface Random {
  readonly key: string;
  readonly draws: number;
}

const UNIT_DIGITS = 13;
const UNIT_RANGE = 16 ** UNIT_DIGITS;

/** The SHA-256 of a text, in hex. */
export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** The start of the stream that `name` takes from `seed`. Streams of different names are independent. */
export function randomStream(seed: string, name: string): Random {
  return { key: sha256(`${name}:${seed}`), draws: 0 };
}

/** Draws up to 64 hex digits. */
export function nextHex(random: Random, digits: number): [string, Random] {
  const hex = sha256(`${random.key}:${random.draws}`).slice(0, digits);
  return [hex, { key: random.key, draws: random.draws + 1 }];
}

/** Draws a number from 0 up to, but not including, 1. */
export function nextUnit(random: Random): [number, Random] {
  const [hex, next] = nextHex(random, UNIT_DIGITS);
  return [Number.parseInt(hex, 16) / UNIT_RANGE, next];
}

/** Draws a whole number from 0 to `count - 1`, each exactly as likely as the others. */
export function nextBelow(random: Random, count: number): [number, Random] {
  const [hex, next] = nextHex(random, UNIT_DIGITS);
  const value = Number.parseInt(hex, 16);
  const isInUnevenTail = value >= UNIT_RANGE - (UNIT_RANGE % count);
  return isInUnevenTail ? nextBelow(next, count) : [value % count, next];
}
