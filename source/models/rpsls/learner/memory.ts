import { extend, type History, latest, longestMatch, type Match, NO_HISTORY, type Track } from './history.ts';
import { grow, pathOf, type Tree } from './tree.ts';

/** One way of counting: the symbols of `target` that followed runs of `context`, of these lengths. */
export interface Lens {
  readonly context: Track;
  readonly target: 'player' | 'step' | 'computer' | 'computerStep';
  readonly orders: readonly number[];
}

/** The tracks that are searched for their longest match. */
export const MATCHED_TRACKS = ['player', 'computer', 'both'] as const;

/** All that is remembered of the rounds, with the parts that bear on the next one looked up. */
export interface Memory {
  readonly size: number;
  readonly history: History;
  /** For each of `LENSES`, the counts for the present context by order. The first is the whole tree. */
  readonly paths: readonly (readonly Tree[])[];
  /** The longest match in each of `MATCHED_TRACKS`. */
  readonly matches: readonly Match[];
}

/** Every way of counting. Those that target the computer see it as a player who counts would. */
export const LENSES: readonly Lens[] = [
  { context: 'player', target: 'player', orders: [0, 1, 2, 3] },
  { context: 'both', target: 'player', orders: [1, 2] },
  { context: 'computer', target: 'player', orders: [1, 2] },
  { context: 'step', target: 'step', orders: [0, 1, 2, 3] },
  { context: 'result', target: 'step', orders: [1, 2] },
  { context: 'shape', target: 'step', orders: [1, 2] },
  { context: 'beat', target: 'step', orders: [1] },
  { context: 'computer', target: 'computer', orders: [0, 1, 2, 3, 4] },
  { context: 'both', target: 'computer', orders: [1, 2, 3] },
  { context: 'player', target: 'computer', orders: [1, 2] },
  { context: 'computerStep', target: 'computerStep', orders: [0] },
];

const PLAYER_DECAY = 0.8;
const MIRROR_DECAY = 0.9;

/** Whether a lens counts the computer's moves and not the player's. */
export function isMirror({ target }: Lens): boolean {
  return target === 'computer' || target === 'computerStep';
}

/** The memory before the first round, for a ring of `size` gestures. */
export function emptyMemory(size: number): Memory {
  return { size, history: NO_HISTORY, paths: [], matches: [] };
}

/** The memory after one more round. */
export function remember({ size, history: before, paths }: Memory, player: number, computer: number): Memory {
  const history = extend(before, player, computer, size);
  return {
    size,
    history,
    paths: LENSES.map((lens, index) => {
      const tree = grow(paths[index]?.[0], {
        context: before[lens.context],
        depth: lens.orders.at(-1) ?? 0,
        symbol: latest(history[lens.target]),
        size,
        decay: isMirror(lens) ? MIRROR_DECAY : PLAYER_DECAY,
      });
      return pathOf(tree, history[lens.context]);
    }),
    matches: MATCHED_TRACKS.map((track) => longestMatch(history[track])),
  };
}
