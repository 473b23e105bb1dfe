import { isBlank, type Report, resetProblem } from '#core/report.ts';
import { cycle, range } from '#lib/list.ts';
import { confirmation } from '#ui/confirmation.tsx';
import { stepsOf } from '#ui/scrolling.ts';
import type { TabBinding, TabLayer } from '#ui/tab.ts';
import { RESET_QUESTION } from '../model/rules.ts';

/** What the Stats tab shows. It has no model: its figures come from the journal. */
export interface StatsScreen {
  /** The overview is 0, and each section's own page follows. */
  readonly page: number;
}

/** Asks before the statistics are reset. */
const resetDialog: TabLayer<undefined, never, StatsScreen> = confirmation({
  title: 'Reset',
  question: RESET_QUESTION,
  yes: 'Yes, reset',
  no: 'No, keep',
  intent: { screen: { page: 0 }, resetsStatistics: true },
});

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
    when: ({ statistics }) => !isBlank(statistics()),
    intent: ({ screen, statistics }, key) => ({
      screen: { page: cycle(range(pageTitles(statistics()).length), screen.page, stepsOf(key)) },
    }),
    choices: ({ screen, statistics }) =>
      pageTitles(statistics()).map((label, page) => ({
        label,
        isCurrent: page === screen.page,
        intent: { screen: { page } },
      })),
  },
  back: {
    keys: ['escape'],
    label: 'Overview',
    help: 'go back to the overview',
    when: ({ screen }) => screen.page > 0,
    intent: () => ({ screen: { page: 0 } }),
  },
  reset: {
    keys: ['r'],
    label: 'Reset',
    help: 'reset the statistics',
    synonyms: 'clear erase delete forget wipe statistics',
    isHinted: true,
    blocked: ({ statistics }) => resetProblem(statistics()),
    intent: () => ({ opens: resetDialog }),
  },
} satisfies Record<string, TabBinding<undefined, never, StatsScreen>>;
