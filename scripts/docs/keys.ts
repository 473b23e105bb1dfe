import { TOOLS } from '#registry.ts';
import { GLOBAL_BINDINGS } from '#shell/bindings.ts';
import { FIELD_KEYS } from '#shell/edits.ts';
import { type Binding, keyName } from '#ui/binding.ts';

const INTRODUCTION = `# Keys

<!-- Made from the bindings by "npm run docs:reference". -->

Press \`:\` for a menu of everything that you can do, and type a word to find an action in it. Some actions have no key, and
the tables below mark them "menu". You can also use the menu if your editor or tmux intercepts one of Parlor's keys. The keys
of a dialog are shown in the dialog itself, and are not listed here.

In a text field, \`q\` still quits Parlor, but all other letters are typed into the field. Shortcuts on a screen with a text
field therefore use \`Ctrl\`. When you move to a field, its text is selected. Type to replace the text, or press \`←\`, \`→\` or
\`Backspace\` to edit it. Parlor never treats pasted text as shortcut keys.

You can click tabs, buttons, cards, fields and menu items. You can also click any shortcut that is shown on the bottom line of
the screen or in the help. The mouse wheel scrolls.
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
