import { at, range, sum } from '#lib/list.ts';
import { payoffsAgainst } from '#tools/rpsls/model/learner/ring.ts';
import { argMax } from '#tools/rpsls/model/learner/vectors.ts';

/** A match as a bot sees it. Moves are places on the ring, oldest first; `lead` is its wins less losses. */
export interface BotView {
  readonly size: number;
  readonly own: readonly number[];
  readonly other: readonly number[];
  readonly lead: number;
  readonly random: () => number;
}

/** Starts one match. The function returned is called once a round; its move is taken modulo size. */
export type Bot = (view: BotView) => () => number;

/** A quick seeded stream of numbers in [0, 1), from a Weyl sequence and an integer hash. */
export function seededRandom(seed: number): () => number {
  const scramble = (value: number): number => {
    const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  let state = scramble(seed);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return scramble(state) / 2 ** 32;
  };
}

/** Any whole number as a place on the ring. */
export function wrap(move: number, size: number): number {
  return ((move % size) + size) % size;
}

/** The move made `lag` rounds ago, or Rock before there was one. */
export function last(moves: readonly number[], lag = 1): number {
  return moves.at(-lag) ?? 0;
}

/** Fades every count, then adds to one. */
export function tally(counts: number[], move: number, decay = 1, amount = 1): void {
  counts.forEach((count, index) => {
    counts[index] = count * decay + (index === move ? amount : 0);
  });
}

/** The move that earns most against the counted moves. */
export function bestReply(counts: readonly number[]): number {
  return argMax(payoffsAgainst(counts));
}

/** Any move, each as likely as the others. */
export function anyMove({ size, random }: BotView): number {
  return Math.floor(random() * size);
}

/** An index drawn in proportion to its weight. */
export function sample(weights: readonly number[], random: () => number): number {
  let rest = random() * sum(weights);
  for (const index of range(weights.length)) {
    rest -= at(weights, index);
    if (rest < 0) return index;
  }
  return Math.floor(random() * weights.length);
}
