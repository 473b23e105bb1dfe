import type { GameChange, TabBinding, TabIntent, TabLayer, TabProps, TabState } from '#ui/tab.ts';
import { firstDifference } from '../model/form.ts';
import type { InvestAction } from '../model/model.ts';
import type { Calculator } from '../model/state.ts';
import { type Focus, isSameRow, rowsOf } from './rows.ts';

/** What stands under the answer. */
export type InvestPage = 'chart' | 'table' | 'details';

/** What the Invest tab shows beside the plan. */
export interface InvestScreen {
  readonly focus: Focus;
  readonly page: InvestPage;
  /** The name that the plan was last saved or opened under, if it was. */
  readonly planName: string;
  /** The text in the dialog that asks for a name. */
  readonly typedName: string;
  /** The selected row in the list of saved plans. */
  readonly selected: number;
}

/** What the Invest tab's bindings can see. */
export type InvestState = TabState<Calculator, InvestScreen>;

/** What a key or a click on the Invest tab asks for. */
export type InvestIntent = TabIntent<Calculator, InvestAction, InvestScreen>;

/** A binding of the Invest tab. */
export type InvestBinding = TabBinding<Calculator, InvestAction, InvestScreen>;

/** A dialog of the Invest tab. */
export type InvestLayer = TabLayer<Calculator, InvestAction, InvestScreen>;

/** The props of the Invest tab's views. */
export type InvestProps = TabProps<Calculator, InvestAction, InvestScreen>;

/** How the tab opens. */
export const FIRST_SCREEN: InvestScreen = {
  focus: { name: 'amount', stage: 0 },
  page: 'chart',
  planName: '',
  typedName: '',
  selected: 0,
};

/** Keeps the focus on a row that the form still has. Undo takes it to the field that has changed back. */
export function reduceScreen(
  screen: InvestScreen,
  { action, before, after }: GameChange<Calculator, InvestAction>,
): InvestScreen {
  const stage = Math.min(screen.focus.stage, after.form.stages.length - 1);
  const undone = action.type === 'undo' ? firstDifference(after.form, before.form) : undefined;
  const rows = rowsOf(after, { ...screen.focus, stage });
  const isThere = (wanted: Focus | undefined): boolean =>
    rows.some((row) => wanted && isSameRow(row, wanted));
  return { ...screen, focus: [undone, { ...screen.focus, stage }].find(isThere) ?? { name: 'years', stage } };
}
