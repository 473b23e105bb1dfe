import type { Trend } from '#core/statistics.ts';
import { sum } from '#lib/list.ts';

/** The fewest wins that make a line worth drawing. */
const FEWEST_WINS = 3;

/** The fewest wins on each side of a comparison between the latest and those before. */
const FEWEST_COMPARED = 5;

function average(lengths: readonly number[]): string {
  return (sum(lengths) / lengths.length).toFixed(2);
}

function describe(recent: readonly number[], perfectAverage: number): string {
  const half = Math.floor(recent.length / 2);
  const latest = half < FEWEST_COMPARED ? recent : recent.slice(-half);
  const before =
    latest === recent ? '' : `, and the ${half} before took ${average(recent.slice(-2 * half, -half))}`;
  return `Your last ${latest.length} wins took ${average(latest)} guesses on average${before}. Perfect play takes ${perfectAverage.toFixed(2)}.`;
}

/** The guesses that the latest of `won` wins took, beside perfect play. A range with too few wins has no trend. */
export function trendOf(recent: readonly number[], won: number, perfectAverage: number): Trend | undefined {
  if (recent.length < FEWEST_WINS) return undefined;
  return {
    label: 'your guesses',
    axis: 'Win',
    positions: recent.map((_, index) => won - recent.length + index + 1),
    values: recent,
    reference: { label: 'perfect play', value: perfectAverage },
    text: describe(recent, perfectAverage),
  };
}
