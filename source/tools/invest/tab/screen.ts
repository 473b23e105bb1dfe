import type { GameChange, TabBinding, TabIntent, TabProps, TabState } from '#ui/tab.ts';
import type { Calculator, InvestAction } from '../model/model.ts';
import { type Focus, isSameRow, rowsOf } from './rows.ts';

/** What stands under the answer. */
export type InvestPage = 'chart' | 'table' | 'details';

/** What the Invest tab shows beside the plan. */
export interface InvestScreen {
  readonly focus: Focus;
  readonly page: InvestPage;
}

/** What the Invest tab's bindings can see. */
export type InvestState = TabState<Calculator, InvestScreen>;

/** What a key or a click on the Invest tab asks for. */
export type InvestIntent = TabIntent<Calculator, InvestAction, InvestScreen>;

/** A binding of the Invest tab. */
export type InvestBinding = TabBinding<Calculator, InvestAction, InvestScreen>;

/** The props of the Invest tab's views. */
export type InvestProps = TabProps<Calculator, InvestAction, InvestScreen>;

/** The first field. */
export const TOP: Focus = { name: 'amount', stage: 0 };

/** Keeps the focus on a row that the form still has. */
export function reduceScreen(
  screen: InvestScreen,
  { after }: GameChange<Calculator, InvestAction>,
): InvestScreen {
  const stage = Math.min(screen.focus.stage, after.form.stages.length - 1);
  const focus = { ...screen.focus, stage };
  const isThere = rowsOf(after, focus).some((row) => isSameRow(row, focus));
  return { ...screen, focus: isThere ? focus : { name: 'years', stage } };
}
