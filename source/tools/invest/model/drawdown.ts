import { readEntry } from './entries.ts';
import { type Form, isUnknown } from './form.ts';
import { MAX_STAGES } from './plan.ts';

/** What can be asked of money that is to be spent: how much can be drawn, or how long it lasts. */
export type Drawdown = 'deposit' | 'years';

/** The stage in which a plan's money is drawn. */
export interface DrawdownStage {
  readonly stage: number;
  /** Whether it has yet to be added, after the others. */
  readonly isNew: boolean;
  readonly hasWithdrawal: boolean;
}

/** The open stage if it withdraws, and otherwise the last. A plan that ends by saving needs one more. */
export function drawdownStage(form: Form, openStage: number): DrawdownStage {
  const depositSign = (stage: number): number => {
    const reading = readEntry(form, { name: 'deposit', stage });
    return reading.ok && !isUnknown(form, { name: 'deposit', stage }) ? reading.value.cmp(0) : 0;
  };
  const { length } = form.stages;
  const stage = depositSign(openStage) < 0 ? openStage : length - 1;
  const isNew = depositSign(stage) > 0 && length < MAX_STAGES;
  return { stage: isNew ? length : stage, isNew, hasWithdrawal: depositSign(stage) < 0 };
}
