import { choose } from '../choose.ts';
import { type Game, HAND_SIZE } from '../games.ts';
import type { Profile } from '../rank-sets.ts';
import { countSingles, type Draw } from './draw.ts';
import { addMatched } from './matched.ts';
import { addUnmatched } from './unmatched.ts';

/**
 * How many ways to fill `held` up to five cards from `pool` land on each line of a game, and last, on nothing.
 * It counts them in about a hundred steps, where dealing every draw would take up to 1,533,939 hands.
 */
export function countDraws(game: Game, held: Profile, pool: Profile): number[] {
  const tally = new Array<number>(game.lines.length + 1).fill(0);
  const toDraw = HAND_SIZE - held.size;
  const singles = countSingles(pool, pool.ranks & ~held.ranks, toDraw);
  for (let drawnWilds = 0; drawnWilds <= Math.min(pool.wilds, toDraw); drawnWilds++) {
    const wildWays = choose(pool.wilds, drawnWilds);
    const add = (line: number, ways: number): void => {
      tally[line] = (tally[line] ?? 0) + wildWays * ways;
    };
    const draw: Draw = {
      game,
      held,
      pool,
      wilds: held.wilds + drawnWilds,
      needed: toDraw - drawnWilds,
      singles,
      add,
    };
    addMatched(draw);
    if (held.matches === 0) addUnmatched(draw);
  }
  return tally;
}
