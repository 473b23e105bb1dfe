import type { Section } from '#core/report.ts';
import type { Block } from '#core/statistics.ts';
import { at, range, sum } from '#lib/list.ts';

/** Blocks that belong together, and so stay in one column. */
export type Group = readonly Block[];

const MOST_HIGHLIGHTS = 6;

const has =
  (kind: Block['kind']) =>
  (group: Group): boolean =>
    group.some((block) => block.kind === kind);

/** About how many rows a block takes, to balance columns by. */
function weightOf(block: Block): number {
  if (block.kind === 'chart') return block.bars.length + 1;
  return block.kind === 'trend' ? 10 : block.kind === 'note' ? 2 : 1;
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

/** A section at a glance: its first few figures, then its first trend, then its first chart, as many of those as wanted, without their notes. */
export function highlightsOf(section: Section, pictures: number): Group[] {
  if (section.isEmpty) return [section.blocks];
  const groups = groupsOf(section);
  const first = (kind: Block['kind']): Group[] =>
    groups
      .filter(has(kind))
      .slice(0, 1)
      .map((group) => group.filter((block) => block.kind !== 'note'));
  const end = section.blocks.findIndex(
    ({ kind }, index) => index >= MOST_HIGHLIGHTS || (kind !== 'fact' && kind !== 'heading'),
  );
  const opening = end < 0 ? section.blocks : section.blocks.slice(0, end);
  const facts = opening.slice(0, opening.findLastIndex(({ kind }) => kind === 'fact') + 1);
  return [facts, ...[...first('trend'), ...first('chart')].slice(0, pictures)];
}

/** Longer labels than this do not fit under upright bars. */
const LONGEST_LABEL = 8;

function standsUpright(block: Block): boolean {
  return block.kind === 'chart' && block.bars.every(({ label }) => label.length <= LONGEST_LABEL);
}

/** The pictures to draw large, which are a section's first trend and first chart that can stand upright, and the rest. */
export function splitPictures(section: Section): { pictures: Group[]; rest: Group[] } {
  const groups = groupsOf(section);
  const chosen = [groups.find(has('trend')), groups.find((group) => group.some(standsUpright))];
  return {
    pictures: groups.filter((group) => chosen.includes(group)),
    rest: groups.filter((group) => !chosen.includes(group)),
  };
}

/** Groups in their order, shared among at most `count` columns of about the same height. */
export function inColumns(groups: readonly Group[], count: number): Group[][] {
  const weights = groups.map((group) => 1 + sum(group.map(weightOf)));
  const columnOf = (index: number): number =>
    index === 0
      ? 0
      : Math.floor((count * (sum(weights.slice(0, index)) + at(weights, index) / 2)) / sum(weights));
  return range(count)
    .map((column) => groups.filter((_, index) => columnOf(index) === column))
    .filter(({ length }) => length > 0);
}
