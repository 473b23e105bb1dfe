import { at, range, sum } from '#lib/list.ts';
import { payoff } from '#tools/rpsls/model/learner/ring.ts';
import { argMax, zeros } from '#tools/rpsls/model/learner/vectors.ts';
import { anyMove, type Bot, type BotView, bestReply, last, sample, tally, wrap } from './bot.ts';

/** Whose moves make a context. */
export type Context = 'own' | 'other' | 'both';

/** Called once a round; gives a weight to each move that the other side may play. */
export type OpponentModel = (view: BotView) => () => readonly number[];

const CONTEXTS: readonly Context[] = ['both', 'other', 'own'];

function symbolAt({ own, other, size }: BotView, context: Context, index: number): number {
  const mine = own[index] ?? 0;
  const theirs = other[index] ?? 0;
  if (context === 'both') return mine * size + theirs;
  return context === 'own' ? mine : theirs;
}

/** Counts what followed the last `order` rounds. A context's counts fade each time that it recurs. */
export function markov(context: Context, order: number, decay = 1): OpponentModel {
  return (view) => {
    const rows = new Map<number, number[]>();
    let row = zeros(view.size);
    return () => {
      const played = view.own.length;
      if (played > 0) tally(row, last(view.other), decay);
      let key = 0;
      for (let lag = 1; lag <= order; lag++) key = key * 25 + symbolAt(view, context, played - lag);
      row = rows.get(key) ?? zeros(view.size);
      rows.set(key, row);
      return row;
    };
  };
}

/** Counts what followed the last `order` rounds, weighting each memory by its age, up to `span` rounds. */
export function recent(
  context: Context,
  order: number,
  span: number,
  weightAt = (_age: number) => 1,
): OpponentModel {
  return (view) => () => {
    const played = view.own.length;
    const counts = zeros(view.size);
    for (let age = 1; age <= Math.min(span, played - order); age++) {
      const agreesAt = (lag: number): boolean =>
        symbolAt(view, context, played - lag) === symbolAt(view, context, played - age - lag);
      let lag = 1;
      while (lag <= order && agreesAt(lag)) lag++;
      if (lag > order) tally(counts, last(view.other, age), 1, weightAt(age));
    }
    return counts;
  };
}

/** Finds the longest earlier run like the present one and counts what followed the latest, or all. */
export function matcher(context: Context, longest: number, uses: 'latest' | 'all' = 'latest'): OpponentModel {
  return (view) => {
    const lengths: number[] = [];
    return () => {
      const end = view.own.length - 1;
      const symbol = symbolAt(view, context, end);
      const counts = zeros(view.size);
      let best = 1;
      for (let lag = 1; lag <= end; lag++) {
        const isSame = symbolAt(view, context, end - lag) === symbol;
        const length = isSame ? Math.min(longest, (lengths[lag - 1] ?? 0) + 1) : 0;
        lengths[lag - 1] = length;
        if (length < best) continue;
        if (length > best) counts.fill(0);
        best = length;
        if (uses === 'all' || sum(counts) === 0) tally(counts, at(view.other, end - lag + 1));
      }
      return counts;
    };
  };
}

/** Scales each of a model's weights by a random factor. */
export function blurred(model: OpponentModel): OpponentModel {
  return (view) => {
    const predict = model(view);
    return () => predict().map((weight) => weight * Math.exp(0.5 * view.random()));
  };
}

/** Combines models: by their shares, by the first that has evidence, or by the most lopsided. */
export function combine(how: 'vote' | 'backOff' | 'surest', models: readonly OpponentModel[]): OpponentModel {
  return (view) => {
    const started = models.map((model) => model(view));
    return () => {
      const rows = started.map((model) => model());
      const shares = rows.map((row) => row.map((count) => count / (sum(row) + 2)));
      if (how === 'backOff') return rows.find((row) => sum(row) >= 2) ?? at(rows, rows.length - 1);
      if (how === 'surest') return at(rows, argMax(shares.map((row) => Math.max(...row))));
      return range(view.size).map((move) => sum(shares.map((row) => at(row, move))));
    };
  };
}

/** Adds up the raw counts of models, each weighted `growth` times as much as the one before. */
export function summed(models: readonly OpponentModel[], growth = 1): OpponentModel {
  return (view) => {
    const started = models.map((model) => model(view));
    return () => {
      const rows = started.map((model) => model());
      return range(view.size).map((move) => sum(rows.map((row, index) => at(row, move) * growth ** index)));
    };
  };
}

/** Counts what followed the single round that was `lag` rounds before. */
export function lagged(context: Context, lag: number): OpponentModel {
  return (view) => {
    const rows = range(view.size ** 2).map(() => zeros(view.size));
    let row = zeros(view.size);
    return () => {
      const played = view.own.length;
      if (played > lag) tally(row, last(view.other));
      if (played >= lag) row = at(rows, symbolAt(view, context, played - lag));
      return row;
    };
  };
}

/** Reduces a model to one vote, for its likeliest move. */
export function topVote(model: OpponentModel): OpponentModel {
  return (view) => {
    const predict = model(view);
    return () => {
      const counts = predict();
      return counts.map((count, move) => Number(count > 0 && move === argMax(counts)));
    };
  };
}

/** Plays against a model: beats its likeliest move, maximises payoff, or beats a move drawn from it. */
export function against(how: 'mode' | 'payoff' | 'draw', model: OpponentModel): Bot {
  return (view) => {
    const predict = model(view);
    return () => {
      const counts = predict();
      if (sum(counts) === 0) return anyMove(view);
      if (how === 'payoff') return bestReply(counts);
      return (how === 'mode' ? argMax(counts) : sample(counts, view.random)) + 1;
    };
  };
}

/** Asks what a bot would play in the other seat, and beats that. */
export function mirrored(bot: Bot): Bot {
  return (view) => {
    const play = bot({ ...view, own: view.other, other: view.own });
    return () => play() + 1;
  };
}

/** Follows whichever bot and rotation has the best faded score, or plays at random if none is ahead. */
export function chooser(bots: readonly Bot[], decay: number, rotates = true): Bot {
  return (view) => {
    const started = bots.map((bot) => bot(view));
    const turns = rotates ? range(view.size) : [0];
    const scores = zeros(bots.length * turns.length);
    let moves: number[] = [];
    return () => {
      const actual = last(view.other);
      moves.forEach((move, index) => {
        scores[index] = (scores[index] ?? 0) * decay + payoff(move, actual, view.size);
      });
      moves = [];
      for (const play of started) {
        const move = play();
        for (const turn of turns) moves.push(wrap(move + turn, view.size));
      }
      return Math.max(...scores) > 0 ? at(moves, argMax(scores)) : anyMove(view);
    };
  };
}

/** Second-guesses in the manner of Iocaine Powder: a choice among choosers of differing memory. */
export function secondGuesser(lengths: readonly number[], more: readonly Bot[], decays: number[]): Bot {
  const matchers = CONTEXTS.flatMap((context) =>
    lengths.map((length) => against('mode', matcher(context, length))),
  );
  const bots = [...matchers, ...more].flatMap((bot) => [bot, mirrored(bot)]);
  return (view) => {
    const started = bots.map((bot) => bot(view));
    let moves: number[] = [];
    const shared = bots.map(
      (_, index): Bot =>
        () =>
        () =>
          at(moves, index),
    );
    const choosers = decays.map((decay) => chooser(shared, decay));
    const choose = chooser(choosers, 1, false)(view);
    return () => {
      moves = started.map((play) => play());
      return choose();
    };
  };
}

/** Plays at random while it is more than `deficit` behind. */
export function bailing(bot: Bot, deficit: number): Bot {
  return overruled(bot, (view) => view.lead < -deficit);
}

/** Plays at random for a share of the rounds. */
export function noisy(bot: Bot, share: number): Bot {
  return overruled(bot, (view) => view.random() < share);
}

/** Changes from one bot to the next every `rounds` rounds. */
export function alternating(bots: readonly Bot[], rounds: number): Bot {
  return (view) => {
    const started = bots.map((bot) => bot(view));
    return () => {
      const moves = started.map((play) => play());
      return at(moves, Math.floor(view.own.length / rounds) % bots.length);
    };
  };
}

function overruled(bot: Bot, isRandom: (view: BotView) => boolean): Bot {
  return (view) => {
    const play = bot(view);
    return () => {
      const move = play();
      return isRandom(view) ? anyMove(view) : move;
    };
  };
}
