import { at, range, sum } from '../../source/lib/list.ts';
import { largest } from '../../source/models/rpsls/learner/odds.ts';
import { payoff } from '../../source/models/rpsls/learner/ring.ts';
import { zeros } from '../../source/models/rpsls/learner/zeros.ts';
import { anyMove, type Bot, bestReply, last, sample, type Table, tally, wrap } from './bot.ts';

/** Whose moves make a context. */
export type Side = 'own' | 'other' | 'both';

/** Called once a round; gives a weight to each move that the other side may play. */
export type Model = (table: Table) => () => readonly number[];

const SIDES: readonly Side[] = ['both', 'other', 'own'];

function symbolAt({ own, other, size }: Table, side: Side, index: number): number {
  const [mine, theirs] = [own[index] ?? 0, other[index] ?? 0];
  if (side === 'both') return mine * size + theirs;
  return side === 'own' ? mine : theirs;
}

/** Counts what followed the last `order` rounds. A context's counts fade each time that it recurs. */
export function markov(side: Side, order: number, decay = 1): Model {
  return (table) => {
    const rows = new Map<number, number[]>();
    let row = zeros(table.size);
    return () => {
      const played = table.own.length;
      if (played > 0) tally(row, last(table.other), decay);
      let key = 0;
      for (let lag = 1; lag <= order; lag++) key = key * 25 + symbolAt(table, side, played - lag);
      row = rows.get(key) ?? zeros(table.size);
      rows.set(key, row);
      return row;
    };
  };
}

/** Counts what followed the last `order` rounds, weighting each memory by its age, up to `span` rounds. */
export function recent(side: Side, order: number, span: number, weightAt = (_age: number) => 1): Model {
  return (table) => () => {
    const played = table.own.length;
    const counts = zeros(table.size);
    for (let age = 1; age <= Math.min(span, played - order); age++) {
      let lag = 1;
      while (
        lag <= order &&
        symbolAt(table, side, played - lag) === symbolAt(table, side, played - age - lag)
      )
        lag++;
      if (lag > order) tally(counts, last(table.other, age), 1, weightAt(age));
    }
    return counts;
  };
}

/** Finds the longest earlier run like the present one and counts what followed the latest, or all. */
export function matcher(side: Side, longest: number, uses: 'latest' | 'all' = 'latest'): Model {
  return (table) => {
    const lengths: number[] = [];
    return () => {
      const end = table.own.length - 1;
      const symbol = symbolAt(table, side, end);
      const counts = zeros(table.size);
      let best = 1;
      for (let lag = 1; lag <= end; lag++) {
        const isSame = symbolAt(table, side, end - lag) === symbol;
        const length = isSame ? Math.min(longest, (lengths[lag - 1] ?? 0) + 1) : 0;
        lengths[lag - 1] = length;
        if (length < best) continue;
        if (length > best) counts.fill(0);
        best = length;
        if (uses === 'all' || sum(counts) === 0) tally(counts, at(table.other, end - lag + 1));
      }
      return counts;
    };
  };
}

/** Scales each of a model's weights by a random factor. */
export function blurred(model: Model): Model {
  return (table) => {
    const predict = model(table);
    return () => predict().map((weight) => weight * Math.exp(0.5 * table.random()));
  };
}

/** Combines models: by their shares, by the first that has evidence, or by the most lopsided. */
export function combine(how: 'vote' | 'backOff' | 'surest', models: readonly Model[]): Model {
  return (table) => {
    const seated = models.map((model) => model(table));
    return () => {
      const rows = seated.map((model) => model());
      const shares = rows.map((row) => row.map((count) => count / (sum(row) + 2)));
      if (how === 'backOff') return rows.find((row) => sum(row) >= 2) ?? at(rows, rows.length - 1);
      if (how === 'surest') return at(rows, largest(shares.map((row) => Math.max(...row))));
      return range(table.size).map((move) => sum(shares.map((row) => at(row, move))));
    };
  };
}

/** Answers a model: beats its likeliest move, maximises payoff, or beats a move drawn from it. */
export function counter(how: 'mode' | 'payoff' | 'draw', model: Model): Bot {
  return (table) => {
    const predict = model(table);
    return () => {
      const counts = predict();
      if (sum(counts) === 0) return anyMove(table);
      if (how === 'payoff') return bestReply(counts);
      return (how === 'mode' ? largest(counts) : sample(counts, table.random)) + 1;
    };
  };
}

/** Asks what a bot would play in the other seat, and beats that. */
export function mirrored(bot: Bot): Bot {
  return (table) => {
    const play = bot({ ...table, own: table.other, other: table.own });
    return () => play() + 1;
  };
}

/** Follows whichever bot and rotation has the best faded score, or plays at random if none is ahead. */
export function chooser(bots: readonly Bot[], decay: number, rotates = true): Bot {
  return (table) => {
    const seated = bots.map((bot) => bot(table));
    const turns = rotates ? range(table.size) : [0];
    const scores = zeros(bots.length * turns.length);
    let moves: number[] = [];
    return () => {
      const actual = last(table.other);
      moves.forEach((move, index) => {
        scores[index] = (scores[index] ?? 0) * decay + payoff(move, actual, table.size);
      });
      moves = [];
      for (const play of seated) {
        const move = play();
        for (const turn of turns) moves.push(wrap(move + turn, table.size));
      }
      return Math.max(...scores) > 0 ? at(moves, largest(scores)) : anyMove(table);
    };
  };
}

/** Second-guesses in the manner of Iocaine Powder: a choice among choosers of differing memory. */
export function secondGuesser(lengths: readonly number[], more: readonly Bot[], decays: number[]): Bot {
  const matchers = SIDES.flatMap((side) => lengths.map((length) => counter('mode', matcher(side, length))));
  const bots = [...matchers, ...more].flatMap((bot) => [bot, mirrored(bot)]);
  return (table) => {
    const seated = bots.map((bot) => bot(table));
    let moves: number[] = [];
    const shared = bots.map(
      (_, index): Bot =>
        () =>
        () =>
          at(moves, index),
    );
    const choosers = decays.map((decay) => chooser(shared, decay));
    const choose = chooser(choosers, 1, false)(table);
    return () => {
      moves = seated.map((play) => play());
      return choose();
    };
  };
}

/** Plays at random while it is more than `deficit` behind. */
export function bailing(bot: Bot, deficit: number): Bot {
  return overruled(bot, (table) => table.lead < -deficit);
}

/** Plays at random for a share of the rounds. */
export function noisy(bot: Bot, share: number): Bot {
  return overruled(bot, (table) => table.random() < share);
}

/** Changes from one bot to the next every `rounds` rounds. */
export function alternating(bots: readonly Bot[], rounds: number): Bot {
  return (table) => {
    const seated = bots.map((bot) => bot(table));
    return () => {
      const moves = seated.map((play) => play());
      return at(moves, Math.floor(table.own.length / rounds) % bots.length);
    };
  };
}

function overruled(bot: Bot, isRandom: (table: Table) => boolean): Bot {
  return (table) => {
    const play = bot(table);
    return () => {
      const move = play();
      return isRandom(table) ? anyMove(table) : move;
    };
  };
}
