import { sum } from '#lib/list.ts';
import type { Prospects } from './bankroll.ts';
import type { Stake } from './stake.ts';

/** The least gain, in bets, that some share of the endings do not exceed. */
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
  // The gains here are in bets. This one leaves a single bet, and any lower one is broke.
  const worstSolvent = 1 - mostLost;
  const low = Math.min(0, Math.max(worstSolvent, gainAt(prospects, 0.005)));
  const high = Math.max(1, gainAt(prospects, 0.96));
  // Each band ends on a multiple of the width, so none has both gains and losses.
  const rowsAt = (width: number): number => Math.ceil(high / width) - Math.ceil(low / width) + 2;
  const width = ROUND_WIDTHS.find((width) => rowsAt(width) <= most) ?? 1;
  const bottom = Math.ceil(low / width);
  const top = Math.ceil(high / width);
  const hasBrokeBand = chanceOfBust > 0 && (bottom - 1) * width < worstSolvent;

  const bands: Band[] = [];
  for (let band = top; band >= bottom; band--) {
    const from = Math.max(worstSolvent, (band - 1) * width + 1);
    const to = band * width;
    const isOpenAbove = band === top;
    const isOpenBelow = band === bottom && !hasBrokeBand;
    const chances = endings.subarray(
      isOpenBelow ? 0 : from + mostLost,
      isOpenAbove ? undefined : to + mostLost + 1,
    );
    bands.push({
      kind: band > 0 ? 'ahead' : 'behind',
      from: isOpenBelow ? undefined : centsAfter(stake, from),
      to: isOpenAbove ? undefined : centsAfter(stake, to),
      chance: sum([...chances]),
    });
  }
  if (hasBrokeBand) bands.push({ kind: 'broke', from: undefined, to: undefined, chance: chanceOfBust });
  return bands;
}
