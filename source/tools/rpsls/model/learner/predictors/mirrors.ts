import { at, sum } from '#lib/list.ts';
import { COUNT_RULES, type CountRule, countsComputer } from '../patterns/count-rules.ts';
import type { Fade } from '../patterns/count-tree.ts';
import { POOL_NAMES } from '../patterns/pools.ts';
import { MOVE_TRACKS } from '../patterns/round-log.ts';
import { payoffsAgainst } from '../ring.ts';
import { zeros } from '../zeros.ts';
import {
  type CountReader,
  countPredictor,
  FADES,
  READ_RAREST,
  READ_SHARES,
  repeatPredictor,
} from './builders.ts';
import { predictHighest } from './predictions.ts';
import type { Basis, Predictor } from './predictor.ts';

const MIRROR: Basis = { kind: 'mirror' };

/** What a player might do with counts of the computer's moves: expect the commonest, or play the best reply. */
const READERS: Record<string, CountReader> = {
  'slow mode': (slot, { slow }, origin) => predictHighest(slot, slow, origin),
  'fast mode': (slot, { fast }, origin) => predictHighest(slot, fast, origin),
  'slow reply': (slot, { slow }, origin) => predictHighest(slot, payoffsAgainst(slow), origin),
  'fast reply': (slot, { fast }, origin) => predictHighest(slot, payoffsAgainst(fast), origin),
  fast: READ_SHARES.fast,
};

/** A mirror models a player who predicts the computer's moves, by making the same prediction itself. */
export const MIRRORS: readonly Predictor[] = [
  ...COUNT_RULES.filter(countsComputer).flatMap((rule) =>
    rule.orders.flatMap((order) => countMirrors(rule, order)),
  ),
  ...MOVE_TRACKS.map((_, index) => repeatPredictor('computer', index, MIRROR)),
  ...FADES.map(shareVote),
  ...POOL_NAMES.flatMap(poolMirrors),
];

function countMirrors(rule: CountRule, order: number): Predictor[] {
  const readers = order > 0 ? READERS : { ...READERS, rarest: READ_RAREST };
  return Object.entries(readers).map(([label, read]) => countPredictor(rule, order, label, MIRROR, read));
}

function poolMirrors(name: string, index: number): Predictor[] {
  return [
    {
      name: `${name}, mode`,
      basis: MIRROR,
      predict: (slot, { pools }) => predictHighest(slot, at(pools, index)),
    },
    {
      name: `${name}, reply`,
      basis: MIRROR,
      predict: (slot, { pools }) => predictHighest(slot, payoffsAgainst(at(pools, index))),
    },
  ];
}

/** The best reply of a player who gives every table of the computer's moves one vote, split by its counts. */
function shareVote(fade: Fade): Predictor {
  return {
    name: `computer by vote, ${fade}`,
    basis: MIRROR,
    predict: (slot, { paths, size }) => {
      const votes = zeros(size);
      COUNT_RULES.forEach(({ target, orders }, index) => {
        if (target !== 'computer') return;
        for (const order of orders) {
          const counts = paths[index]?.[order]?.[fade];
          if (counts === undefined) return;
          const total = sum(counts) + 2;
          for (let move = 0; move < size; move++)
            votes[move] = (votes[move] ?? 0) + (counts[move] ?? 0) / total;
        }
      });
      predictHighest(slot, payoffsAgainst(votes));
    },
  };
}
