import { CLEAR_FIELD, SHELL_BINDINGS } from '../../source/shell/bindings.ts';
import { FIELD_KEYS } from '../../source/shell/strokes.ts';
import { keyName } from '../../source/ui/controls.ts';
import type { Binding, Tab } from '../../source/ui/tab.ts';

const INTRODUCTION = `# Keys

<!-- Made from the bindings by "npm run docs:keys". -->

Shortcuts ignore Caps Lock and work on a Cyrillic layout. While a text field has the focus, every letter but \`q\` is
text, so the tools beside a field take Ctrl. A paste is always text.

Tabs, buttons, cards, fields, the key bar and each key listed in help can be clicked. The wheel scrolls.`;

function section(title: string, rows: readonly Pick<Binding, 'keys' | 'help'>[]): string {
  const cell = (keys: readonly string[]): string =>
    keys
      .filter((key) => !key.startsWith('wheel'))
      .map((key) => `\`${keyName(key)}\``)
      .join(' ');
  return [
    `## ${title}`,
    '',
    '| Keys | Action |',
    '|---|---|',
    ...rows.map(({ keys, help }) => `| ${cell(keys)} | ${help} |`),
  ].join('\n');
}

/** The manual's page of keys. */
export function keysPage(tabs: readonly Tab[]): string {
  const sections = [
    section('Everywhere', SHELL_BINDINGS),
    section('In a text field', [...FIELD_KEYS, CLEAR_FIELD]),
    ...tabs.map(({ title, bindings }) => section(title, bindings)),
  ];
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`;
}
