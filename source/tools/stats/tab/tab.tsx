import type { Tab } from '#ui/tab.ts';
import { Paragraph } from '#ui/text.tsx';
import { STATS_RULES } from '../model/rules.ts';
import { bindings, type StatsScreen } from './bindings.ts';
import { StatsView } from './view.tsx';

/** Lifetime statistics. */
export const tab: Tab<undefined, never, StatsScreen> = {
  startScreen: () => ({ page: 0 }),
  bindings,
  View: StatsView,
  Rules: () => <Paragraph>{STATS_RULES.join('\n\n')}</Paragraph>,
  showsStatistics: true,
};
