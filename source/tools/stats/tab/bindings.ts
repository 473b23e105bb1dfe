import { isBlank, type Report, resetProblem } from '#core/report.ts';
import { cycle, range } from '#lib/list.ts';
import { stepsOf } from '#ui/scrolling.ts';
import { resetDialog } from './reset.tsx';
import type { StatsBinding } from './screen.ts';

/** The name of each page. */
export function pageTitles({ sections }: Report): string[] {
  return ['Overview', ...sections.map(({ title }) => title)];
}

/** The keys of Stats. */
export const bindings = {
  turn: {
    keys: ['right', 'left'],
    keysLabel: '←→',
    label: 'Details',
    help: "see one tool's details",
    isHinted: true,
    when: ({ lifetime }) => !isBlank(lifetime()),
    intent: ({ screen, lifetime }, key) => ({
      screen: { page: cycle(range(pageTitles(lifetime()).length), screen.page, stepsOf(key)) },
    }),
    choices: ({ screen, lifetime }) =>
      pageTitles(lifetime()).map((label, page) => ({
        label,
        isCurrent: page === screen.page,
        intent: { screen: { page } },
      })),
  },
  back: {
    keys: ['escape'],
    label: 'Overview',
    help: 'back to the overview',
    when: ({ screen }) => screen.page > 0,
    intent: () => ({ screen: { page: 0 } }),
  },
  reset: {
    keys: ['r'],
    label: 'Reset',
    help: 'reset; it asks first',
    isHinted: true,
    blocked: ({ lifetime }) => resetProblem(lifetime()),
    intent: () => ({ opens: resetDialog }),
  },
} satisfies Record<string, StatsBinding>;
