import type { Section } from '#core/report.ts';
import type { Block } from '#core/statistics.ts';
import { at, range, sum } from '#lib/list.ts';

/** Blocks that belong together, and so stay in one column. */
export type Group = readonly Block[];

const MOST_HIGHLIGHTS = 6;

/** The rows of a group that is one figure, with the blank row after it. */
const LONE_FIGURE_WEIGHT = 2;

/** Whether a group has a chart or a trend. */
export function hasPicture(group: Group): boolean {
  return group.some(({ kind }) => kind === 'chart' || kind === 'trend');
}

/** About how many rows a block takes, to balance columns by. */
function weightOf(block: Block): number {
  switch (block.kind) {
    case 'chart':
      return block.bars.length + 1;
    case 'trend':
      return 10;
    case 'note':
      return 2;
    default:
      return 1;
  }
}

/** A section in groups. A heading starts one, and so does a trend that has no heading, or an empty note. */
export function groupsOf({ blocks }: Section): Group[] {
  const groups: Block[][] = [];
  blocks.forEach((block, index) => {
    const isBreak = block.kind === 'note' && block.text === '';
    const isStart =
      block.kind === 'heading' || (block.kind === 'trend' && blocks[index - 1]?.kind !== 'heading');
    if (index === 0 || isBreak || isStart) groups.push([]);
    if (!isBreak) groups.at(-1)?.push(block);
  });
  return groups.filter((group) => group.length > 0);
}

/** A section at a glance: its first few figures, and then as many pictures as wanted, trends first. */
export function highlightsOf(section: Section, count: number): Group[] {
  if (section.isEmpty) return [section.blocks];
  const groups = groupsOf(section).map((group) => group.filter(({ kind }) => kind !== 'note'));
  const opening = section.blocks.slice(0, MOST_HIGHLIGHTS);
  const firstOther = opening.findIndex(({ kind }) => kind !== 'fact' && kind !== 'heading');
  const figures = firstOther < 0 ? opening : opening.slice(0, firstOther);
  // A heading is left out with the picture that it names.
  const last = figures.findLastIndex(({ kind }) => kind === 'fact');
  const pictures = ['trend', 'chart'].flatMap((kind) =>
    groups.filter((group) => group.some((block) => block.kind === kind)).slice(0, 1),
  );
  return [opening.slice(0, last + 1), ...pictures.slice(0, count)];
}

/** Groups in their order, shared among at most `count` columns of about the same height. */
export function inColumns(groups: readonly Group[], count: number): Group[][] {
  const weights = groups.map((group) => 1 + sum(group.map(weightOf)));
  const columnOf = (index: number): number => {
    const above = sum(weights.slice(0, index));
    // A single figure would look lost in a column of its own.
    if (above <= LONE_FIGURE_WEIGHT) return 0;
    const middle = above + at(weights, index) / 2;
    return Math.floor((count * middle) / sum(weights));
  };
  return range(count)
    .map((column) => groups.filter((_, index) => columnOf(index) === column))
    .filter(({ length }) => length > 0);
}
