import { percent } from '../../lib/format.ts';
import { clamp, range } from '../../lib/list.ts';
import type { Size } from '../../lib/size.ts';
import type { Notice } from '../../models/model.ts';
import type { Stats } from '../../models/stats/model.ts';
import { isBlank, type Section, skippedText } from '../../models/stats/report.ts';
import { framed } from '../../ui/frame.ts';
import { inside, isCompact } from '../../ui/layout.ts';
import { centred, type Line, noticeLines, paragraph, toned } from '../../ui/line.ts';
import { SPACINGS, type Spacing, sectionLines } from './section.ts';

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

const LEAST_COLUMN = 40;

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

/** Every section's invitation in the middle of one frame, where they fit. */
function welcomeOf(sections: readonly Section[], size: Size): Column | undefined {
  const { width, height } = inside(size);
  const text = sections
    .flatMap((section) => [[], [toned('key', section.title)], ...sectionLines(section, width, 'tight')])
    .slice(1);
  if (text.length > height) return undefined;
  const top = Math.floor((height - text.length) / 2);
  const lines = range(height).map((row) => centred(text[row - top] ?? [], width));
  return { width: size.width, lines: framed('Stats', lines, size.width) };
}

function footerOf({ report, isConfirming }: Stats, notice: Notice | undefined, width: number): Line[] {
  if (isConfirming)
    return paragraph('Reset all statistics, and what the Learner knows of you?', width, 'loss');
  if (notice) return noticeLines(notice, width);
  if (report.progress < 1)
    return paragraph(`Reading your history: ${percent(report.progress, 1)}`, width, 'strong');
  const remarks = [
    isBlank(report) && 'Nothing here yet. Press Tab and play.',
    !report.isSaving && 'This visit is not being saved.',
    skippedText(report.skipped),
  ].filter(Boolean);
  return remarks.length > 0 ? paragraph(remarks.join(' '), width, 'muted') : [];
}

/** Lays the sections out in as many columns as fit. */
export function layoutOf(state: Stats, size: Size, notice?: Notice): StatsLayout {
  const footer = footerOf(state, notice, size.width - 2);
  const room = size.height - footer.length - Number(state.isConfirming);
  const welcome =
    isBlank(state.report) && !isCompact(size) && welcomeOf(state.report.sections, { ...size, height: room });
  if (welcome) return { columns: [welcome], footer, length: room, room };
  const lengthOf = (columns: readonly Column[]): number =>
    Math.max(0, ...columns.map(({ lines }) => lines.length));
  let columns: Column[] = [];
  for (const spacing of SPACINGS) {
    columns = columnsOf(state.report.sections, { ...size, height: room }, spacing, !isCompact(size));
    if (lengthOf(columns) <= room) break;
  }
  return { columns, footer, length: lengthOf(columns), room };
}
