import { cycle } from '#lib/list.ts';
import { answerOf, isCalculated, NO_ANSWER_YET, takesLong } from '../model/form/calculate.ts';
import { PICKERS, type PickerName } from '../model/form/edits.ts';
import type { Form } from '../model/form/form.ts';
import type { Answer } from '../model/solve/answer.ts';
import type { Row } from './rows.ts';
import type { InvestIntent, InvestState } from './screen.ts';

/** Says why nothing was done. */
export function refusal(text: string): InvestIntent {
  return { notice: { tone: 'refusal', text } };
}

/**
 * An intent that needs the plan's answer. This is no `blocked`, since conditions are tested at every key, and must not
 * wait for a figure to be solved.
 */
export function withAnswer(
  intent: (state: InvestState, answer: Answer) => InvestIntent,
): (state: InvestState) => InvestIntent {
  return (state) => {
    const { form } = state.game;
    const answer = takesLong(form) && !isCalculated(form) ? undefined : answerOf(form);
    return answer ? intent(state, answer) : refusal(NO_ANSWER_YET);
  };
}

/** Moves the focus to a row, which opens its stage. */
export function focusOn(focus: Row): InvestIntent {
  return { screen: { focus } };
}

/** Picks the choice some steps on from the one that holds. */
export function stepChoice(form: Form, name: PickerName, stage: number, steps: number): InvestIntent {
  const { choices, choiceIn } = PICKERS[name];
  const choice = cycle<string>(choices, choiceIn(form, stage), steps);
  return { action: { type: 'choose', name, stage, choice } };
}
