import { grouped } from '#lib/format.ts';
import { range, sum } from '#lib/list.ts';

/** The whole numbers from `low` to `high`. It is empty when `low` is the greater. */
export interface Range {
  readonly low: number;
  readonly high: number;
}

/** How a guess compares with the number. */
export type Comparison = 'low' | 'high' | 'correct';

/** The top of the range unless another is chosen. */
export const DEFAULT_MAX = 1000;

/** The tops of the ranges that are always on offer. */
export const USUAL_MAXES: readonly number[] = [10, 100, DEFAULT_MAX, 10_000, 1_000_000, 1_000_000_000];

/** The least and greatest top that a range can have. */
export const MAX_LIMITS: Range = { low: 1, high: 1_000_000_000 };

/** How many numbers a range holds. */
export function sizeOf({ low, high }: Range): number {
  return Math.max(0, high - low + 1);
}

/** Whether a number is in a range. */
export function contains({ low, high }: Range, value: number): boolean {
  return low <= value && value <= high;
}

/** A range in a few characters, `251–499`, or with a word between its ends. */
export function rangeLabel({ low, high }: Range, between = '–'): string {
  return low === high ? grouped(low) : grouped(low) + between + grouped(high);
}

/** The middle of a range, which is always a best guess. */
export function middleOf({ low, high }: Range): number {
  return Math.floor((low + high) / 2);
}

/** What is left of a range after a guess. */
export function narrow(range: Range, guess: number, outcome: Comparison): Range {
  if (outcome === 'correct') return { low: guess, high: guess };
  if (outcome === 'low') return { low: Math.max(range.low, guess + 1), high: range.high };
  return { low: range.low, high: Math.min(range.high, guess - 1) };
}

/** The most guesses that halving needs among `size` numbers. */
export function worstCase(size: number): number {
  return 32 - Math.clz32(size);
}

/** Every guess that is as good as the middle: those that leave each side a search of about the same depth. */
export function bestGuesses(range: Range): Range {
  const size = sizeOf(range);
  const fullSide = 2 ** (worstCase(size) - 1) - 1;
  const smallestSide = Math.max(Math.floor(fullSide / 2), size - 1 - fullSide);
  return { low: range.low + smallestSide, high: range.high - smallestSide };
}

/** The guesses that perfect play takes to find each of `size` numbers in turn, added up. */
export function totalGuesses(size: number): number {
  const depth = worstCase(size);
  return (size + 1) * depth - 2 ** depth + 1;
}

/** The average number of guesses under perfect play: 8.987 among 1,000 numbers. */
export function expectedGuesses(size: number): number {
  return size === 0 ? 0 : totalGuesses(size) / size;
}

/** The share of games that perfect play wins on exactly this guess. */
export function perfectShare(size: number, guesses: number): number {
  const foundSooner = 2 ** (guesses - 1) - 1;
  return Math.max(0, Math.min(foundSooner + 1, size - foundSooner)) / size;
}

const MOST_BANDS = 7;

/** The bars of a chart of games up to `longest` guesses, each with its share of perfect play. The first gathers the short games. */
export function lengthBands(size: number, longest: number): { lengths: Range; share: number }[] {
  const count = Math.min(longest, MOST_BANDS);
  return range(count).map((index) => {
    const high = longest - count + index + 1;
    const lengths = { low: index === 0 ? 1 : high, high };
    return { lengths, share: sum(range(sizeOf(lengths)).map((step) => perfectShare(size, high - step))) };
  });
}
