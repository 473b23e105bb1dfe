import { percent } from '../../lib/format.ts';
import { at, clamp, range } from '../../lib/list.ts';
import type { Size } from '../../lib/size.ts';
import type { Notice } from '../../models/model.ts';
import type { Bar, Block } from '../../models/statistics.ts';
import type { Stats } from '../../models/stats/model.ts';
import { type Section, skippedText } from '../../models/stats/report.ts';
import { isCompact } from '../../ui/layout.ts';
import { type Line, labelled, markedBar, noticeLines, paragraph, tabulate, toned } from '../../ui/line.ts';

/** Sections one under another. The first gives the column its title. */
export interface Column {
  readonly title: string;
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

const SPACINGS = ['airy', 'spaced', 'tight'] as const;

type Spacing = (typeof SPACINGS)[number];

const LEAST_COLUMN = 40;

function chartLines(bars: readonly Bar[], against: string | undefined, width: number): Line[] {
  const table = tabulate(
    bars.map(({ label, text }) => [label, text]),
    [0],
  );
  const top = Math.max(...bars.flatMap(({ share, reference = 0 }) => [share, reference]));
  const lines = bars.map(({ share, reference }, index): Line => {
    const [label = '', text = ''] = at(table.rows, index);
    const mark = reference === undefined ? undefined : reference / top;
    return [`${label} `, ...markedBar(share / top, mark, width - table.width), ` ${text}`];
  });
  return against
    ? [
        ...lines,
        [toned('accent', '█'), toned('muted', ' you  '), toned('strong', '│'), toned('muted', ` ${against}`)],
      ]
    : lines;
}

function blockLines(block: Block, width: number, spacing: Spacing): Line[] {
  switch (block.kind) {
    case 'fact':
      return labelled(block.label, toned('strong', block.value), width);
    case 'heading':
      return [...(spacing === 'tight' ? [] : [[]]), ...paragraph(block.text, width, 'muted')];
    case 'note':
      return paragraph(block.text, width);
    case 'chart':
      return chartLines(block.bars, block.against, width);
  }
}

function titleLine(title: string, width: number): Line {
  return [toned('strong', title), toned('muted', ` ${'─'.repeat(width - title.length - 1)}`)];
}

// Each section goes to the column that is shortest so far.
function columnsOf(sections: readonly Section[], size: Size, spacing: Spacing): Column[] {
  const count = clamp(Math.floor(size.width / LEAST_COLUMN), 1, Math.ceil(sections.length / 2));
  const columns = range(count).map((index) => ({
    title: '',
    width: Math.floor((size.width + index) / count),
    lines: [] as Line[],
  }));
  for (const { title, blocks } of sections) {
    const column = columns.reduce((shortest, next) =>
      next.lines.length < shortest.lines.length ? next : shortest,
    );
    const width = column.width - (isCompact(size) ? 2 : 4);
    if (column.title !== '') column.lines.push([], titleLine(title, width));
    else if (isCompact(size)) column.lines.push(titleLine(title, width));
    column.title ||= title;
    for (const block of blocks) {
      const lines = blockLines(block, width, spacing);
      const spread = block.kind === 'chart' ? lines.flatMap((line) => [line, []]) : [...lines, []];
      column.lines.push(...(spacing === 'airy' ? spread : lines));
    }
  }
  return columns;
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
  const room = size.height - footer.length - Number(state.isConfirming) - (isCompact(size) ? 0 : 2);
  const lengthOf = (columns: readonly Column[]): number =>
    Math.max(0, ...columns.map(({ lines }) => lines.length));
  const layouts = SPACINGS.map((spacing) => columnsOf(state.report.sections, size, spacing));
  const columns = layouts.find((layout) => lengthOf(layout) <= room) ?? at(layouts, layouts.length - 1);
  return { columns, footer, length: lengthOf(columns), room };
}
