// A mirror models a player who predicts the computer's moves, by making the same prediction itself. The
// rotations of that prediction then cover whatever such a player does about it.
import { at, sum } from '#lib/list.ts';
import { COMPUTER_RULES, type CountRule, lagCounts, type Memory, pathOf } from './memory.ts';
import { FIRM, type Prediction, predictHighest, predictMove } from './predictions.ts';
import { payoffsAgainst } from './ring.ts';
import { MOVE_TRACKS, type MoveTrack, originOf } from './tracks.ts';
import { argMax, zeros } from './vectors.ts';

/** A weight for each move that the computer may make next. */
type Estimate = readonly number[];

const WINDOWS = [5, 10, 15, 20, 30, 50, 100];
/** Rounds that weigh less than this seldom change a prediction, and are left out for speed. */
const SMALLEST_WEIGHT = 0.03;

/** What every mirror predicts. There are always as many, in the same order. */
export function predictAsMirrors(memory: Memory): Prediction[] {
  const { tracks, repeats, size } = memory;
  const predictions: Prediction[] = [];
  // With an estimate in hand, a player either expects the likeliest move or works out the best reply.
  const actOn = (estimate: Estimate | undefined, origin = 0): void => {
    predictions.push(
      estimate && predictHighest(estimate, origin),
      estimate && predictHighest(payoffsAgainst(estimate), origin),
    );
  };
  for (const rule of COMPUTER_RULES) {
    const origin = originOf(rule.target, tracks);
    for (const order of rule.orders) {
      const node = pathOf(memory, rule)[order];
      actOn(node?.slow, origin);
      actOn(node?.fast, origin);
    }
  }
  for (const track of MOVE_TRACKS) {
    const { lag, length } = repeats[track];
    predictions.push(length === 0 ? undefined : predictMove(tracks.computer.charCodeAt(lag - 1), FIRM, size));
  }
  for (const pool of poolsOf(memory)) actOn(pool);
  return predictions;
}

/** A pool gathers many counts into one estimate, as a player with a method of their own would. */
function poolsOf(memory: Memory): Estimate[] {
  const byComputer = at(COMPUTER_RULES, 0);
  const byBoth = at(COMPUTER_RULES, 1);
  return [
    voteOfTables(memory, 'slow'),
    voteOfTables(memory, 'fast'),
    summedOrders(memory, byComputer, 1),
    summedOrders(memory, byComputer, 4),
    summedOrders(memory, byBoth, 1),
    summedOrders(memory, byBoth, 4),
    ...singleRounds(memory),
    ...mostLopsided(memory, 0.9),
    ...mostLopsided(memory, 0.96),
    ...windowCounts(memory),
  ];
}

/** Gives every table of the computer's moves one vote, split by its counts. */
function voteOfTables(memory: Memory, fade: 'slow' | 'fast'): Estimate {
  const votes = zeros(memory.size);
  for (const rule of COMPUTER_RULES) {
    if (rule.target !== 'computer') continue;
    for (const order of rule.orders) {
      const counts = pathOf(memory, rule)[order]?.[fade];
      if (counts) addTo(votes, counts, 1 / (sum(counts) + 2));
    }
  }
  return votes;
}

/** Adds the raw counts of every order of a rule, each weighing `growth` times as much as the one below. */
function summedOrders(memory: Memory, rule: CountRule, growth: number): Estimate {
  const totals = zeros(memory.size);
  for (const [order, { slow }] of pathOf(memory, rule).entries()) addTo(totals, slow, growth ** order);
  return totals;
}

/** Asks each of the last ten rounds by itself what comes next, and adds up their counts or their votes. */
function singleRounds(memory: Memory): Estimate[] {
  const computer = lagCounts(memory, 'computer');
  const estimates: Estimate[] = [];
  for (const tables of [computer, lagCounts(memory, 'both'), [...lagCounts(memory, 'player'), ...computer]]) {
    const totals = zeros(memory.size);
    const votes = zeros(memory.size);
    for (const counts of tables) {
      const move = argMax(counts);
      addTo(totals, counts, 1);
      votes[move] = (votes[move] ?? 0) + 1;
    }
    estimates.push(totals, votes);
  }
  return estimates;
}

/** Forgets with time, and trusts the one table whose commonest move has the largest share. */
function mostLopsided(memory: Memory, decay: number): Estimate[] {
  const bestOf = (track: MoveTrack): Estimate => agedCounts(memory, track, decay).reduce(moreLopsided);
  const computer = bestOf('computer');
  const both = bestOf('both');
  return [computer, both, [computer, both, bestOf('player')].reduce(moreLopsided)];
}

function moreLopsided(counts: Estimate, others: Estimate): Estimate {
  // The 1 keeps a table with hardly any counts from looking certain.
  const topShare = (table: Estimate): number => (table[argMax(table)] ?? 0) / (sum(table) + 1);
  return topShare(others) > topShare(counts) ? others : counts;
}

/**
 * For orders 0 to 2, the counts of the computer's moves that followed the present context on a track. A
 * round's weight is multiplied by `decay` for every round played since, whatever its context.
 */
function agedCounts({ tracks, size }: Memory, track: MoveTrack, decay: number): Estimate[] {
  const context = tracks[track];
  const tables = [zeros(size), zeros(size), zeros(size)];
  for (let age = 0, weight = 1; age < context.length && weight >= SMALLEST_WEIGHT; age++, weight *= decay) {
    const move = tracks.computer.charCodeAt(age);
    for (let order = 0; order < tables.length && age + order < context.length; order++) {
      if (order > 0 && context.charCodeAt(age + order) !== context.charCodeAt(order - 1)) break;
      const counts = tables[order] ?? [];
      counts[move] = (counts[move] ?? 0) + weight;
    }
  }
  return tables;
}

/** For each of `WINDOWS`, the counts of the computer's moves over that many of the latest rounds. */
function windowCounts({ tracks: { computer }, size }: Memory): Estimate[] {
  const counts = zeros(size);
  let age = 0;
  return WINDOWS.map((length) => {
    for (; age < length && age < computer.length; age++) {
      const move = computer.charCodeAt(age);
      counts[move] = (counts[move] ?? 0) + 1;
    }
    return counts.slice();
  });
}

function addTo(totals: number[], counts: Estimate, weight: number): void {
  for (let move = 0; move < totals.length; move++)
    totals[move] = (totals[move] ?? 0) + weight * (counts[move] ?? 0);
}
