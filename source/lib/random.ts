import type * as Crypto from 'node:crypto';
import { threefry, type Words } from './threefry.ts';

/**
 * A position in a random stream. Each draw hashes the key with a counter, so neighbouring keys are
 * unrelated and values already shown (such as a revealed nonce) say nothing about the next.
 */
export interface Random {
  readonly key: string;
  readonly draws: number;
  /** In a stream from `quickStream`, the key of the generator that its numbers come from. */
  readonly quickKey?: Words;
}

const UNIT_DIGITS = 13;
const UNIT_RANGE = 16 ** UNIT_DIGITS;
const WORD_RANGE = 2 ** 32;

// Loading it takes a tenth of the time of a command such as `parlor hand`, which never needs it.
const crypto = (): typeof Crypto => process.getBuiltinModule('node:crypto');

/** The SHA-256 of a text, in hex. */
export function sha256(text: string): string {
  return crypto().createHash('sha256').update(text).digest('hex');
}

/** Bytes that nobody can predict, for a run with no seed. */
export function entropy(count: number): Buffer {
  return crypto().randomBytes(count);
}

/** The start of the stream that `name` takes from `seed`. Streams of different names are independent. */
export function randomStream(seed: string, name: string): Random {
  return { key: sha256(`${name}:${seed}`), draws: 0 };
}

/** A stream for simulations, which draw millions of numbers and have no player to hide the next one from. */
export function quickStream(seed: string, name: string): Random {
  const { key } = randomStream(seed, name);
  const word = (start: number): number => Number.parseInt(key.slice(start, start + 8), 16) | 0;
  return { key, draws: 0, quickKey: [word(0), word(8)] };
}

function advanced({ key, draws, quickKey }: Random): Random {
  return quickKey ? { key, draws: draws + 1, quickKey } : { key, draws: draws + 1 };
}

function hexAt({ key, draws }: Random, digits: number): string {
  return sha256(`${key}:${draws}`).slice(0, digits);
}

// A whole number below UNIT_RANGE, which is 52 bits.
function numberAt(random: Random): number {
  if (!random.quickKey) return Number.parseInt(hexAt(random, UNIT_DIGITS), 16);
  const words = threefry(random.quickKey, random.draws | 0, Math.floor(random.draws / WORD_RANGE));
  return (words[0] >>> 12) * WORD_RANGE + (words[1] >>> 0);
}

/** Draws up to 64 hex digits. */
export function nextHex(random: Random, digits: number): [string, Random] {
  return [hexAt(random, digits), advanced(random)];
}

/** Draws a number from 0 up to, but not including, 1. */
export function nextUnit(random: Random): [number, Random] {
  return [numberAt(random) / UNIT_RANGE, advanced(random)];
}

/** Draws a whole number from 0 to `count - 1`, each exactly as likely as the others. */
export function nextBelow(random: Random, count: number): [number, Random] {
  const value = numberAt(random);
  // This is `value - value % count`, which is several times slower on numbers of this size.
  const runStart = Math.floor(value / count) * count;
  const isInUnevenTail = runStart + count > UNIT_RANGE;
  return isInUnevenTail ? nextBelow(advanced(random), count) : [value - runStart, advanced(random)];
}
