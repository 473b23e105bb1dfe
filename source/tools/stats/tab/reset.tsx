import { Buttons } from '#ui/buttons.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Gap } from '#ui/layout.tsx';
import { Paragraph } from '#ui/text.tsx';
import type { StatsBinding, StatsDialog } from './screen.ts';

const bindings = {
  confirm: {
    keys: ['y'],
    label: 'Yes, reset',
    help: 'confirm the reset',
    intent: () => ({ screen: { page: 0 }, resetsLifetime: true, closes: true }),
  },
  cancel: { keys: ['n'], label: 'No, keep', help: 'keep the statistics', intent: () => ({ closes: true }) },
} satisfies Record<string, StatsBinding>;

/** Asks before the statistics are reset. */
export const resetDialog: StatsDialog = {
  bindings,
  View: () => (
    <Dialog title="Reset" width={50}>
      <Paragraph tone="loss">Reset all statistics, and all that Parlor has learnt of your play?</Paragraph>
      <Gap needs="medium" />
      <Buttons of={[bindings.confirm, bindings.cancel]} />
    </Dialog>
  ),
};
