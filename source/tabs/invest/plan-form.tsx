import { Fragment, type ReactNode, useContext } from 'react';
import { answerOf, calculate, problemWith } from '../../models/invest/calculate.ts';
import { unitOf } from '../../models/invest/entries.ts';
import { type Entry, isUnknown, rateSource, textOf } from '../../models/invest/form.ts';
import { labelOf, solvedText, stageSummary } from '../../models/invest/labels.ts';
import type { Calculator } from '../../models/invest/model.ts';
import { ControlsContext } from '../../ui/binding.ts';
import { ActionRow, ChoiceRow, FieldRow, Form } from '../../ui/form.tsx';
import { Gap } from '../../ui/layout.tsx';
import { Heading, Panel } from '../../ui/panel.tsx';
import { useRoom } from '../../ui/room.ts';
import { ScrollView } from '../../ui/scroll-view.tsx';
import { Paragraph } from '../../ui/text.tsx';
import { addLastStage, rowBindings } from './bindings.ts';
import { adviceFor, isPlainlyTyped, readingOf } from './hints.ts';
import { pickerOf } from './pickers.ts';
import {
  type ActionName,
  entryOf,
  type Focus,
  idOf,
  isAction,
  isOfStage,
  isPicker,
  isSameRow,
  rowsOf,
} from './rows.ts';
import type { InvestIntent, InvestProps } from './screen.ts';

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

function EntryRow({
  game: { form },
  row,
  entry,
  isFocused,
  send,
}: RowProps & { readonly entry: Entry }): ReactNode {
  const shared = {
    label: labelOf(entry.name, entry.stage),
    isFocused,
    onFocus: () => send({ screen: { focus: row } }),
  };
  if (isUnknown(form, entry)) return <ChoiceRow {...shared} value={solvedText(answerOf(form))} />;
  const source = entry.name === 'rate' ? rateSource(form, entry.stage) : entry;
  const text = textOf(form, entry);
  return (
    <FieldRow
      {...shared}
      id={idOf(row)}
      text={text}
      placeholder={source.stage < entry.stage ? `as stage ${source.stage + 1}` : undefined}
      unit={unitOf(entry.name) === 'percent' && !/[%a-z]/i.test(text) ? '%' : undefined}
      isWrong={problemWith(form, entry) !== undefined}
    />
  );
}

function BindingRow({ game, name, isFocused, send }: RowProps & { readonly name: ActionName }): ReactNode {
  const control = useContext(ControlsContext).find(({ binding }) => binding === rowBindings[name]);
  const [label, note] = ACTION_WORDS[name];
  const onPress = (): void => (name === 'addStage' ? send(addLastStage(game)) : control?.click());
  return <ActionRow label={label} note={note} isFocused={isFocused} onPress={onPress} />;
}

function PlanRow(props: RowProps): ReactNode {
  const { game, row, isFocused, send } = props;
  const entry = entryOf(row);
  if (entry) return <EntryRow {...props} entry={entry} />;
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
function ClosedStage({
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
      onPress={() => send({ screen: { focus: { name: 'years', stage } } })}
    />
  );
}

function Rows({ game, screen: { focus }, send }: InvestProps): ReactNode {
  const rows = rowsOf(game, focus);
  const show = (belongs: (row: Focus) => boolean): ReactNode =>
    rows
      .filter(belongs)
      .map((row) => (
        <PlanRow key={idOf(row)} game={game} row={row} isFocused={isSameRow(row, focus)} send={send} />
      ));
  const isOfPlan = ({ name }: Focus): boolean => !isOfStage(name) && !isAction(name);
  return (
    <Form labelWidth={12}>
      {game.form.stages.map((_, stage, { length }) => (
        <Fragment key={stage}>
          {stage !== focus.stage && <ClosedStage game={game} stage={stage} send={send} />}
          {stage === focus.stage && length > 1 && <Heading title={`  Stage ${stage + 1}`} />}
          {stage === focus.stage && show((row) => isOfStage(row.name) && row.stage === stage)}
        </Fragment>
      ))}
      {rows.some(isOfPlan) && <Gap needs={game.form.stages.length > 1 ? 'tall' : 'full'} />}
      {show(isOfPlan)}
      <Gap needs={game.form.stages.length > 1 ? 'tall' : 'full'} />
      {show(({ name }) => !isOfStage(name) && isAction(name))}
    </Form>
  );
}

function Hint({ game: { form }, screen: { focus } }: InvestProps): ReactNode {
  const { columns, medium } = useRoom();
  const [reading, advice] = [readingOf(form, focus), adviceFor(form, focus)];
  if (!columns) {
    const isWorthReading = reading && !(medium && isPlainlyTyped(form, focus));
    return (
      <Paragraph tone="muted" minHeight={1}>
        {isWorthReading ? reading : medium && advice}
      </Paragraph>
    );
  }
  return (
    <>
      <Paragraph minHeight={1}>{reading}</Paragraph>
      <Paragraph tone="muted" minHeight={2}>
        {advice}
      </Paragraph>
    </>
  );
}

/** The plan's fields, with advice on the focused one. Of several stages, only the one with the focus is open. */
export function PlanForm({ isBeside, ...props }: InvestProps & { readonly isBeside: boolean }): ReactNode {
  const { game, screen } = props;
  const { medium, tall } = useRoom();
  // Above the answer, the form gives way to a table or the details.
  const isBrief = !isBeside && screen.page !== 'chart';
  return (
    <Panel title={game.planA ? 'Plan B' : 'Plan'} titleNeeds={isBeside ? 'columns' : 'full'} grow={isBeside}>
      <ScrollView minHeight={isBrief ? 1 : tall ? 12 : medium ? 7 : 5} isPassive>
        <Rows {...props} />
      </ScrollView>
      {!isBrief && <Hint {...props} />}
    </Panel>
  );
}
