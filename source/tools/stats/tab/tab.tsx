import { Fragment } from 'react';
import { Gap } from '#ui/layout.tsx';
import type { Tab } from '#ui/tab.ts';
import { Paragraph } from '#ui/text.tsx';
import { STATS_RULES } from '../model/rules.ts';
import { bindings, resetDialog, type StatsScreen } from './bindings.ts';
import { StatsView } from './view.tsx';

/** Lifetime statistics. */
export const tab: Tab<undefined, never, StatsScreen> = {
  startScreen: () => ({ page: 0 }),
  bindings,
  dialogs: { Reset: resetDialog },
  View: StatsView,
  Rules: () =>
    STATS_RULES.map((text, index) => (
      <Fragment key={text}>
        {index > 0 && <Gap />}
        <Paragraph>{text}</Paragraph>
      </Fragment>
    )),
  showsLifetime: true,
};
