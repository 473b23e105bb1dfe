import { tabulate } from '../../lib/columns.ts';
import { at } from '../../lib/list.ts';
import type { Bar, Block } from '../../models/statistics.ts';
import type { Section } from '../../models/stats/report.ts';
import { type Line, labelled, markedBar, paragraph, toned } from '../../ui/line.ts';

/** How loosely a section can be set, the loosest first. */
export const SPACINGS = ['grand', 'airy', 'spaced', 'tight'] as const;

/** How loosely a section is set. */
export type Spacing = (typeof SPACINGS)[number];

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
    case 'trend':
      return paragraph(block.trend.text, width);
    case 'chart':
      return chartLines(block.bars, block.against, width, spacing);
  }
}

/** A section's blocks as rows of a width. */
export function sectionLines({ blocks }: Section, width: number, spacing: Spacing): Line[] {
  return blocks.flatMap((block) => {
    const lines = blockLines(block, width, spacing);
    return isAiry(spacing) && block.kind !== 'chart' ? [...lines, []] : lines;
  });
}
