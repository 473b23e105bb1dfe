import { Gap } from '#ui/layout.tsx';
import type { Tab } from '#ui/tab.ts';
import { Paragraph } from '#ui/text.tsx';
import { bindings } from './bindings.ts';
import { resetDialog } from './reset.tsx';
import type { StatsScreen } from './screen.ts';
import { StatsView } from './view.tsx';

/** Lifetime statistics. */
export const tab: Tab<undefined, never, StatsScreen> = {
  startScreen: () => ({ page: 0 }),
  bindings,
  dialogs: { Reset: resetDialog },
  View: StatsView,
  Rules: () => (
    <>
      <Paragraph>
        Everything that you have played, in this copy of Parlor and in any other. It is kept on this computer
        only.
      </Paragraph>
      <Gap />
      <Paragraph>
        A habit or a lead is called real only when chance cannot explain it. Each trend is drawn beside
        perfect play or chance.
      </Paragraph>
      <Gap />
      <Paragraph>
        A reset starts every figure again from nothing. Games in progress and the calculator stay as they are.
      </Paragraph>
    </>
  ),
  showsLifetime: true,
};
