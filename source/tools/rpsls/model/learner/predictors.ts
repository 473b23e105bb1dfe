import { type CountRule, type CountTree, type Memory, PLAYER_RULES, pathOf } from './memory.ts';
import { type Prediction, predictMove, predictRarest, predictShares } from './predictions.ts';
import { payoff, stepUp } from './ring.ts';
import { latest, MOVE_TRACKS, type MoveTrack, originOf, type Track } from './tracks.ts';
import { zeros } from './vectors.ts';

/**
 * One simple rule for what the player does next. It is useful as long as their move is a steady number of
 * steps from the one that it predicts, because each rotation of it round the ring has its own weight.
 */
export interface Predictor {
  /** Unique. The prior is stored by name. */
  readonly name: string;
  readonly predict: (memory: Memory) => Prediction;
}

/** Turns the counts for the present context, which are of steps above `origin`, into a prediction. */
type Reader = (node: CountTree, origin: number) => Prediction;

/** In the order of the symbols on the `result` track. */
const RESULTS = ['lost', 'tied', 'won'];
/** The strength of a prediction that rests on no counts. */
const WEAK = 0.5;
/** How many rounds count as lately. Each weighs half as much as the next. */
const RECENT_ROUNDS = 6;

const READERS = {
  slow: ({ slow }, origin) => predictShares(slow, origin, 2),
  fast: ({ fast }, origin) => predictShares(fast, origin, 1),
  rarest: ({ slow }, origin) => predictRarest(slow, origin),
  // Whether people switch at all is a steadier habit than where they switch to.
  staying: ({ fast }, origin) => predictMove(origin, predictShares(fast, 0, 1)?.[0] ?? 0, fast.length),
} satisfies Record<string, Reader>;

/** The predictors that look for patterns in the player's own moves. */
export const PREDICTORS: readonly Predictor[] = [
  ...PLAYER_RULES.flatMap((rule) =>
    rule.orders.flatMap((order) => readersFor(rule, order).map((reader) => counted(rule, order, reader))),
  ),
  ...MOVE_TRACKS.map(afterRepeat),
  ...[1, 2, 3].flatMap((lag) => [earlierMove('player', lag), earlierMove('computer', lag)]),
  ...(['player', 'step', 'answer'] as const).flatMap((track) =>
    RESULTS.map((_, result) => lately(track, result)),
  ),
  ...RESULTS.flatMap((label, result) => [
    lastMoveIf(`it ${label}`, ({ tracks }) => tracks.result.charCodeAt(0) === result),
    lastMoveIf(
      `it would have ${label} against the one before`,
      ({ tracks: { player, step }, size }) =>
        player.length > 1 && payoff(latest(step), 0, size) === result - 1,
    ),
    lastMoveIf(
      `it would have ${label} against Rock`,
      ({ tracks, size }) => payoff(latest(tracks.player), 0, size) === result - 1,
    ),
  ]),
  {
    name: 'sum of the last moves',
    predict: ({ tracks, size }) =>
      predictMove(stepUp(latest(tracks.player), latest(tracks.computer), size), WEAK, size),
  },
  // It always names move 0, so the weights of its rotations learn which gestures the player prefers.
  { name: 'favourite gesture', predict: ({ size }) => predictMove(0, WEAK, size) },
];

function readersFor({ context }: CountRule, order: number): (keyof typeof READERS)[] {
  // A player who avoids repeating their own sequences plays what has least often come next.
  if (context === 'player') return order > 3 ? ['rarest'] : ['slow', 'fast', 'rarest'];
  if (context === 'result') return ['slow', 'fast', 'staying'];
  return order === 0 ? ['slow', 'fast', 'rarest', 'staying'] : ['slow', 'fast'];
}

/** Reads the counts of one rule at one order. */
function counted(rule: CountRule, order: number, reader: keyof typeof READERS): Predictor {
  const read = READERS[reader];
  return {
    name: `${rule.target} by ${rule.context} ${order}, ${reader}`,
    predict: (memory) => {
      const node = pathOf(memory, rule)[order];
      return node && read(node, originOf(rule.target, memory.tracks));
    },
  };
}

/** Predicts what the player did after the longest repeat in a track, the more firmly the longer it is. */
function afterRepeat(track: MoveTrack): Predictor {
  return {
    name: `player by ${track} repeat`,
    predict: ({ repeats, tracks, size }) => {
      const { lag, length } = repeats[track];
      return length === 0
        ? undefined
        : predictMove(tracks.player.charCodeAt(lag - 1), length / (length + 4), size);
    },
  };
}

/** Predicts what one side played `lag` rounds ago. */
function earlierMove(side: 'player' | 'computer', lag: number): Predictor {
  return {
    name: `${side} ${lag} back`,
    predict: ({ tracks, size }) =>
      tracks[side].length < lag ? undefined : predictMove(tracks[side].charCodeAt(lag - 1), WEAK, size),
  };
}

/** Predicts what has lately had one result for the player. People keep to what won, and drop what lost. */
function lately(track: Track, result: number): Predictor {
  return {
    name: `${track} that lately ${RESULTS[result]}`,
    predict: ({ tracks, size }) => {
      const counts = zeros(size);
      // The first round has no step and no answer, since nothing came before it.
      const span = Math.min(RECENT_ROUNDS, tracks.result.length - (track === 'player' ? 0 : 1));
      for (let age = 0, weight = 1; age < span; age++, weight /= 2) {
        const symbol = tracks[track].charCodeAt(age);
        if (tracks.result.charCodeAt(age) === result) counts[symbol] = (counts[symbol] ?? 0) + weight;
      }
      return predictShares(counts, originOf(track, tracks), 1);
    },
  };
}

/** Predicts the player's last move, but only under a condition. */
function lastMoveIf(label: string, holds: (memory: Memory) => boolean): Predictor {
  return {
    name: `last move if ${label}`,
    predict: (memory) =>
      holds(memory) ? predictMove(latest(memory.tracks.player), WEAK, memory.size) : undefined,
  };
}
