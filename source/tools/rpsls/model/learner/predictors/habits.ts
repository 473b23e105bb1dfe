import { COUNT_RULES, type CountRule, countsComputer, OWN_MOVES } from '../patterns/count-rules.ts';
import { latest, MOVE_TRACKS, type Side } from '../patterns/round-log.ts';
import { countPredictor, FADES, READ_RAREST, READ_SHARES, repeatPredictor } from './builders.ts';
import { predictMove } from './predictions.ts';
import type { Predictor } from './predictor.ts';

/** The strength of a prediction that rests on no counts. */
const WEAK = 0.5;

/** The predictors that look for habits in the player's own moves. */
export const HABIT_PREDICTORS: readonly Predictor[] = [
  ...COUNT_RULES.filter((rule) => !countsComputer(rule)).flatMap((rule) =>
    rule.orders.flatMap((order) => countPredictors(rule, order)),
  ),
  ...MOVE_TRACKS.map((_, index) => repeatPredictor('player', index, { kind: 'repeat', index })),
  ...[1, 2, 3].flatMap((lag) => [earlierMove('player', lag), earlierMove('computer', lag)]),
  ...['loss', 'tie', 'win'].map(lastMoveAfter),
  {
    name: 'sum',
    basis: { kind: 'sum' },
    predict: (slot, { log }) => predictMove(slot, latest(log.sum), WEAK),
  },
  // It always names move 0, so the weights of its rotations learn which gestures the player prefers.
  { name: 'favourite', basis: { kind: 'favourite' }, predict: (slot) => predictMove(slot, 0, WEAK) },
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
    predict: (slot, { log }) => {
      if (log[side].length >= lag) predictMove(slot, log[side].charCodeAt(lag - 1), WEAK);
    },
  };
}

/** Predicts the player's last move, but only when it had the given result. */
function lastMoveAfter(label: string, result: number): Predictor {
  return {
    name: `player after a ${label}`,
    basis: { kind: 'earlierMove', side: 'player', lag: 1, result },
    predict: (slot, { log }) => {
      if (latest(log.result) === result) predictMove(slot, latest(log.player), WEAK);
    },
  };
}
