import { grouped } from '#lib/format.ts';
import { sum } from '#lib/list.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { asPart, type Task } from '#lib/task.ts';
import { type Analysis, analyze } from './analysis.ts';
import type { Game } from './games.ts';
import type { Stake } from './stake.ts';

/** What may become of a bankroll under perfect play, which stops when a bet cannot be covered. */
export interface Prospects {
  readonly stake: Stake;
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

/**
 * Moves the chance of each sum in `now` on by a hand, into `next`. Sums count bets, and play stops at 0.
 * Those from `safe` up are pooled there.
 */
function playHand({ lines }: Analysis, now: Float64Array, next: Float64Array, safe: number): void {
  const pays = Int32Array.from(lines, (line) => line.pays);
  const chances = Float64Array.from(lines, (line) => line.probability);
  next.fill(0);
  next[0] = now[0] ?? 0;
  for (let bets = 1; bets <= safe + 1; bets++) {
    const chance = now[bets] ?? 0;
    if (chance < NEGLIGIBLE) continue;
    for (let line = 0; line < pays.length; line++) {
      const after = Math.min(safe, bets - 1 + (pays[line] ?? 0));
      next[after] = (next[after] ?? 0) + chance * (chances[line] ?? 0);
    }
  }
}

/** The chance that one bet is ever lost for good: the `r` under 1 that is the average of `r` to the power of the pay. */
function ruinOfOneBet({ lines }: Analysis): number {
  let [low, high] = [0, 1];
  while (high - low > Number.EPSILON) {
    const middle = (low + high) / 2;
    if (sum(lines.map(({ pays, probability }) => probability * middle ** pays)) > middle) low = middle;
    else high = middle;
  }
  return low;
}

/** Follows the chance of every sum from hand to hand. Nothing is sampled. */
export function* prospectsOf(game: Game, stake: Stake): Task<Result<Prospects>> {
  const analysis = yield* asPart(analyze(game), 0, 0.5);
  const { start, bet, hands } = stake;
  const edge = analysis.return - 1;
  // By Cantelli's inequality, at least nine endings in ten are within three standard deviations above the mean.
  const ceiling = Math.ceil(Math.max(0, edge * hands) + 3 * Math.sqrt(analysis.variance * hands)) + 1;
  if (ceiling > GAIN_LIMIT)
    return fail(
      `These pays could win over ${grouped(GAIN_LIMIT)} bets, too many to follow. Try fewer hands.`,
    );

  const bets = Math.floor(start / bet);
  // Money that these hands cannot reach plays no part.
  const mostLost = Math.min(bets, hands + 1);
  const top = mostLost + ceiling;
  let [now, next] = [new Float64Array(top + hands + 1), new Float64Array(top + hands + 1)];
  now[mostLost] = 1;
  let played = 0;
  for (let hand = 1; hand <= hands; hand++) {
    played += 1 - (now[0] ?? 0);
    // A hand loses one bet at most, so a sum this far above the top will still be there at the end.
    playHand(analysis, now, next, top + hands - hand);
    [now, next] = [next, now];
    yield (1 + hand / hands) / 2;
  }
  const endings = now.slice(0, top + 1);
  return ok({
    stake,
    chanceOfBust: endings[0] ?? 0,
    chanceAhead: Math.min(1, sum([...endings.subarray(mostLost + 1)])),
    expectedLoss: -edge * played * bet,
    riskOfRuin: edge > 0 ? ruinOfOneBet(analysis) ** bets : undefined,
    mostLost,
    endings,
  });
}

/** The fewest bets up that some share of the endings are at or below. */
function gainAt({ endings, mostLost }: Prospects, share: number): number {
  let below = 0;
  const index = endings.findIndex((chance) => {
    below += chance;
    return below >= share;
  });
  return index - mostLost;
}

const centsAfter = ({ start, bet }: Stake, gain: number): number => start + gain * bet;

/** The 10th, 50th and 90th percentiles of the final sum, in cents. */
export function percentilesOf(prospects: Prospects): [low: number, median: number, high: number] {
  const centsAt = (share: number): number => centsAfter(prospects.stake, gainAt(prospects, share));
  return [centsAt(0.1), centsAt(0.5), centsAt(0.9)];
}

/** A range of final sums, with its chance. */
export interface Band {
  readonly kind: 'ahead' | 'behind' | 'broke';
  /** In cents, and both included. The highest band and the lowest may be open. */
  readonly from: number | undefined;
  readonly to: number | undefined;
  readonly chance: number;
}

const ROUND_WIDTHS = [1, 10, 100, 1e3, 1e4, 1e5].flatMap((power) =>
  [1, 2, 3, 4, 5, 6, 8].map((digit) => digit * power),
);

/** All the endings in bands of one round width, the highest first. There are at most `most`, which is 3 or more. */
export function bandsOf(prospects: Prospects, most: number): Band[] {
  const { stake, endings, mostLost, chanceOfBust } = prospects;
  const floor = 1 - mostLost;
  const low = Math.min(0, Math.max(floor, gainAt(prospects, 0.005)));
  const high = Math.max(1, gainAt(prospects, 0.96));
  // Each band ends on a multiple of the width, so none has both gains and losses.
  const width =
    ROUND_WIDTHS.find((width) => Math.ceil(high / width) - Math.ceil(low / width) + 2 <= most) ?? 1;
  const [bottom, top] = [Math.ceil(low / width), Math.ceil(high / width)];
  const hasBroke = chanceOfBust > 0 && (bottom - 1) * width < floor;
  const bands: Band[] = [];
  for (let band = top; band >= bottom; band--) {
    const [from, to] = [Math.max(floor, (band - 1) * width + 1), band * width];
    const [isHighest, isLowest] = [band === top, band === bottom && !hasBroke];
    bands.push({
      kind: band > 0 ? 'ahead' : 'behind',
      from: isLowest ? undefined : centsAfter(stake, from),
      to: isHighest ? undefined : centsAfter(stake, to),
      chance: sum([
        ...endings.subarray(isLowest ? 0 : from + mostLost, isHighest ? undefined : to + mostLost + 1),
      ]),
    });
  }
  return hasBroke
    ? [...bands, { kind: 'broke', from: undefined, to: undefined, chance: chanceOfBust }]
    : bands;
}
