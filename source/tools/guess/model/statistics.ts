import {
  type Bar,
  type Block,
  fact,
  type ResultTable,
  type Statistics,
  type Trend,
} from '#core/statistics.ts';
import { grouped } from '#lib/format.ts';
import { sum } from '#lib/list.ts';
import { reviewGame } from './review.ts';
import { restoreGame, type SavedGuess } from './saved.ts';
import { contains, DEFAULT_MAX, expectedGuesses, lengthBands, rangeLabel, worstCase } from './search.ts';

/** The games of one range, summed up. */
interface RangeTally {
  gaveUp: number;
  hints: number;
  /** How many games were won in each number of guesses. */
  readonly wins: Record<string, number>;
  /** The guesses that each of the latest wins took, oldest first. */
  readonly recent: number[];
}

/** A lifetime of guessing. */
export interface GuessTally {
  /** By the top of the range. */
  readonly ranges: Record<string, RangeTally>;
  /** The ids of the latest games to end. Two copies of Parlor can resume one game, and both finish it. */
  readonly ended: string[];
}

/** How many of a range's latest wins its trend shows. */
const RECENT_WINS = 40;

const REMEMBERED_GAMES = 1000;

function pushKeeping<Item>(items: Item[], item: Item, most: number): void {
  items.push(item);
  if (items.length > most) items.shift();
}

/** Whether a record ends a game that has not been counted. */
function isNewResult({ game, ended }: SavedGuess, tally: GuessTally): boolean {
  return ended === true && (game.id === undefined || !tally.ended.includes(game.id));
}

function countGame(tally: GuessTally, record: SavedGuess): void {
  if (!isNewResult(record, tally)) return;
  const { id, max, guesses, hints, gaveUp } = record.game;
  if (id !== undefined) pushKeeping(tally.ended, id, REMEMBERED_GAMES);
  const counts = tally.ranges[max] ?? { gaveUp: 0, hints: 0, wins: {}, recent: [] };
  tally.ranges[max] = counts;
  counts.hints += hints.length;
  if (gaveUp) counts.gaveUp += 1;
  else {
    counts.wins[guesses.length] = (counts.wins[guesses.length] ?? 0) + 1;
    pushKeeping(counts.recent, guesses.length, RECENT_WINS);
  }
}

/** Finished games, a row each. A game that was given up has no skill or luck. */
const guessTable: ResultTable<SavedGuess, GuessTally> = {
  name: 'guess',
  columns: ['max', 'secret', 'result', 'guesses', 'hints', 'perfect_average', 'skill', 'luck'],
  row(record, tally) {
    if (!isNewResult(record, tally)) return undefined;
    const { max, secret, gaveUp, guesses, hints } = record.game;
    const { par, skill, luck } = reviewGame(restoreGame(record.game));
    const rounded = (figure: number): number => Number(figure.toFixed(3));
    const review = gaveUp ? ['', ''] : [skill, luck].map(rounded);
    return [max, secret, gaveUp ? 'gave up' : 'won', guesses.length, hints.length, rounded(par), ...review];
  },
};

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

/** The guesses that the latest wins took, beside perfect play. */
function trendOf({ recent, won, perfectAverage }: RangeFigures): Trend {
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
  const { max, games, won, gaveUp, hints, best, average, perfectAverage } = figures;
  const blocks = [fact(`Games, 1 to ${grouped(max)}`, grouped(games))];
  if (gaveUp > 0) blocks.push(fact('Given up', grouped(gaveUp)));
  if (hints > 0) blocks.push(fact('Hints taken', grouped(hints)));
  if (best === null || average === null) return blocks;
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
    ...(won < FEWEST_WINS
      ? []
      : [heading('Latest wins'), { kind: 'trend', trend: trendOf(figures) } as const]),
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
