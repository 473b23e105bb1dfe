import { type Bar, type Block, fact, type Statistics, type Trend } from '#core/statistics.ts';
import { grouped } from '#lib/format.ts';
import { sum } from '#lib/list.ts';
import type { SavedGuess } from './saved.ts';
import { contains, DEFAULT_MAX, expectedGuesses, lengthBands, rangeLabel, worstCase } from './search.ts';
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

// The last bar gathers every game that is longer than perfect play needs.
function histogramOf({ max, won, histogram }: RangeFigures): Bar[] {
  const last = worstCase(max) + 1;
  return lengthBands(max, last).map(({ lengths, share }) => {
    const games = sum(
      Object.entries(histogram).map(([guesses, count]) =>
        contains(lengths, Math.min(last, Number(guesses))) ? count : 0,
      ),
    );
    const label = lengths.high === last ? `${last}+` : rangeLabel(lengths);
    return { label, share: games / won, reference: share, text: grouped(games) };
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

function rangeBlocks(figures: RangeFigures, isOnlyRange: boolean): Block[] {
  const { max, games, won, gaveUp, hints, best, average, perfectAverage, recent } = figures;
  const blocks = [fact(`Games, 1 to ${grouped(max)}`, grouped(games))];
  if (gaveUp > 0) blocks.push(fact('Given up', grouped(gaveUp)));
  if (hints > 0) blocks.push(fact('Hints taken', grouped(hints)));
  if (best === null || average === null) return blocks;
  const trend = trendOf(recent, won, perfectAverage);
  // A picture can stand apart from its figures, so among several ranges it names its own.
  const heading = (text: string): Block => ({
    kind: 'heading',
    text: isOnlyRange ? text : `${text}, 1 to ${grouped(max)}`,
  });
  return [
    ...blocks,
    fact('Best', grouped(best)),
    fact('Average', `${average.toFixed(2)} (perfect ${perfectAverage.toFixed(2)})`),
    heading('Wins by number of guesses'),
    { kind: 'chart', bars: histogramOf(figures), against: 'perfect play' },
    ...(trend ? [heading('Latest wins'), { kind: 'trend', trend } as const] : []),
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
    figuresOf(tally)
      .sort((a, b) => b.won - a.won)
      .flatMap((figures, index, { length }) => [
        ...(index > 0 ? [{ kind: 'note', text: '' } as const] : []),
        ...rangeBlocks(figures, length === 1),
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
