import { memo, type ReactNode, useCallback, useContext } from 'react';
import { ControlsContext } from '#ui/binding.ts';
import { ActionRow, ChoiceRow, FieldRow } from '#ui/form.tsx';
import { answerOf, calculate, problemWith } from '../model/calculate.ts';
import { FIELDS, labelOf } from '../model/fields.ts';
import { isUnknown, type Place, rateSource, textOf } from '../model/form.ts';
import { solvedText, stageSummary } from '../model/labels.ts';
import type { Calculator } from '../model/model.ts';
import { addLastStage, openStage, rowBindings } from './bindings.ts';
import {
  type ActionName,
  type Focus,
  idOf,
  isAction,
  isOfStage,
  isPicker,
  pickerOf,
  typedPlaceOf,
} from './rows.ts';
import type { InvestIntent } from './screen.ts';

const ACTION_WORDS: Record<ActionName, readonly [label: string, note: string]> = {
  removeStage: ['- Remove this stage', ''],
  restoreStage: ['+ Bring the stage back', ''],
  addStage: ['+ Then…', 'another stage'],
  more: ['+ Goal, inflation, risk…', ''],
  compare: ['+ Compare…', 'with a change'],
  stopComparing: ['- Stop comparing', ''],
};

interface RowProps {
  readonly game: Calculator;
  readonly row: Focus;
  readonly isFocused: boolean;
  send(intent: InvestIntent): void;
}

// A key changes one row, so the others keep their props and are not rendered again.
const [StillField, StillChoice] = [memo(FieldRow), memo(ChoiceRow)];

function useFocusOn({ name, stage }: Focus, send: RowProps['send']): () => void {
  return useCallback(() => send({ screen: { focus: { name, stage } } }), [name, stage, send]);
}

function TypedRow({
  game: { form },
  row,
  place,
  isFocused,
  send,
}: RowProps & { readonly place: Place }): ReactNode {
  const shared = {
    label: labelOf(place.name, place.stage),
    isFocused,
    onFocus: useFocusOn(row, send),
  };
  if (isUnknown(form, place)) return <StillChoice {...shared} value={solvedText(answerOf(form))} />;
  const source = place.name === 'rate' ? rateSource(form, place.stage) : place;
  const text = textOf(form, place);
  return (
    <StillField
      {...shared}
      id={idOf(row)}
      text={text}
      placeholder={source.stage < place.stage ? `as stage ${source.stage + 1}` : undefined}
      unit={FIELDS[place.name].range.unit === 'percent' && !/[%a-z]/i.test(text) ? '%' : undefined}
      isWrong={problemWith(form, place) !== undefined}
    />
  );
}

function BindingRow({ game, name, isFocused, send }: RowProps & { readonly name: ActionName }): ReactNode {
  const control = useContext(ControlsContext).find(({ binding }) => binding === rowBindings[name]);
  const [label, note] = ACTION_WORDS[name];
  const onPress = (): void => (name === 'addStage' ? send(addLastStage(game)) : control?.click());
  return <ActionRow label={label} note={note} isFocused={isFocused} onPress={onPress} />;
}

/** One row of the form, of whichever kind. */
export function PlanRow(props: RowProps): ReactNode {
  const { game, row, isFocused, send } = props;
  const place = typedPlaceOf(row);
  if (place) return <TypedRow {...props} place={place} />;
  if (isAction(row.name)) return <BindingRow {...props} name={row.name} />;
  if (!isPicker(row.name)) return null;
  const { label, value, step } = pickerOf(game.form, row.name, row.stage);
  return (
    <ChoiceRow
      label={label}
      value={value}
      isFocused={isFocused}
      onFocus={() => send({ screen: { focus: row } })}
      onStep={(steps) => send({ action: step(steps) })}
    />
  );
}

/** The line that stands for a stage, and opens it. */
export function ClosedStage({
  game: { form },
  stage,
  send,
}: Pick<RowProps, 'game' | 'send'> & { readonly stage: number }): ReactNode {
  const calculation = calculate(form);
  const isWrong =
    calculation.kind === 'invalid' &&
    calculation.problems.some((each) => each.stage === stage && isOfStage(each.name));
  return (
    <ActionRow
      label={`Stage ${stage + 1}`}
      note={isWrong ? '! needs a look' : stageSummary(form, stage)}
      isFocused={false}
      onPress={() => send(openStage(stage))}
    />
  );
}
