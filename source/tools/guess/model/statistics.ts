import { type Bar, type Block, fact, type Statistics, type Trend } from '#core/statistics.ts';
import { grouped } from '#lib/format.ts';
import { range, sum } from '#lib/list.ts';
import type { SavedGuess } from './saved.ts';
import { DEFAULT_MAX, expectedGuesses, perfectShare, worstCase } from './search.ts';
import { countGame, type GuessTally, guessTable } from './tally.ts';

interface RangeFigures {
  readonly max: number;
  readonly games: number;
  readonly won: number;
  readonly gaveUp: number;
  readonly hints: number;
  readonly best: number | null;
  readonly average: number | null;
  readonly perfectAverage: number;
  readonly histogram: Record<string, number>;
  readonly recent: readonly number[];
}

const MOST_BARS = 7;

function figuresOf(tally: GuessTally): RangeFigures[] {
  const figures = Object.entries(tally.ranges).map(([max, { gaveUp, hints, wins, recent }]) => {
    const won = sum(Object.values(wins));
    const guesses = sum(Object.entries(wins).map(([length, games]) => Number(length) * games));
    return {
      max: Number(max),
      games: won + gaveUp,
      won,
      gaveUp,
      hints,
      best: won === 0 ? null : Math.min(...Object.keys(wins).map(Number)),
      average: won === 0 ? null : guesses / won,
      perfectAverage: expectedGuesses(Number(max)),
      histogram: wins,
      recent: [...recent],
    };
  });
  return figures.sort((a, b) => Number(b.max === DEFAULT_MAX) - Number(a.max === DEFAULT_MAX));
}

// The outer bars gather the lucky short games and everything longer than perfect play needs.
function histogramOf({ max, won, histogram }: RangeFigures): Bar[] {
  const last = worstCase(max) + 1;
  const first = Math.max(1, last - MOST_BARS + 1);
  return range(last - first + 1).map((index) => {
    const length = first + index;
    const isInBar = (guesses: number): boolean => Math.min(last, Math.max(first, guesses)) === length;
    const games = sum(
      Object.entries(histogram).map(([guesses, count]) => (isInBar(Number(guesses)) ? count : 0)),
    );
    const reference = sum(
      range(last).map((before) => (isInBar(before + 1) ? perfectShare(max, before + 1) : 0)),
    );
    const label =
      length === last ? `${length}+` : length === first && first > 1 ? `1–${length}` : `${length}`;
    return { label, share: games / won, reference, text: grouped(games) };
  });
}

/** The fewest wins that make a line worth drawing. */
const FEWEST_WINS = 3;

/** The fewest wins on each side of a comparison between the latest and those before. */
const FEWEST_COMPARED = 5;

function averageText(lengths: readonly number[]): string {
  return (sum(lengths) / lengths.length).toFixed(2);
}

function trendText(recent: readonly number[], perfectAverage: number): string {
  const half = Math.floor(recent.length / 2);
  const latest = half < FEWEST_COMPARED ? recent : recent.slice(-half);
  const before =
    latest === recent ? '' : `, and the ${half} before took ${averageText(recent.slice(-2 * half, -half))}`;
  return `Your last ${latest.length} wins took ${averageText(latest)} guesses on average${before}. Perfect play takes ${perfectAverage.toFixed(2)}.`;
}

/** The guesses that the latest of `won` wins took, beside perfect play. A range with too few wins has no trend. */
function trendOf(recent: readonly number[], won: number, perfectAverage: number): Trend | undefined {
  if (recent.length < FEWEST_WINS) return undefined;
  return {
    label: 'your guesses',
    axis: 'Win',
    positions: recent.map((_, index) => won - recent.length + index + 1),
    values: recent,
    reference: { label: 'perfect play', value: perfectAverage },
    text: trendText(recent, perfectAverage),
  };
}

function rangeBlocks(figures: RangeFigures): Block[] {
  const { max, games, won, gaveUp, hints, best, average, perfectAverage, recent } = figures;
  const blocks = [fact(`Games, 1 to ${grouped(max)}`, grouped(games))];
  if (gaveUp > 0) blocks.push(fact('Given up', grouped(gaveUp)));
  if (hints > 0) blocks.push(fact('Hints taken', grouped(hints)));
  if (best === null || average === null) return blocks;
  const trend = trendOf(recent, won, perfectAverage);
  return [
    ...blocks,
    fact('Best', grouped(best)),
    fact('Average', `${average.toFixed(2)} (perfect ${perfectAverage.toFixed(2)})`),
    { kind: 'heading', text: 'Wins by number of guesses' },
    { kind: 'chart', bars: histogramOf(figures), against: 'perfect play' },
    ...(trend ? [{ kind: 'trend', trend } as const] : []),
  ];
}

/** The Guess section of Stats. */
export const guessStatistics: Statistics<SavedGuess, GuessTally> = {
  title: 'Guess',
  invitation: 'Find a number to compare your searches with perfect play.',
  empty: () => ({ ranges: {}, ended: [] }),
  // A game that ended before a reset must not count after it, in a copy that still has it open.
  afterReset: ({ ended }) => ({ ranges: {}, ended }),
  count: countGame,
  table: guessTable,
  blocks: (tally) =>
    figuresOf(tally).flatMap((figures, index) => [
      ...(index > 0 ? [{ kind: 'note', text: '' } as const] : []),
      ...rangeBlocks(figures),
    ]),
  json(tally) {
    const ranges = figuresOf(tally);
    const usual = ranges.find(({ max }) => max === DEFAULT_MAX);
    return {
      games: sum(ranges.map(({ games }) => games)),
      best: usual?.best ?? null,
      average: usual?.average ?? null,
      ranges,
    };
  },
};
