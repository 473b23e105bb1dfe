import type { ReactNode } from 'react';
import { Dialog } from '#ui/dialog.tsx';
import { Gap } from '#ui/layout.tsx';
import { Paragraph } from '#ui/text.tsx';
import { LeadChart } from './luck-panel.tsx';
import type { RpslsLayer, RpslsProps } from './screen.ts';

function LuckView({ game }: RpslsProps): ReactNode {
  return (
    <Dialog title="Luck or skill?" note="this match" height={20}>
      <LeadChart match={game} />
      <Gap />
      <Paragraph tone="muted">
        This is a sign test: ties are dropped, and each of the other rounds is compared with the toss of a
        coin. Stats has the same for all your rounds.
      </Paragraph>
    </Dialog>
  );
}

/** The running lead of the match, set against chance. */
export const luckDialog: RpslsLayer = {
  bindings: {
    close: {
      keys: ['w', 'enter'],
      label: 'Close',
      help: 'go back to the match',
      intent: () => ({ closes: true }),
    },
  },
  View: LuckView,
};
