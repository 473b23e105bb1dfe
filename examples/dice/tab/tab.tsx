import { BigText } from '#ui/big-text.tsx';
import { Buttons } from '#ui/buttons.tsx';
import { Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import type { Tab, TabBinding } from '#ui/tab.ts';
import { Paragraph } from '#ui/text.tsx';
import { type Dice, type DiceAction, RULES } from '../model/model.ts';

// One row gives the key, its button, its row in the menu and its line in help.
const bindings = {
  roll: { keys: ['r'], label: 'Roll', help: 'roll the die', intent: () => ({ action: 'roll' }) },
} satisfies Record<string, TabBinding<Dice, DiceAction, undefined>>;

/** The die on screen. It has no focus or selection, so it has no screen state. */
export const tab: Tab<Dice, DiceAction, undefined> = {
  startScreen: () => undefined,
  bindings,
  Rules: () => <Paragraph>{RULES}</Paragraph>,
  View: ({ game: { face } }) => (
    <Page footer={<Buttons of={[bindings.roll]} />}>
      <Panel title={face ? `You rolled ${face}` : 'Roll the die'} grow>
        {face && <BigText text={`${face}`} grow />}
      </Panel>
    </Page>
  ),
};
