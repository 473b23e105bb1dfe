import { cycle } from '#lib/list.ts';
import { choiceOf, type Form, SOLVE_CHOICES, STAGE_CHOICES } from '../model/form.ts';
import { labelOf } from '../model/labels.ts';
import type { InvestAction } from '../model/model.ts';
import type { PickerName } from './rows.ts';

/** A row whose value is picked with the arrows, as it stands. */
export interface Picker {
  readonly label: string;
  readonly value: string;
  /** The action that picks the value some steps on. */
  step(steps: number): InvestAction;
}

/** A choice as the form shows it. */
export function choiceText(choice: string): string {
  return choice === 'APY' ? 'APY or AER' : choice;
}

/** The picker of a row. */
export function pickerOf(form: Form, name: PickerName, stage: number): Picker {
  if (name === 'solve') {
    const where = form.solve === 'nothing' ? stage : form.solveStage;
    return {
      label: 'Solve for',
      value: form.solve,
      step: (steps) => ({ type: 'solve', unknown: cycle(SOLVE_CHOICES, form.solve, steps), stage: where }),
    };
  }
  if (name === 'solveStage') {
    const stages = [...form.stages.keys()];
    return {
      label: 'Of stage',
      value: `${form.solveStage + 1}`,
      step: (steps) => ({ type: 'solve', unknown: form.solve, stage: cycle(stages, form.solveStage, steps) }),
    };
  }
  const choice = choiceOf(form, name, stage);
  return {
    label: labelOf(name),
    value: choiceText(choice),
    step: (steps) => ({
      type: 'choose',
      stage,
      choice: { [name]: cycle<string>(STAGE_CHOICES[name], choice, steps) },
    }),
  };
}
