import type { RoundLog, Side } from '../patterns/round-log.ts';
import { payoff } from '../ring.ts';

/** The rounds whose last `order` symbols on a track were the same as they are now. */
export interface Situation {
  readonly track: 'player' | 'computer' | 'both' | 'result';
  readonly order: number;
}

/** Something that the player does: one move, or any move with a given payoff against an earlier one. */
export type Act =
  | { readonly kind: 'pick'; readonly move: number }
  | { readonly kind: 'response'; readonly side: Side; readonly lag: number; readonly payoff: number };

/** Of the last `trials` times that a situation came up, the player did the act in `hits`. */
export interface Count {
  readonly hits: number;
  readonly trials: number;
}

/** Counts an act over the last `limit` times that a situation came up. Unlike the trees' counts, these are exact. */
export function recount(log: RoundLog, situation: Situation, act: Act, limit: number, size: number): Count {
  const track = log[situation.track];
  const context = track.slice(0, situation.order);
  const roundsNeeded = Math.max(situation.order, act.kind === 'response' ? act.lag : 0);
  let hits = 0;
  let trials = 0;
  for (let age = 0; age + roundsNeeded < track.length && trials < limit; age++) {
    age = track.indexOf(context, age + 1) - 1;
    if (age < 0 || age + roundsNeeded >= track.length) break;
    trials++;
    if (wasDone(log, act, age, size)) hits++;
  }
  return { hits, trials };
}

/** How often a random player would do an act. */
export function chanceOf(act: Act, size: number): number {
  return act.kind === 'response' && act.payoff !== 0 ? (size - 1) / 2 / size : 1 / size;
}

function wasDone(log: RoundLog, act: Act, age: number, size: number): boolean {
  const move = log.player.charCodeAt(age);
  if (act.kind === 'pick') return move === act.move;
  return payoff(move, log[act.side].charCodeAt(age + act.lag), size) === act.payoff;
}
