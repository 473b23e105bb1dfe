import type { GameChange, TabBinding, TabIntent, TabLayer, TabProps, TabState } from '#ui/tab.ts';
import { type FlowDraft, newDraft } from '../model/form/flow-draft.ts';
import { type FlowForm, firstDifference } from '../model/form/form.ts';
import { fieldAfterAsking } from '../model/form/questions.ts';
import { wantedIn } from '../model/form/read.ts';
import type { InvestAction } from '../model/model.ts';
import type { Calculator } from '../model/saved/state.ts';
import { isSameRow, type Row, rowsOf, type Unfolding } from './rows.ts';

/** What stands under the answer. */
export type InvestPage = 'chart' | 'table' | 'details';

/** An income or an expense that is being written. */
export interface FlowEditor {
  readonly draft: FlowDraft;
  /** The one that it is to replace, unless it is new. */
  readonly original?: FlowForm | undefined;
  readonly row: Exclude<keyof FlowDraft, 'kind'> | 'done' | 'remove';
}

/** What the Invest tab shows beside the plan. */
export interface InvestScreen extends Unfolding {
  readonly page: InvestPage;
  /** What the dialog of an income or an expense holds. */
  readonly editor: FlowEditor;
  /** The text in the dialog that asks for a name. */
  readonly typed: string;
  /** The name that is selected in the list of saved plans. A row's number would shift when another window saves. */
  readonly selectedPlan: string;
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
  expandedStage: undefined,
  editor: { draft: newDraft('income', 'once'), row: 'name' },
  typed: '',
  selectedPlan: '',
};

/** The row that an action takes the focus to, if it takes it anywhere. */
function rowAfterAction({ action, before, after }: GameChange<Calculator, InvestAction>): Row | undefined {
  if (action.type === 'ask') return fieldAfterAsking(after.form, action.question);
  if (action.type === 'put-flow') {
    const index = action.index ?? before.form.flows.length;
    return wantedIn(after.form).find(({ name }) => name === 'age') ?? { name: 'flow', stage: 0, index };
  }
  if (action.type === 'remove-flow') return { name: 'addFlow', stage: 0 };
  if (action.type !== 'undo' && action.type !== 'redo') return undefined;
  const { solve, solveStage } = before.form;
  const wasUnknown = solve !== 'nothing' && solve !== after.form.solve;
  return wasUnknown ? { name: solve, stage: solveStage } : firstDifference(after.form, before.form);
}

/** Keeps the focus on a row that the form still has. A question takes it to what it needs, and Undo to what changed back. */
export function reduceScreen(
  screen: InvestScreen,
  change: GameChange<Calculator, InvestAction>,
): InvestScreen {
  if (change.isRefused) return screen;
  const { before, after } = change;
  const count = after.form.stages.length;
  const expandedStage = count === before.form.stages.length ? screen.expandedStage : undefined;
  const kept = { ...screen.focus, stage: Math.min(screen.focus.stage, count - 1) };

  function isThere(focus: Row | undefined): focus is Row {
    if (!focus || focus.stage >= count) return false;
    return rowsOf(after, { focus, expandedStage }).some((row) => isSameRow(row, focus));
  }

  const focus = [rowAfterAction(change), kept].find(isThere) ?? FIRST_SCREEN.focus;
  return { ...screen, focus, expandedStage };
}
