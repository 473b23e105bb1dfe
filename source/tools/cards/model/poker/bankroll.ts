import { grouped } from '#lib/format.ts';
import { sum } from '#lib/list.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { asPart, type Task } from '#lib/task.ts';
import { type Analysis, analyze } from './analysis.ts';
import type { Game } from './games.ts';
import type { Stake, Trip } from './stake.ts';

/** What may become of a bankroll under perfect play, which stops when a bet cannot be covered. */
export interface Prospects {
  readonly stake: Stake;
  /** The chance of going broke, in percent, that the stake's money was found for, if it was not given. */
  readonly risk: number | undefined;
  /** What the game returns for one coin. */
  readonly gameReturn: number;
  readonly chanceOfBust: number;
  readonly chanceAhead: number;
  /** In cents. A gain is negative. */
  readonly expectedLoss: number;
  /** The chance of ever going broke if play never stops, where the game returns over 100%. */
  readonly riskOfRuin: number | undefined;
  /** The most bets that can be lost. */
  readonly mostLost: number;
  /** Item `i` is the chance of ending `i - mostLost` bets up. The last item is that many or more. */
  readonly endings: Float64Array;
}

/** The largest gain, in bets, that is followed. Only pays far beyond any machine's come near it. */
const GAIN_LIMIT = 250_000;

/** A chance this small is dropped. All of them together come to under one in a billion. */
const NEGLIGIBLE = 1e-19;

/** One thing that a hand can do to a bankroll: the bets that it adds, which are -1 for a loss, and its chance. */
interface Move {
  readonly gain: number;
  readonly chance: number;
}

/** The moves of a game. Money is followed in whole bets, so a royal of 936.6 bets counts as 936. */
function movesOf({ lines }: Analysis): Move[] {
  const chances = new Map<number, number>();
  for (const { pays, probability } of lines) {
    const gain = Math.floor(pays) - 1;
    chances.set(gain, (chances.get(gain) ?? 0) + probability);
  }
  return [...chances].map(([gain, chance]) => ({ gain, chance }));
}

/**
 * Moves the chance of each sum in `now` on by a hand, into `next`. Sums count bets, and play stops at 0.
 * The chances of all sums from `cap` up are added together there.
 */
function playHand(moves: readonly Move[], now: Float64Array, next: Float64Array, cap: number): void {
  let highest = cap + 1;
  while (highest > 0 && (now[highest] ?? 0) < NEGLIGIBLE) highest--;
  next.fill(0, 0, cap + 1);
  next[0] = now[0] ?? 0;
  for (const { gain, chance } of moves) {
    let bets = 1;
    for (const last = Math.min(highest, cap - gain); bets <= last; bets++)
      next[bets + gain] = (next[bets + gain] ?? 0) + chance * (now[bets] ?? 0);
    let capped = 0;
    for (; bets <= highest; bets++) capped += now[bets] ?? 0;
    next[cap] = (next[cap] ?? 0) + chance * capped;
  }
}

/**
 * The fewest bets with which the chance of going broke is at most a trip's risk. It works backwards from the last
 * hand, and so gets that chance for every bankroll at once.
 */
function* betsToBring(moves: readonly Move[], { risk, hands }: Trip): Task<number> {
  // Item `b` is the chance of going broke from `b` bets in the hands that are left. Past `highest` it is negligible.
  let later = new Float64Array(hands + 2);
  let now = new Float64Array(hands + 2);
  let highest = 0;
  later[0] = 1;
  now[0] = 1;
  for (let left = 1; left <= hands; left++) {
    now.fill(0, 1, highest + 2);
    for (const { gain, chance } of moves)
      for (let bets = 1; bets <= highest - gain; bets++)
        now[bets] = (now[bets] ?? 0) + chance * (later[bets + gain] ?? 0);
    if ((now[highest + 1] ?? 0) >= NEGLIGIBLE) highest++;
    const spare = later;
    later = now;
    now = spare;
    yield left / hands;
  }
  return later.findIndex((chance) => chance <= risk / 100);
}

/**
 * The chance that a bankroll of one bet is ever lost, if play never stops. After a hand that pays `n`, all `n` bets
 * have to be lost, so this is the number `r` under 1 that equals the average of `r` to the power of the pay.
 */
function ruinOfOneBet({ lines }: Analysis): number {
  let low = 0;
  let high = 1;
  while (high - low > Number.EPSILON) {
    const middle = (low + high) / 2;
    const average = sum(lines.map(({ pays, probability }) => probability * middle ** pays));
    if (average > middle) low = middle;
    else high = middle;
  }
  return low;
}

/** Follows the chance of every sum from hand to hand. Gains above `ceiling` bets are not told apart. */
function* followStake(analysis: Analysis, stake: Stake, ceiling: number): Task<Omit<Prospects, 'risk'>> {
  const { start, bet, hands } = stake;
  const moves = movesOf(analysis);
  const bets = Math.floor(start / bet);
  // Money that these hands cannot reach plays no part.
  const mostLost = Math.min(bets, hands + 1);
  const top = mostLost + ceiling;
  let now = new Float64Array(top + hands + 1);
  let next = new Float64Array(top + hands + 1);
  now[mostLost] = 1;
  let handsPlayed = 0;
  for (let hand = 1; hand <= hands; hand++) {
    handsPlayed += 1 - (now[0] ?? 0);
    // A hand loses one bet at most, so a sum this far above the top will still be there at the end.
    playHand(moves, now, next, top + hands - hand);
    const spare = now;
    now = next;
    next = spare;
    yield hand / hands;
  }
  const endings = now.slice(0, top + 1);
  const edge = analysis.return - 1;
  return {
    stake,
    gameReturn: analysis.return,
    chanceOfBust: endings[0] ?? 0,
    chanceAhead: Math.min(1, sum([...endings.subarray(mostLost + 1)])),
    expectedLoss: -edge * handsPlayed * bet,
    riskOfRuin: edge > 0 ? ruinOfOneBet(analysis) ** bets : undefined,
    mostLost,
    endings,
  };
}

/** What may become of a stake, or of the least money that keeps a trip within its risk. Nothing is sampled. */
export function* prospectsOf(game: Game, asked: Stake | Trip): Task<Result<Prospects>> {
  const { bet, hands } = asked;
  // Valuing the pay table takes about as long as following 3,000 hands.
  const valued = 3000 / (3000 + hands);
  const analysis = yield* asPart(analyze(game), 0, valued);
  // By Cantelli's inequality, at least nine endings in ten are within three standard deviations above the mean.
  const meanGain = Math.max(0, (analysis.return - 1) * hands);
  const ceiling = Math.ceil(meanGain + 3 * Math.sqrt(analysis.variance * hands)) + 1;
  if (ceiling > GAIN_LIMIT)
    return fail(
      `These pays could win over ${grouped(GAIN_LIMIT)} bets, too many to follow. Try fewer hands.`,
    );

  if ('start' in asked) {
    const prospects = yield* asPart(followStake(analysis, asked, ceiling), valued, 1);
    return ok({ ...prospects, risk: undefined });
  }
  const found = valued + (1 - valued) / 4;
  const bets = yield* asPart(betsToBring(movesOf(analysis), asked), valued, found);
  const prospects = yield* asPart(
    followStake(analysis, { start: bets * bet, bet, hands }, ceiling),
    found,
    1,
  );
  return ok({ ...prospects, risk: asked.risk });
}
