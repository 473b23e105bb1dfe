import type { Trend } from '#core/statistics.ts';
import { grouped, percent } from '#lib/format.ts';
import { range, sum } from '#lib/list.ts';
import { SIGNIFICANCE } from '#lib/sign-test.ts';
import { choose } from './poker/choose.ts';
import type { GameTally } from './tally.ts';

/** The fair deals that it takes to draw a trend. With fewer, the curve would show little but luck. */
export const TREND_FROM = 100;

/** The fair deals that it takes to compare the earlier half with the later. */
const PROGRESS_FROM = 10;

/** The most hands that one point of the trend is an average of. */
const LONGEST_SPAN = 50;

const POINT_LIMIT = 80;

/** The best holds in the earlier and in the later half of the latest fair deals. */
export interface Progress {
  /** The hands in each half. */
  readonly hands: number;
  readonly earlier: number;
  readonly later: number;
  /** `steady` covers any change that luck could explain. */
  readonly direction: keyof typeof OPENINGS;
}

const bestIn = (results: string): number => results.replaceAll('0', '').length;

/** Fisher's exact test: how often chance alone shares the best holds between two equal halves this unevenly. */
function chanceOfSplit(hands: number, earlier: number, later: number): number {
  const both = earlier + later;
  const tail = range(Math.min(earlier, later) + 1).map(
    (fewer) => choose(hands, fewer) * choose(hands, both - fewer),
  );
  return (2 * sum(tail)) / choose(2 * hands, both);
}

/** Whether practice is improving, once there are enough fair deals to ask. */
export function progressOf({ recent }: GameTally): Progress | undefined {
  if (recent.length < PROGRESS_FROM) return undefined;
  const hands = Math.floor(recent.length / 2);
  const earlier = bestIn(recent.slice(-2 * hands, -hands));
  const later = bestIn(recent.slice(-hands));
  const change = later > earlier ? 'improving' : 'slipping';
  const direction = chanceOfSplit(hands, earlier, later) < SIGNIFICANCE ? change : 'steady';
  return { hands, earlier, later, direction };
}

const OPENINGS = {
  improving: 'You are improving',
  slipping: 'You are slipping',
  steady: 'No change beyond luck',
};

/** The running share of best holds in the latest fair deals of the game with some title, beside perfect play. */
export function trendOf(tally: GameTally, title: string): Trend | undefined {
  const progress = progressOf(tally);
  const { recent, fair } = tally;
  if (!progress || recent.length < TREND_FROM) return undefined;
  const { hands, earlier, later, direction } = progress;
  const span = Math.min(Math.floor(recent.length / 4), LONGEST_SPAN);
  const steps = recent.length - span;
  const points = Math.min(POINT_LIMIT, steps + 1);
  const ends = range(points).map((point) => span + Math.round((point * steps) / (points - 1)));
  return {
    label: `% best of the last ${span}`,
    axis: 'Hand',
    positions: ends.map((end) => fair.hands - recent.length + end),
    values: ends.map((end) => (100 * bestIn(recent.slice(end - span, end))) / span),
    reference: { label: 'perfect play', value: 100 },
    text:
      `${OPENINGS[direction]}: ${percent(later, hands)} best holds in your last ${grouped(hands)} fair deals of ${title}, ` +
      `and ${percent(earlier, hands)} in the ${grouped(hands)} before.`,
  };
}
