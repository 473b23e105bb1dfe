import { at, range } from '#lib/list.ts';
import { payoff } from '#tools/rpsls/model/learner/ring.ts';
import { argMax, zeros } from '#tools/rpsls/model/learner/vectors.ts';
import { anyMove, type Bot, type BotView, last, sample, tally, wrap } from './bot.ts';

const PROSE =
  'The rain had stopped by the time the last train came in, and the people who had been waiting under ' +
  'the roof of the station went out into the street. There was nothing to be seen there but the light of ' +
  'the shop on the corner, where the owner was counting the money that he had taken in the course of the ' +
  'day. He looked up as they went past, and then he went on with his counting, for he had seen them all ' +
  'before and he knew that none of them would be coming in. It was the same on every evening of the week. ' +
  'When the street was empty he put the money in the box, turned out the light and went up the stairs to ' +
  'the room in which he had lived for thirty years. From the window he could see the line of the river ' +
  'and the hills on the other side of it, and he often thought that one of these days he would take the ' +
  'first train of the morning and find out what there was behind them. But in the morning there was always ' +
  'the bread to be brought in and the floor to be swept, and by then the train had gone without him.';

/** Plays at random. Nothing can beat it or lose to it. */
export const random: Bot = (view) => () => anyMove(view);

/** Repeats a fixed list of moves. */
export function loop(movesOf: (size: number) => readonly number[]): Bot {
  return ({ size, own }) => {
    const moves = movesOf(size);
    return () => at(moves, own.length % moves.length);
  };
}

/** The shortest loop in which every run of `order` moves occurs once, built by preferring high moves. */
export function deBruijn(size: number, order: number): number[] {
  const moves = zeros(order);
  const seen = new Set([moves.join()]);
  while (moves.length < size ** order) {
    const runWith = (move: number): string => [...moves.slice(1 - order), move].join();
    const move = range(size).findLast((next) => !seen.has(runWith(next))) ?? 0;
    seen.add(runWith(move));
    moves.push(move);
  }
  return moves;
}

/** The first thousand digits of pi, by Machin's formula, without those that would favour a move. */
export function piDigits(size: number): number[] {
  const arctanOfInverse = (x: bigint): bigint => {
    let total = 0n;
    for (let odd = 1n, power = 10n ** 1210n / x; power !== 0n; odd += 2n, power /= -x * x) {
      total += power / odd;
    }
    return total;
  };
  const digits = [...String(16n * arctanOfInverse(5n) - 4n * arctanOfInverse(239n))].map(Number);
  return digits.filter((digit) => digit >= 10 % size).slice(0, 1000);
}

/** The letters of some English prose. */
export function prose(): number[] {
  return [...PROSE].map((letter) => letter.charCodeAt(0));
}

/** Plays Scissors three times as often as each other move. */
export const biased: Bot = (view) => () => sample(favouring(view.size, view.size - 1, 3), view.random);

/** Plays `steps` above the other side's move of `lag` rounds ago. */
export function echo(lag: number, steps: number): Bot {
  return (view) => () => last(view.other, lag) + steps;
}

/** Keeps a move that won, and otherwise steps up. */
export const winStayLoseShift: Bot =
  ({ own, other, size }) =>
  () =>
    last(own) + (payoff(last(own), last(other), size) > 0 ? 0 : 1);

/** Avoids its own sequences: plays the move that has least often followed its last `order` moves. */
export function avoider(order: number): Bot {
  return ({ own, size, random }) => {
    const rows = new Map<string, number[]>();
    let row = zeros(size);
    return () => {
      if (own.length > 0) tally(row, last(own));
      const key = own.slice(-order).join();
      row = rows.get(key) ?? zeros(size);
      rows.set(key, row);
      return sample(
        row.map((count) => Number(count === Math.min(...row))),
        random,
      );
    };
  };
}

/** Repeats its last move with the given probability, and otherwise plays any other. */
export function switcher(repeats: number): Bot {
  return ({ own, size, random }) =>
    () =>
      last(own) + (random() < repeats ? 0 : 1 + Math.floor(random() * (size - 1)));
}

/** Strongly favours the moves that it has played least. */
export const flat: Bot = (view) => {
  const counts = zeros(view.size);
  return () => {
    if (view.own.length > 0) tally(counts, last(view.own));
    const weights = counts.map((count) => (count === Math.min(...counts) ? 8 : 1));
    return sample(weights, view.random);
  };
};

/** Expects the other side to play what it has played least. */
export const antiFlat: Bot = (view) => {
  const counts = zeros(view.size);
  return () => {
    if (view.other.length > 0) tally(counts, last(view.other));
    return argMax(counts.map((count) => -count)) + 1;
  };
};

/** Expects the other side to repeat its most common step, or to take its rarest. */
export function antiRotation(expects: 'common' | 'rare'): Bot {
  return ({ other, size }) => {
    const counts = zeros(size);
    return () => {
      if (other.length > 1) tally(counts, wrap(last(other) - last(other, 2), size));
      return last(other) + argMax(counts.map((count) => (expects === 'rare' ? -count : count))) + 1;
    };
  };
}

/** Alternates a random move with one that adds the round's number to it. */
export const foxtrot: Bot = (view) => () =>
  view.own.length % 2 === 0 ? anyMove(view) : last(view.own) + view.own.length + 1;

/** Favours the move that is a slowly drifting number of steps above a base move. */
export function drifter(baseOf: (view: BotView) => number): Bot {
  return (view) => {
    let offset = 0;
    return () => {
      if (view.random() < 0.01) offset = (offset + 1) % view.size;
      return baseOf(view) + sample(favouring(view.size, offset, 4), view.random);
    };
  };
}

/** Favours the move some steps above the sum of the last two, and shifts that offset when it is losing. */
export const addShift: Bot = (view) => {
  const { own, other, size } = view;
  let offset = 0;
  let bestLead = 0;
  return () => {
    bestLead = Math.max(bestLead, view.lead);
    const isLosing = view.lead < bestLead - 10;
    if (isLosing) {
      offset = (offset + 1) % size;
      bestLead = view.lead;
    }
    return last(own) + last(other) + sample(favouring(size, offset, 4), view.random);
  };
};

function favouring(size: number, favourite: number, weight: number): number[] {
  return range(size).map((move) => (move === favourite ? weight : 1));
}
