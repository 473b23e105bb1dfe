import { fitColumns, tabulate } from '../../lib/columns.ts';
import { grouped, signed } from '../../lib/format.ts';
import { capitalize } from '../../lib/text.ts';
import { isWon, OUTCOME_WORDS, type Turn, turnsOf } from '../../models/guess/game.ts';
import type { Guessing } from '../../models/guess/model.ts';
import { reviewGame } from '../../models/guess/review.ts';
import { contains, rangeLabel } from '../../models/guess/search.ts';
import { answerFor, pursue } from '../../models/guess/swapped.ts';
import { type Line, toned } from '../../ui/line.ts';
import { rangeBar } from './range-bar.ts';

/** The turns of a game as rows, the oldest first. */
export interface TurnTable {
  readonly header: Line | undefined;
  readonly count: number;
  row(index: number): Line;
}

const LEAST_BAR = 10;

// Where it is narrow, the columns of a review that matter least go first.
const REVIEW_COLUMNS = [
  [0, 1, 2, 3, 4, 5],
  [1, 2, 3, 4, 5],
  [1, 3, 4, 5],
  [1, 4, 5],
];

function funnel(
  turns: readonly Turn[],
  words: (turn: Turn, index: number) => string,
  max: number,
  width: number,
): TurnTable {
  const table = tabulate(
    turns.map((turn, index) => [`${index + 1}`, grouped(turn.guess), words(turn, index)]),
    [2],
  );
  const barWidth = width - table.width - 2;
  return {
    header: undefined,
    count: turns.length,
    row(index) {
      const [[number = '', guess = '', answer = ''] = [], turn] = [table.rows[index], turns[index]];
      const bar = turn && barWidth >= LEAST_BAR ? ['  ', ...rangeBar(turn.after, max, barWidth)] : [];
      return [
        toned('muted', number),
        '  ',
        toned('strong', guess),
        '  ',
        toned(answer.includes('!') ? 'loss' : 'plain', answer),
        ...bar,
      ];
    },
  };
}

function review({ game }: Guessing, width: number): TurnTable {
  const { turns } = reviewGame(game);
  const cells = [
    ['#', 'Guess', 'Range faced', 'Best', 'Skill', 'Luck'],
    ...turns.map(({ guess, before, best, skill, luck }, index) => [
      `${index + 1}`,
      grouped(guess),
      rangeLabel(before),
      grouped(best),
      signed(skill),
      signed(luck),
    ]),
  ];
  const table = fitColumns(cells, REVIEW_COLUMNS, width);
  const [header = '', ...rows] = table.rows.map((row) => row.join(' '.repeat(Math.min(2, table.gap))));
  const barWidth = width - header.length - 2;
  return {
    header: [toned('muted', header)],
    count: turns.length,
    row(index) {
      const turn = turns[index];
      if (!turn || barWidth < LEAST_BAR) return [rows[index] ?? ''];
      const isPossible = contains(turn.before, turn.guess);
      return [
        rows[index] ?? '',
        '  ',
        ...(isPossible ? rangeBar(turn.before, game.max, barWidth) : [toned('muted', 'ruled out')]),
      ];
    },
  };
}

/** The width in which a review of any game up to `max` has all its columns. */
export function reviewWidth(max: number): number {
  const columnsBesideNumbers = 26;
  return 4 * grouped(max).length + columnsBesideNumbers;
}

/** The guesses so far, each with the range that it left; after a win, their review. */
export function turnTableOf(state: Guessing, width: number): TurnTable {
  const { game, isSwapped, answers } = state;
  if (isSwapped) {
    const { turns, conflict } = pursue(game.max, answers);
    const words = ({ outcome }: Turn, index: number): string =>
      capitalize(answerFor(outcome)) + (conflict.includes(index) ? ' !' : '');
    return funnel(turns, words, game.max, width);
  }
  return isWon(game)
    ? review(state, width)
    : funnel(turnsOf(game), ({ outcome }) => OUTCOME_WORDS[outcome], game.max, width);
}
