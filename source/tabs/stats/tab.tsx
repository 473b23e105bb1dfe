import { resetProblem } from '../../models/stats/report.ts';
import { Gap } from '../../ui/layout.tsx';
import type { Tab } from '../../ui/tab.ts';
import { Paragraph } from '../../ui/text.tsx';
import { resetDialog } from './reset.tsx';
import { StatsView } from './view.tsx';

/** Lifetime statistics. */
export const tab: Tab<undefined, never, undefined> = {
  startScreen: () => undefined,
  bindings: {
    reset: {
      keys: ['r'],
      label: 'Reset',
      help: 'reset; it asks first',
      isHinted: true,
      blocked: ({ lifetime }) => resetProblem(lifetime()),
      intent: () => ({ opens: resetDialog }),
    },
  },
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
