import { at, sum } from '#lib/list.ts';
import {
  COUNT_RULES,
  type CountRule,
  type CountTree,
  countsComputer,
  type Fade,
  latest,
  MOVE_TRACKS,
  OWN_MOVES,
  type Side,
  type Tracks,
} from './counts.ts';
import { emptyPatterns, type Patterns, POOL_NAMES, updatePatterns } from './patterns.ts';
import {
  FIRM_STRENGTH,
  type Predictions,
  predictAsRival,
  predictHighest,
  predictLowest,
  predictMove,
  predictShares,
  RIVAL_DECAYS,
  type Rival,
  type Row,
  scoreRivals,
} from './predictions.ts';
import { payoffsAgainst } from './ring.ts';
import { zeros } from './vectors.ts';

/** What a predictor goes by. The explanation of a forecast is made from it. */
export type Basis =
  | { readonly kind: 'counts'; readonly rule: CountRule; readonly order: number; readonly fade: Fade }
  /** The longest repeat in the track at this index of `MOVE_TRACKS`. */
  | { readonly kind: 'repeat'; readonly index: number }
  /** The move that one side made `lag` rounds ago, perhaps only when the last round had this result. */
  | { readonly kind: 'earlierMove'; readonly side: Side; readonly lag: number; readonly result?: number }
  | { readonly kind: 'favourite' | 'rarest' | 'sum' | 'novelty' | 'mirror' };

/**
 * One simple rule for what comes next. It is useful as long as the player's move is a steady number of
 * steps from the one that it predicts, because each rotation of it round the ring has its own weight.
 */
interface Predictor {
  /** Unique. The prior is stored by name. */
  readonly name: string;
  readonly basis: Basis;
  /** Writes the prediction into the row, or leaves it at zero to give no opinion. */
  readonly predict: (row: Row, patterns: Patterns) => void;
}

/** A way to turn a node's counts into a prediction. The counts are of steps above the move `origin`. */
type CountReader = (row: Row, node: CountTree, origin: number) => void;

/** Both sets of a node's counts. */
const FADES: readonly Fade[] = ['slow', 'fast'];

/** Predicts each move by its share of the slow or the fast counts. */
const READ_SHARES: Record<Fade, CountReader> = {
  slow: (row, { slow }, origin) => predictShares(row, slow, origin, 2),
  fast: (row, { fast }, origin) => predictShares(row, fast, origin, 1),
};

/** Predicts the move that has been counted least. */
const READ_RAREST: CountReader = (row, { slow }, origin) => predictLowest(row, slow, origin);

/** A predictor that reads the counts of one rule at one order. */
function countPredictor(
  rule: CountRule,
  order: number,
  label: string,
  basis: Basis,
  read: CountReader,
): Predictor {
  const index = COUNT_RULES.indexOf(rule);
  return {
    name: `${rule.target} by ${rule.context} ${order}, ${label}`,
    basis,
    predict: (row, { paths, tracks }) => {
      const node = paths[index]?.[order];
      if (node !== undefined) read(row, node, originOf(rule, tracks));
    },
  };
}

/** Predicts what one side played after the longest repeat in a track. */
function repeatPredictor(side: Side, trackIndex: number, basis: Basis): Predictor {
  return {
    name: `${side} by ${at(MOVE_TRACKS, trackIndex)} repeat`,
    basis,
    predict: (row, { repeats, tracks }) => {
      const { lag, length } = at(repeats, trackIndex);
      // A long repeat says more about a habit. A player who searches for repeats acts on one of any length.
      const strength = side === 'player' ? length / (length + 4) : FIRM_STRENGTH;
      if (length > 0) predictMove(row, tracks[side].charCodeAt(lag - 1), strength);
    },
  };
}

/** A rule that counts steps measures them from the last move. Moves themselves are steps from move 0. */
function originOf({ target }: CountRule, tracks: Tracks): number {
  if (target === 'step') return latest(tracks.player);
  return target === 'computerStep' ? latest(tracks.computer) : 0;
}

/** The strength of a prediction that rests on no counts. */
const WEAK_STRENGTH = 0.5;

/** The predictors that look for habits in the player's own moves. */
const HABIT_PREDICTORS: readonly Predictor[] = [
  ...COUNT_RULES.filter((rule) => !countsComputer(rule)).flatMap((rule) =>
    rule.orders.flatMap((order) => countPredictors(rule, order)),
  ),
  ...MOVE_TRACKS.map((_, index) => repeatPredictor('player', index, { kind: 'repeat', index })),
  ...[1, 2, 3].flatMap((lag) => [earlierMove('player', lag), earlierMove('computer', lag)]),
  ...['loss', 'tie', 'win'].map(lastMoveAfter),
  {
    name: 'sum',
    basis: { kind: 'sum' },
    predict: (row, { tracks }) => predictMove(row, latest(tracks.sum), WEAK_STRENGTH),
  },
  // It always names move 0, so the weights of its rotations learn which gestures the player prefers.
  { name: 'favourite', basis: { kind: 'favourite' }, predict: (row) => predictMove(row, 0, WEAK_STRENGTH) },
  // These model a player who avoids repeating their own sequences, with one for each length of sequence.
  ...[1, 2, 3, 4, 5].map((order) =>
    countPredictor(OWN_MOVES, order, 'rarest', { kind: 'novelty' }, READ_RAREST),
  ),
];

function countPredictors(rule: CountRule, order: number): Predictor[] {
  const shares = FADES.map((fade) =>
    countPredictor(rule, order, fade, { kind: 'counts', rule, order, fade }, READ_SHARES[fade]),
  );
  if (order > 0) return shares;
  return [...shares, countPredictor(rule, order, 'rarest', { kind: 'rarest' }, READ_RAREST)];
}

/** Predicts what one side played `lag` rounds ago. */
function earlierMove(side: Side, lag: number): Predictor {
  return {
    name: `${side} ${lag} back`,
    basis: { kind: 'earlierMove', side, lag },
    predict: (row, { tracks }) => {
      if (tracks[side].length >= lag) predictMove(row, tracks[side].charCodeAt(lag - 1), WEAK_STRENGTH);
    },
  };
}

/** Predicts the player's last move, but only when it had the given result. */
function lastMoveAfter(label: string, result: number): Predictor {
  return {
    name: `player after a ${label}`,
    basis: { kind: 'earlierMove', side: 'player', lag: 1, result },
    predict: (row, { tracks }) => {
      if (latest(tracks.result) === result) predictMove(row, latest(tracks.player), WEAK_STRENGTH);
    },
  };
}

const MIRROR: Basis = { kind: 'mirror' };

/** What a player might do with counts of the computer's moves: expect the commonest, or play the best reply. */
const READERS: Record<string, CountReader> = {
  'slow mode': (row, { slow }, origin) => predictHighest(row, slow, origin),
  'fast mode': (row, { fast }, origin) => predictHighest(row, fast, origin),
  'slow reply': (row, { slow }, origin) => predictHighest(row, payoffsAgainst(slow), origin),
  'fast reply': (row, { fast }, origin) => predictHighest(row, payoffsAgainst(fast), origin),
  fast: READ_SHARES.fast,
};

/** A mirror models a player who predicts the computer's moves, by making the same prediction itself. */
const MIRRORS: readonly Predictor[] = [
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
      predict: (row, { pools }) => predictHighest(row, at(pools, index)),
    },
    {
      name: `${name}, reply`,
      basis: MIRROR,
      predict: (row, { pools }) => predictHighest(row, payoffsAgainst(at(pools, index))),
    },
  ];
}

/** The best reply of a player who gives every table of the computer's moves one vote, split by its counts. */
function shareVote(fade: Fade): Predictor {
  return {
    name: `computer by vote, ${fade}`,
    basis: MIRROR,
    predict: (row, { paths, size }) => {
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
      predictHighest(row, payoffsAgainst(votes));
    },
  };
}

/** Every predictor, in the order of their rows. */
export const PREDICTORS: readonly Predictor[] = [...HABIT_PREDICTORS, ...MIRRORS];

/** What the predictors know, and what they predict for the next round. */
export interface PredictorState {
  readonly patterns: Patterns;
  readonly rivals: readonly Rival[];
  /** A row for each of `PREDICTORS`, and then one for each rival. */
  readonly predictions: Predictions;
}

/** The state before the first round, when no predictor has an opinion. */
export function startPredictors(size: number): PredictorState {
  return {
    patterns: emptyPatterns(size),
    rivals: RIVAL_DECAYS.map((decay) => ({ decay, scores: zeros(PREDICTORS.length * size) })),
    predictions: zeros((PREDICTORS.length + RIVAL_DECAYS.length) * size),
  };
}

/** The state after one more round. */
export function updatePredictors(state: PredictorState, player: number, computer: number): PredictorState {
  const patterns = updatePatterns(state.patterns, player, computer);
  const { size } = patterns;
  const rivals = scoreRivals(state.rivals, state.predictions, computer, size);
  const predictions = state.predictions.slice().fill(0);
  const row = { predictions, start: 0, size };
  for (const predictor of PREDICTORS) {
    predictor.predict(row, patterns);
    row.start += size;
  }
  for (const rival of rivals) {
    predictAsRival(row, rival);
    row.start += size;
  }
  return { patterns, rivals, predictions };
}
