import { Fragment, type ReactNode } from 'react';
import { Form } from '#ui/form.tsx';
import { Gap } from '#ui/layout.tsx';
import { Heading, Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { ScrollView } from '#ui/scroll-view.tsx';
import { Paragraph } from '#ui/text.tsx';
import { type FieldName, fieldOf, isField } from '../model/fields.ts';
import { isBlank, isUnknown, textOf } from '../model/form.ts';
import { understood } from '../model/labels.ts';
import { ClosedStage, PlanRow } from './form-rows.tsx';
import {
  type Focus,
  idOf,
  isAction,
  isOfStage,
  isSameRow,
  type RowName,
  rowsOf,
  typedPlaceOf,
} from './rows.ts';
import type { InvestProps } from './screen.ts';

const ADVICE: Record<Exclude<RowName, FieldName>, string> = {
  solve: 'The figure to find, to end on the target.',
  solveStage: 'The stage whose figure is to be found.',
  removeStage: 'Enter removes this stage.',
  restoreStage: 'Enter brings the removed stage back.',
  addStage: 'Stop saving, start drawing, or add a windfall.',
  more: 'Enter lists what you can add.',
  compare: 'Keeps this plan as A, beside whatever you change.',
  stopComparing: 'Enter drops plan A, and keeps this one.',
};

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
  const place = typedPlaceOf(focus);
  const isSolved = place && isUnknown(form, place);
  const value = place && !isSolved && !isBlank(form, place) && understood(form, place);
  const reading = value && `Read as ${value}`;
  const usual = isField(focus.name) ? fieldOf(focus.name, focus.stage).advice : ADVICE[focus.name];
  const advice = isSolved ? 'This is solved for. Ctrl+F lets you type it again.' : usual;
  if (!columns) {
    // Plain digits need no explaining.
    const isWorthReading = reading && !(medium && /^\d+(\.\d\d?)?$/.test(textOf(form, place)));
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
