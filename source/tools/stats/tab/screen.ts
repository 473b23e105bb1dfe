import type { TabBinding, TabLayer, TabProps } from '#ui/tab.ts';

/** What the Stats tab shows. It has no model: its figures come from the journal. */
export interface StatsScreen {
  /** The overview is 0, and each section's own page follows. */
  readonly page: number;
}

/** A binding of the Stats tab. */
export type StatsBinding = TabBinding<undefined, never, StatsScreen>;

/** A dialog of the Stats tab. */
export type StatsDialog = TabLayer<undefined, never, StatsScreen>;

/** The props of the Stats tab's views. */
export type StatsProps = TabProps<undefined, never, StatsScreen>;
