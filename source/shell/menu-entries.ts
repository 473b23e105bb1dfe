import { capitalize, normalizeWords } from '#lib/text.ts';
import { type Control, keysLabelOf } from '#ui/binding.ts';
import type { OverlayState, ShellIntent } from './state.ts';

/** One row of the menu. */
export interface MenuEntry {
  readonly label: string;
  /** Its key, or for a choice a few words about it. */
  readonly aside: string;
  /** Other words that the filter finds it by. */
  readonly alias?: string;
  readonly isChoice?: boolean;
  readonly isCurrent?: boolean | undefined;
  readonly problem?: string | undefined;
  readonly intent: ShellIntent;
}

function choiceEntries({ binding, choices, problem }: Control, prefix = ''): MenuEntry[] {
  if (!binding.choices || problem) return [];
  return choices().map(({ label, note = '', isCurrent, run }) => ({
    label: prefix + label,
    aside: prefix ? '' : note,
    isChoice: true,
    isCurrent,
    intent: { type: 'close-and-run', run },
  }));
}

function controlEntry({ binding, problem, click }: Control): MenuEntry {
  return {
    label: capitalize(binding.help) + (binding.choices ? '…' : ''),
    aside: keysLabelOf(binding),
    alias: binding.label,
    problem,
    intent: problem
      ? { type: 'notify', notice: { tone: 'refusal', text: problem } }
      : { type: 'close-and-run', run: click },
  };
}

function allEntries({ shell, localControls, globalControls }: OverlayState): MenuEntry[] {
  const { choosing, filter } = shell.menu;
  if (choosing)
    return localControls
      .filter(({ binding }) => binding === choosing)
      .flatMap((control) => choiceEntries(control));
  const isListed = ({ binding }: Control): boolean => !binding.isNavigation;
  const local = localControls.filter(isListed);
  const tabs = shell.tools.filter((tool) => tool !== shell.active);
  return [
    ...local.map(controlEntry),
    // Typing finds a choice without opening its list first.
    ...(filter.trim()
      ? local.flatMap((control) => choiceEntries(control, `${control.binding.label}: `))
      : []),
    ...tabs.map(
      (tool): MenuEntry => ({ label: `Go to ${tool.title}`, aside: 'Tab', intent: { type: 'show', tool } }),
    ),
    ...globalControls.filter(isListed).map(controlEntry),
  ];
}

function searchable(text: string): string {
  return normalizeWords(text).replace(/(?<=\d),(?=\d)/g, '');
}

/** The rows that hold every word of the filter. Those in which its words start words come first. */
export function menuEntries(state: OverlayState): MenuEntry[] {
  const words = searchable(state.shell.menu.filter).split(' ');
  const rankOf = ({ label, alias = '', aside }: MenuEntry): number => {
    const text = ` ${searchable(`${label} ${alias} ${aside}`)} `;
    return [(word: string) => ` ${word} `, (word: string) => ` ${word}`, String].findIndex((pattern) =>
      words.every((word) => word === '' || text.includes(pattern(word))),
    );
  };
  return allEntries(state)
    .map((entry) => ({ entry, rank: rankOf(entry) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}
