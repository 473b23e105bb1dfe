import { TOOLS } from '#registry.ts';
import { GLOBAL_BINDINGS } from '#shell/bindings.ts';
import { FIELD_KEYS } from '#shell/edits.ts';
import { type Binding, keyName } from '#ui/binding.ts';

const INTRODUCTION = `# Keys

<!-- Made from the bindings by "npm run docs:keys". -->

Press \`:\` for a menu of everything that can be done, and type to filter it. It also reaches whatever has no key, and
whatever key your editor keeps for itself. A dialog shows its own keys.

While a text field has the focus, every letter but \`q\` is text, so the tools beside a field take Ctrl. A field that you
arrive in has its text selected: typing replaces it, and an arrow or Backspace edits it. A paste is always text.

Tabs, buttons, cards, fields, the key bar, the menu and each key listed in help can be clicked. The wheel scrolls.
Shortcuts ignore Caps Lock, and work on [several keyboard layouts](terminals.md).`;

function section(title: string, rows: readonly Pick<Binding, 'keys' | 'help'>[]): string {
  const cell = (keys: readonly string[]): string =>
    keys
      .filter((key) => !key.startsWith('wheel'))
      .map((key) => `\`${keyName(key)}\``)
      .join(' ') || 'menu';
  return [
    `## ${title}`,
    '',
    '| Keys | Action |',
    '|---|---|',
    ...rows.map(({ keys, help }) => `| ${cell(keys)} | ${help} |`),
  ].join('\n');
}

/** The manual's page of keys. */
export async function keysPage(): Promise<string> {
  const sections = [
    section('Everywhere', Object.values(GLOBAL_BINDINGS)),
    section('In a text field', FIELD_KEYS),
  ];
  for (const { title, loadTab } of TOOLS)
    sections.push(section(title, Object.values((await loadTab()).tab.bindings)));
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`;
}
