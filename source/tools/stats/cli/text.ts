import type { Section } from '#core/report.ts';
import type { Block } from '#core/statistics.ts';
import { percent } from '#lib/format.ts';

function blockLines(block: Block): string[] {
  switch (block.kind) {
    case 'fact':
      return [`${block.label}: ${block.value}`];
    case 'heading':
      return [block.text.endsWith('?') ? block.text : `${block.text}:`];
    case 'note':
      return [block.text];
    case 'trend':
      return [block.trend.text];
    case 'chart':
      return block.bars.map(({ label, text, share, reference }) => {
        const comparison =
          reference === undefined ? '' : ` (${percent(share, 1)}; ${block.against} ${percent(reference, 1)})`;
        return `  ${label}: ${text}${comparison}`;
      });
  }
}

/** Sections of Stats as lines of text, each under its title. */
export function sectionsText(sections: readonly Section[]): string {
  return sections
    .map(({ title, blocks }) => [title, ...blocks.flatMap(blockLines)].join('\n  '))
    .join('\n\n');
}

/** The same for a person, with words in place of initials and of the dashes that a screen reader passes over. */
export function spokenSections(sections: readonly Section[]): string {
  const inWords = (block: Block): Block =>
    block.kind === 'fact' ? { ...block, value: block.spoken ?? block.value } : block;
  const spoken = sections.map((section) => ({ ...section, blocks: section.blocks.map(inWords) }));
  return sectionsText(spoken).replace(/(?<=\d)–(?=\d)/g, ' to ');
}
