import { tabulate } from '../../lib/columns.ts';
import { percent } from '../../lib/format.ts';
import { at, clamp, range } from '../../lib/list.ts';
import type { Size } from '../../lib/size.ts';
import type { Notice } from '../../models/model.ts';
import type { Bar, Block } from '../../models/statistics.ts';
import type { Stats } from '../../models/stats/model.ts';
import { type Section, skippedText } from '../../models/stats/report.ts';
import { framed } from '../../ui/frame.ts';
import { isCompact } from '../../ui/layout.ts';
import { type Line, labelled, markedBar, noticeLines, paragraph, toned } from '../../ui/line.ts';

/** Sections one under another. */
export interface Column {
  readonly width: number;
  readonly lines: readonly Line[];
}

/** The Stats tab, worked out for a size. */
export interface StatsLayout {
  readonly columns: readonly Column[];
  readonly footer: readonly Line[];
  /** The lines of the longest column, and how many of them are in sight. */
  readonly length: number;
  readonly room: number;
}

const SPACINGS = ['grand', 'airy', 'spaced', 'tight'] as const;

type Spacing = (typeof SPACINGS)[number];

const LEAST_COLUMN = 40;
/** From this width, dots lead the eye from a label to its value. */
const LEADER_WIDTH = 48;

const isAiry = (spacing: Spacing): boolean => spacing === 'grand' || spacing === 'airy';

function chartLines(
  bars: readonly Bar[],
  against: string | undefined,
  width: number,
  spacing: Spacing,
): Line[] {
  const table = tabulate(
    bars.map(({ label, text }) => [label, text]),
    [0],
  );
  const top = Math.max(...bars.flatMap(({ share, reference = 0 }) => [share, reference]));
  const lines = bars.flatMap(({ share, reference }, index): Line[] => {
    const [label = '', text = ''] = at(table.rows, index);
    const drawn = markedBar(share / top, reference ? reference / top : undefined, width - table.width);
    const thickening = spacing === 'grand' ? [[' '.repeat(label.length + 1), ...drawn]] : [];
    return [[`${label} `, ...drawn, ` ${text}`], ...thickening, ...(isAiry(spacing) ? [[]] : [])];
  });
  const legend = [
    toned('accent', '█'),
    toned('muted', ' you  '),
    toned('strong', '│'),
    toned('muted', ` ${against}`),
  ];
  return against ? [...lines, legend] : lines;
}

function factLines(label: string, value: string, width: number): Line[] {
  const gap = width - label.length - value.length;
  if (width < LEADER_WIDTH || gap < 4) return labelled(label, toned('strong', value), width);
  return [[label, toned('muted', ` ${'·'.repeat(gap - 2)} `), toned('strong', value)]];
}

function blockLines(block: Block, width: number, spacing: Spacing): Line[] {
  switch (block.kind) {
    case 'fact':
      return factLines(block.label, block.value, width);
    case 'heading':
      return [...(spacing === 'tight' ? [] : [[]]), ...paragraph(block.text, width, 'muted')];
    case 'note':
      return paragraph(block.text, width);
    case 'chart':
      return chartLines(block.bars, block.against, width, spacing);
  }
}

function sectionLines({ blocks }: Section, width: number, spacing: Spacing): Line[] {
  return blocks.flatMap((block) => {
    const lines = blockLines(block, width, spacing);
    return isAiry(spacing) && block.kind !== 'chart' ? [...lines, []] : lines;
  });
}

// The last frame of a column stretches to the bottom.
function columnLines(
  sections: readonly Section[],
  { width, height }: Size,
  spacing: Spacing,
  hasFrames: boolean,
): Line[] {
  const lines: Line[] = [];
  for (const section of sections) {
    const { title } = section;
    const content = sectionLines(section, width - (hasFrames ? 4 : 2), spacing);
    const stretch =
      section === sections.at(-1) ? range(Math.max(0, height - lines.length - content.length - 2)) : [];
    const rule = [toned('strong', title), toned('muted', ` ${'─'.repeat(width - title.length - 3)}`)];
    lines.push(
      ...(hasFrames
        ? framed(title, [...content, ...stretch.map(() => [])], width)
        : [rule, ...content].map((line) => [' ', ...line])),
    );
  }
  return lines;
}

// The first section has a column to itself, and the others share the rest in turn, so none ever moves.
function columnsOf(sections: readonly Section[], size: Size, spacing: Spacing, hasFrames: boolean): Column[] {
  const count = clamp(Math.floor(size.width / LEAST_COLUMN), 1, Math.ceil(sections.length / 2));
  const columnOf = (place: number): number =>
    place === 0 || count === 1 ? 0 : 1 + ((place - 1) % (count - 1));
  return range(count).map((index) => {
    const width = Math.floor((size.width + index) / count);
    const own = sections.filter((_, place) => columnOf(place) === index);
    return { width, lines: columnLines(own, { width, height: size.height }, spacing, hasFrames) };
  });
}

function footerOf({ report, isConfirming }: Stats, notice: Notice | undefined, width: number): Line[] {
  if (isConfirming)
    return paragraph('Reset all statistics, and what the Learner knows of you?', width, 'loss');
  if (notice) return noticeLines(notice, width);
  if (report.progress < 1)
    return paragraph(`Reading your history: ${percent(report.progress, 1)}`, width, 'strong');
  const isEmpty = report.sections.every((section) => section.isEmpty);
  const remarks = [
    isEmpty && 'Nothing here yet. Press Tab and play.',
    !report.isSaving && 'This visit is not being saved.',
    skippedText(report.skipped),
  ].filter(Boolean);
  return remarks.length > 0 ? paragraph(remarks.join(' '), width, 'muted') : [];
}

/** Lays the sections out in as many columns as fit. */
export function layoutOf(state: Stats, size: Size, notice?: Notice): StatsLayout {
  const footer = footerOf(state, notice, size.width - 2);
  const room = size.height - footer.length - Number(state.isConfirming);
  const lengthOf = (columns: readonly Column[]): number =>
    Math.max(0, ...columns.map(({ lines }) => lines.length));
  let columns: Column[] = [];
  for (const spacing of SPACINGS) {
    columns = columnsOf(state.report.sections, { ...size, height: room }, spacing, !isCompact(size));
    if (lengthOf(columns) <= room) break;
  }
  return { columns, footer, length: lengthOf(columns), room };
}
