import type { Size } from '../../lib/size.ts';
import { isWon } from '../../models/guess/game.ts';
import { answerProblem, type Guessing, isFinished, isSearching, searchOf } from '../../models/guess/model.ts';
import { ANSWERS } from '../../models/guess/swapped.ts';
import type { Notice } from '../../models/model.ts';
import { inside, isCompact, withinMargins } from '../../ui/layout.ts';
import { type Line, toned } from '../../ui/line.ts';
import { answerLines, promptOf, remarkLines } from './messages.ts';
import { perfectPlayLines } from './perfect-play.ts';
import { rangeLines } from './range-bar.ts';
import { reviewWidth, type TurnTable, turnTableOf } from './turn-table.ts';

/** The Guess tab, worked out for a size. The view draws it, and the scroll keys need its room. */
export interface GuessLayout {
  readonly width: number;
  /** Above and below the row of the field or the main buttons. */
  readonly above: readonly Line[];
  readonly below: readonly Line[];
  /** The rows that the game takes, before the list of turns. */
  readonly gameHeight: number;
  readonly table: TurnTable;
  /** How many turns are in sight. */
  readonly room: number;
  /** The buttons for the next step, where there is no field. */
  readonly next: readonly string[];
  /** The rows of buttons for the hint, the range and the like. */
  readonly tools: readonly (readonly string[])[];
  /** A chart for the foot of a tall terminal. */
  readonly perfectPlay: readonly Line[];
  /** The width of the frames of the turns and the chart. The grid of numbers has any that is left. */
  readonly listWidth: number;
  /** The width of a row inside those frames. */
  readonly rowWidth: number;
}

const TOOLS = [
  ['take-back', 'restart', 'hint', 'give-up'],
  ['range', 'swap'],
];
const TALL = 30;
const TALLER = 39;
const LIST_SHARE = 0.44;
const LEAST_GRID_WIDTH = 64;

function nextStepsOf(state: Guessing): readonly string[] {
  if (isFinished(state)) return ['again'];
  if (isSearching(state)) return [];
  return answerProblem(state) ? ['take-back'] : ANSWERS;
}

function listWidthOf(max: number, { width, height }: Size): number {
  const needed = Math.max(Math.floor(width * LIST_SHARE), reviewWidth(max) + 4);
  return height >= TALL && width - needed >= LEAST_GRID_WIDTH ? needed : width;
}

/** Lays the tab out. */
export function layoutOf(state: Guessing, size: Size, notice?: Notice): GuessLayout {
  const { game, isSwapped } = state;
  const { width } = isCompact(size) ? withinMargins(size) : inside(size);
  const listWidth = listWidthOf(game.max, size);
  const rowWidth = width - (size.width - listWidth);
  const table = turnTableOf(state, rowWidth);
  const headerRows = table.header ? 1 : 0;
  const bar = !isSwapped && isWon(game) ? [] : rangeLines(searchOf(state).range, game.max, width);
  const [answer, remark] = [answerLines(state, width), remarkLines(state, notice, width)];
  // The answer to a guess follows the field; a question, or the end of a game, comes before its buttons.
  const hasField = isSearching(state);
  const [lead, reply] = hasField ? [[], answer] : [answer, []];
  const next = nextStepsOf(state);
  const toolRows = TOOLS.map((ids) => ids.filter((id) => !next.includes(id)));
  const common = { width, table, next, listWidth, rowWidth };

  if (isCompact(size)) {
    const prompt = hasField || isSwapped ? [[toned('strong', promptOf(state))]] : [];
    const above = [...prompt, ...lead];
    const below = [...(notice?.tone === 'refusal' ? [] : reply), ...remark, ...bar].slice(
      0,
      size.height - above.length - 1,
    );
    // In little room the list of turns comes first; the keys still work, and help has them to click.
    const spare = size.height - above.length - 1 - below.length - table.count - headerRows;
    const tools = spare >= TOOLS.length ? toolRows : [];
    const gameHeight = above.length + 1 + below.length + tools.length;
    const room = Math.max(0, size.height - gameHeight - headerRows);
    return { ...common, above, below, gameHeight, tools, perfectPlay: [], room };
  }
  const gap: Line[] = size.height >= TALL ? [[]] : [];
  const above = [...gap, ...lead];
  const said = [...reply, ...remark];
  const below = [
    ...gap,
    ...said,
    ...Array<Line>(Math.max(0, 3 - lead.length - said.length)).fill([]),
    ...bar,
    ...gap,
  ];
  const gameHeight = above.length + below.length + 4;
  const perfectPlay = size.height >= TALLER ? perfectPlayLines(state, rowWidth) : [];
  const room =
    size.height - gameHeight - 2 - headerRows - (perfectPlay.length > 0 ? perfectPlay.length + 2 : 0);
  return { ...common, above, below, gameHeight, tools: [toolRows.flat()], perfectPlay, room };
}
