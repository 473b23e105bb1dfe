import { Buttons } from '../../ui/buttons.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Gap } from '../../ui/layout.tsx';
import type { TabBinding, TabLayer } from '../../ui/tab.ts';
import { Paragraph } from '../../ui/text.tsx';

/** A binding of the Stats tab, which has no model and no state of its own. */
export type StatsBinding = TabBinding<undefined, never, undefined>;

const bindings = {
  confirm: {
    keys: ['y'],
    label: 'Yes, reset',
    help: 'confirm the reset',
    intent: () => ({ resetsLifetime: true, closes: true }),
  },
  cancel: { keys: ['n'], label: 'No, keep', help: 'keep the statistics', intent: () => ({ closes: true }) },
} satisfies Record<string, StatsBinding>;

/** Asks before the statistics are reset. */
export const resetDialog: TabLayer<undefined, never, undefined> = {
  bindings,
  View: () => (
    <Dialog title="Reset" width={50}>
      <Paragraph tone="loss">Reset all statistics, and all that Parlor has learnt of your play?</Paragraph>
      <Gap needs="medium" />
      <Buttons of={[bindings.confirm, bindings.cancel]} />
    </Dialog>
  ),
};
