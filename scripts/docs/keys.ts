import { TOOLS } from '#registry.ts';
import { GLOBAL_BINDINGS } from '#shell/bindings.ts';
import { FIELD_KEYS } from '#shell/edits.ts';
import { type Binding, keyName } from '#ui/binding.ts';

const INTRODUCTION = `# Keys

<!-- Made from the bindings by "npm run docs:reference". -->

Press \`:\` for a menu of everything that you can do, and type a word to find an action in it. The menu also reaches the
actions that have no key, which are marked "menu" below. Use it too when your editor or tmux keeps a key for itself. A dialog
shows its own keys.

While you are in a text field, every letter but \`q\` is typed into it, so the actions beside a field use \`Ctrl\`. When you move
to a field, its text is selected. Type to replace the text, or press \`←\`, \`→\` or \`Backspace\` to edit it. Pasted text is never
taken for shortcuts.

You can click tabs, buttons, cards, fields, the keys on the bottom line, the menu and each key listed in help. The wheel scrolls.
Shortcuts ignore Caps Lock, and work on [several keyboard layouts](terminals.md#keyboard-and-mouse).`;

function section(title: string, rows: readonly Pick<Binding, 'keys' | 'help'>[]): string {
  const cell = (keys: readonly string[]): string =>
    keys
      .filter((key) => !key.startsWith('wheel'))
      .map((key) => `\`${keyName(key)}\``)
      .join(' ') || 'menu';
  // An action that Enter does on its own row is listed once, under the key that works anywhere.
  const distinct = new Map(rows.map((row) => [row.help, row]));
  return [
    `## ${title}`,
    '',
    '| Keys | Action |',
    '|---|---|',
    ...[...distinct.values()].map(({ keys, help }) => `| ${cell(keys)} | ${help} |`),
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
