import { memo, type ReactNode, useCallback, useContext } from 'react';
import { ControlsContext } from '#ui/binding.ts';
import { ActionRow, ChoiceRow, FieldRow } from '#ui/form.tsx';
import { answerOf, problemsOf, problemWith, termsOf } from '../model/calculate.ts';
import { solvedText } from '../model/describe.ts';
import { moneyOf, readEntry } from '../model/entries.ts';
import { FIELDS, isChoice, isField, labelOf } from '../model/fields.ts';
import { briefMoney, briefTerm, trimmed } from '../model/figures.ts';
import { choiceOf, endsAtAge, type Form, isBlank, isUnknown, type Place, partsOf } from '../model/form.ts';
import { openStage, rowBindings, stepChoice } from './bindings.ts';
import { type ActionName, type Focus, idOf, isOfStage, typedPlaceOf } from './rows.ts';
import type { InvestIntent } from './screen.ts';

/** What the rows that do something say: a label, a note beside it, and advice under the form. */
export const ACTION_WORDS: Record<ActionName, { label: string; note?: string; advice: string }> = {
  removeStage: { label: '- Remove this stage', advice: 'Undo brings it back.' },
  more: {
    label: '+ Ask or add…',
    note: 'goal, age, fee',
    advice: 'When can I retire? How much must I save? Inflation, risk…',
  },
  addLastStage: {
    label: '+ Then…',
    note: 'another stage',
    advice: 'Stop saving, start drawing, or add a windfall.',
  },
  compare: {
    label: '+ Compare…',
    note: 'with a change',
    advice: 'Keeps this plan as A, beside whatever you change.',
  },
  stopComparing: { label: '- Stop comparing', advice: 'Drops plan A, and keeps this one.' },
  plans: { label: '  Saved plans…', advice: 'Open one, or compare with it.' },
};

interface RowProps {
  readonly form: Form;
  readonly answered: Form;
  readonly row: Focus;
  readonly isFocused: boolean;
  send(intent: InvestIntent): void;
}

// A key changes one row, so the others keep their props and are not rendered again.
const [StillField, StillChoice] = [memo(FieldRow), memo(ChoiceRow)];

/** A stage's years, or the age at which it ends, where that follows from the rest of the plan. */
function impliedTerm(form: Form, { name, stage }: Place): string | undefined {
  const { years, endAge } = termsOf(form)[stage] ?? {};
  const term = name === 'years' ? years : endAge;
  return term && (term.isInteger() ? trimmed(term) : briefTerm(term));
}

function placeholderOf(form: Form, answered: Form, place: Place): string | undefined {
  if (!isBlank(form, place)) return undefined;
  if (place.name === 'years' || place.name === 'until') return impliedTerm(answered, place);
  return place.name === 'rate' && place.stage > 0 ? 'as before' : undefined;
}

/** The figure that was solved for, once it has been. */
function foundText(form: Form, place: Place): string | undefined {
  const answer = problemsOf(form).length === 0 ? answerOf(form) : undefined;
  return answer && (place.name === 'until' ? impliedTerm(form, place) : solvedText(answer));
}

function TypedRow({
  form,
  answered,
  row,
  place,
  isFocused,
  send,
}: RowProps & { readonly place: Place }): ReactNode {
  const { name, stage } = row;
  const onFocus = useCallback(() => send({ screen: { focus: { name, stage } } }), [name, stage, send]);
  const shared = { label: labelOf(place.name, place.stage), isFocused, onFocus };
  const { figure } = partsOf(form, place);
  const isIdle = !isUnknown(form, place) && (figure === '0' || (figure === '' && !isFocused));
  const money = isIdle ? undefined : moneyOf(form, place);
  if (isUnknown(form, place)) {
    const found = foundText(answered, place);
    return <StillChoice {...shared} value={found ? `= ${found}` : 'to find'} unit={money} />;
  }
  const lacksPercent = FIELDS[place.name].range.unit === 'percent' && !/[%a-z]/i.test(figure);
  return (
    <StillField
      {...shared}
      id={idOf(row)}
      text={figure}
      placeholder={placeholderOf(form, answered, place)}
      unit={lacksPercent ? '%' : money}
      isWrong={problemWith(form, place) !== undefined}
    />
  );
}

function BindingRow({
  name,
  isFocused,
}: {
  readonly name: ActionName;
  readonly isFocused: boolean;
}): ReactNode {
  const control = useContext(ControlsContext).find(({ binding }) => binding === rowBindings[name]);
  const { label, note = '' } = ACTION_WORDS[name];
  return <ActionRow label={label} note={note} isFocused={isFocused} onPress={() => control?.click()} />;
}

/** One row of the form, of whichever kind. */
export function PlanRow(props: RowProps): ReactNode {
  const { form, row, isFocused, send } = props;
  const { name, stage } = row;
  const place = typedPlaceOf(row);
  if (place) return <TypedRow {...props} place={place} />;
  if (!isChoice(name)) return !isField(name) && <BindingRow name={name} isFocused={isFocused} />;
  return (
    <ChoiceRow
      label={labelOf(name)}
      value={choiceOf(form, name, stage)}
      isFocused={isFocused}
      onFocus={() => send({ screen: { focus: row } })}
      onStep={(steps) => send(stepChoice(form, name, stage, steps))}
    />
  );
}

/** A stage's term and payment in a few characters: `25y, -3,000/month`. */
function stageSummary(form: Form, answered: Form, stage: number): string {
  const [amount, deposit, years, until] = (['amount', 'deposit', 'years', 'until'] as const).map((name) => {
    const reading = readEntry(form, { name, stage });
    if (isUnknown(form, { name, stage }))
      return foundText(answered, { name, stage })?.replace(/\.00$/, '') ?? '?';
    if (!reading.ok || isBlank(form, { name, stage })) return '';
    return name === 'until'
      ? trimmed(reading.value, 1)
      : (name === 'years' ? briefTerm : briefMoney)(reading.value);
  });
  const payment = deposit
    ? `${deposit}/${choiceOf(form, 'depositEvery', stage)}`
    : amount && `${amount} once`;
  return [endsAtAge(form, stage) ? `to ${until}` : years, payment].filter(Boolean).join(', ');
}

/** The line that stands for a stage, and opens it. */
export function ClosedStage({
  form,
  answered,
  stage,
  send,
}: Omit<RowProps, 'row' | 'isFocused'> & { readonly stage: number }): ReactNode {
  const problem = problemsOf(form).find((each) => each.stage === stage && isOfStage(each.name));
  return (
    <ActionRow
      label={`Stage ${stage + 1}`}
      note={problem ? '! needs a look' : stageSummary(form, answered, stage)}
      isFocused={false}
      onPress={() => send(problem ? { screen: { focus: problem } } : openStage(stage))}
    />
  );
}
