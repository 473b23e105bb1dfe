import { at, sum } from '../../../lib/list.ts';
import { latest } from './history.ts';
import { leanByShare, leanTo, leanToTop, type Row } from './leans.ts';
import { isMirror, LENSES, type Lens, MATCHED_TRACKS, type Memory } from './memory.ts';
import { payoffsAgainst } from './ring.ts';
import type { Tree } from './tree.ts';
import { zeros } from './zeros.ts';

/** One of the two who play. */
export type Side = 'player' | 'computer';

/** Which of a tree's two sets of counts. */
export type Pace = 'slow' | 'fast';

/** What a predictor goes by, from which its part in a pick is explained. */
export type Basis =
  | { readonly kind: 'counts'; readonly lens: Lens; readonly order: number; readonly pace: Pace }
  | { readonly kind: 'match'; readonly index: number }
  | { readonly kind: 'echo'; readonly side: Side; readonly lag: number; readonly result?: number }
  | { readonly kind: 'favourite' | 'rarest' | 'sum' | 'mirror' };

/**
 * One simple idea of what comes next. It need only point at a move that is a steady number of steps from
 * the player's, because every rotation of it is weighed separately.
 */
export interface Predictor {
  readonly name: string;
  readonly basis: Basis;
  readonly lean: (row: Row, memory: Memory) => void;
}

type Reading = (row: Row, counts: Tree, origin: number) => void;

const PACES: readonly Pace[] = ['slow', 'fast'];
const HINT = 0.5;
const MIRROR: Basis = { kind: 'mirror' };

const SHARES: Record<Pace, Reading> = {
  slow: (row, { slow }, origin) => leanByShare(row, slow, origin, 2),
  fast: (row, { fast }, origin) => leanByShare(row, fast, origin, 1),
};

const RAREST: Reading = (row, { slow }, origin) => leanToTop(row, slow, origin, -1);

/** What a player who counts the computer's moves might make of the counts. */
const MIRROR_READINGS: Record<string, Reading> = {
  'slow mode': (row, { slow }, origin) => leanToTop(row, slow, origin),
  'fast mode': (row, { fast }, origin) => leanToTop(row, fast, origin),
  'slow reply': (row, { slow }, origin) => leanToTop(row, payoffsAgainst(slow), origin),
  'fast reply': (row, { fast }, origin) => leanToTop(row, payoffsAgainst(fast), origin),
  fast: SHARES.fast,
};

/** Every predictor, in the order of their rows. */
export const PREDICTORS: readonly Predictor[] = [
  ...LENSES.flatMap((lens) => lens.orders.flatMap((order) => countersOf(lens, order))),
  ...PACES.map(mirroredVote),
  ...MATCHED_TRACKS.flatMap((_, index) => [matcher(index, 'player'), matcher(index, 'computer')]),
  ...[1, 2, 3].flatMap((lag) => [echo('player', lag), echo('computer', lag)]),
  ...['loss', 'tie', 'win'].map(afterResult),
  { name: 'sum', basis: { kind: 'sum' }, lean: (row, { history }) => leanTo(row, latest(history.sum), HINT) },
  { name: 'favourite', basis: { kind: 'favourite' }, lean: (row) => leanTo(row, 0, HINT) },
];

/** The predictors that read the counts of one lens at one order. */
function countersOf(lens: Lens, order: number): Predictor[] {
  const index = LENSES.indexOf(lens);
  const counter = (label: string, basis: Basis, read: Reading): Predictor => ({
    name: `${lens.target} by ${lens.context} ${order}, ${label}`,
    basis,
    lean: (row, memory) => {
      const counts = memory.paths[index]?.[order];
      if (counts !== undefined) read(row, counts, originOf(lens, memory));
    },
  });
  const counters = isMirror(lens)
    ? Object.entries(MIRROR_READINGS).map(([label, read]) => counter(label, MIRROR, read))
    : PACES.map((pace) => counter(pace, { kind: 'counts', lens, order, pace }, SHARES[pace]));
  if (order > 0) return counters;
  return [...counters, counter('rarest', isMirror(lens) ? MIRROR : { kind: 'rarest' }, RAREST)];
}

/** The move from which a lens's symbols are steps. */
function originOf({ target }: Lens, { history }: Memory): number {
  if (target === 'step') return latest(history.player);
  return target === 'computerStep' ? latest(history.computer) : 0;
}

/** The best reply of a player who pools every count of the computer's moves. */
function mirroredVote(pace: Pace): Predictor {
  const lean = (row: Row, { paths, size }: Memory): void => {
    const votes = zeros(size);
    LENSES.forEach(({ target, orders }, index) => {
      if (target !== 'computer') return;
      for (const order of orders) {
        const counts = paths[index]?.[order]?.[pace];
        if (counts === undefined) return;
        const total = sum(counts) + 2;
        for (let move = 0; move < size; move++)
          votes[move] = (votes[move] ?? 0) + (counts[move] ?? 0) / total;
      }
    });
    leanToTop(row, payoffsAgainst(votes), 0);
  };
  return { name: `computer by vote, ${pace}`, basis: MIRROR, lean };
}

/** What one side played after the longest match, trusted more the longer that is. */
function matcher(index: number, side: Side): Predictor {
  return {
    name: `${side} by ${at(MATCHED_TRACKS, index)} match`,
    basis: side === 'player' ? { kind: 'match', index } : MIRROR,
    lean: (row, { matches, history }) => {
      const { lag, length } = at(matches, index);
      if (length > 0) leanTo(row, history[side].charCodeAt(lag - 1), length / (length + 4));
    },
  };
}

/** What one side played `lag` rounds ago. */
function echo(side: Side, lag: number): Predictor {
  return {
    name: `${side} ${lag} back`,
    basis: { kind: 'echo', side, lag },
    lean: (row, { history }) => {
      if (history[side].length >= lag) leanTo(row, history[side].charCodeAt(lag - 1), HINT);
    },
  };
}

/** The player's last move, when it had the given result. */
function afterResult(label: string, result: number): Predictor {
  return {
    name: `player after a ${label}`,
    basis: { kind: 'echo', side: 'player', lag: 1, result },
    lean: (row, { history }) => {
      if (latest(history.result) === result) leanTo(row, latest(history.player), HINT);
    },
  };
}
