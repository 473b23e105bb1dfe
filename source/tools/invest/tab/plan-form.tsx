import { Box } from 'ink';
import { Fragment, type ReactNode } from 'react';
import { Buttons } from '#ui/buttons.tsx';
import { Form } from '#ui/form.tsx';
import { Gap } from '#ui/layout.tsx';
import { Heading, Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { ScrollView } from '#ui/scroll-view.tsx';
import { Paragraph } from '#ui/text.tsx';
import { moneyOf, understood, whyNotSwitched } from '../model/entries.ts';
import { fieldOf, isField } from '../model/fields.ts';
import { has, isBlank, isUnknown, type Form as PlanAsTyped, partsOf } from '../model/form.ts';
import { bindings } from './bindings.ts';
import { ACTION_WORDS, ClosedStage, PlanRow } from './form-rows.tsx';
import { type Focus, idOf, isOfStage, isSameRow, type RowName, rowsOf, typedPlaceOf } from './rows.ts';
import type { InvestProps } from './screen.ts';

/** `answered` is the form that the figures to find are taken from. It may be a key behind. */
type FormProps = InvestProps & { readonly answered: PlanAsTyped };

function Rows({ game, screen: { focus }, send, answered }: FormProps): ReactNode {
  const { form } = game;
  const rows = rowsOf(game, focus);
  const show = (belongs: (name: RowName, stage: number) => boolean): ReactNode[] =>
    rows
      .filter(({ name, stage }) => belongs(name, stage))
      .map((row) => (
        <PlanRow
          key={idOf(row)}
          form={form}
          answered={answered}
          row={row}
          isFocused={isSameRow(row, focus)}
          send={send}
        />
      ));
  const ofPlan = show((name) => isField(name) && !isOfStage(name) && name !== 'age');
  const gap = <Gap needs={form.stages.length > 1 ? 'tall' : 'full'} />;
  return (
    <Form labelWidth={12} unitWidth={has(form, 'inflation') ? ' future'.length : ' %'.length} isRightAligned>
      {show((name) => name === 'age')}
      {form.stages.map((_, stage, { length }) => (
        <Fragment key={stage}>
          {stage !== focus.stage && <ClosedStage form={form} answered={answered} stage={stage} send={send} />}
          {stage === focus.stage && length > 1 && <Heading title={`  Stage ${stage + 1}`} />}
          {stage === focus.stage && show((name, own) => isOfStage(name) && own === stage)}
        </Fragment>
      ))}
      {ofPlan.length > 0 && gap}
      {ofPlan}
      {gap}
      {show((name) => !isOfStage(name) && !isField(name))}
    </Form>
  );
}

function adviceOn(form: PlanAsTyped, focus: Focus): string {
  if (!isField(focus.name)) return ACTION_WORDS[focus.name].advice;
  const place = typedPlaceOf(focus);
  if (place && isUnknown(form, place)) return 'This is solved for. Ctrl+F lets you type it again.';
  if (!place || isBlank(form, place) || whyNotSwitched(form, place))
    return fieldOf(focus.name, focus.stage).advice;
  return moneyOf(form, place) === 'today'
    ? "At today's prices. Ctrl+G makes it future money."
    : "In future money. Ctrl+G puts it at today's prices.";
}

/** How the focused field was understood. Plain digits need no explaining. */
function readingOf(form: PlanAsTyped, focus: Focus): string | undefined {
  const place = typedPlaceOf(focus);
  if (!place || isUnknown(form, place) || /^-?\d{0,5}(\.\d\d?)?$/.test(partsOf(form, place).figure))
    return undefined;
  const value = understood(form, place);
  return value && `Read as ${value}`;
}

function Hint({ game: { form, past }, screen: { focus } }: InvestProps): ReactNode {
  const { columns, medium } = useRoom();
  const [reading, advice] = [readingOf(form, focus), adviceOn(form, focus)];
  const undo = past.length > 0 && <Buttons of={[bindings.undo]} />;
  if (!columns)
    return (
      <Box flexShrink={0} columnGap={1}>
        <Box flexGrow={1} flexBasis={0} flexDirection="column">
          <Paragraph tone="muted" minHeight={1}>
            {reading ?? (medium && advice)}
          </Paragraph>
        </Box>
        {undo}
      </Box>
    );
  return (
    <>
      {reading && <Paragraph>{reading}</Paragraph>}
      <Paragraph tone="muted" minHeight={2}>
        {advice}
      </Paragraph>
      {undo}
    </>
  );
}

/** The plan's fields, with advice on the focused one. Of several stages, only the one with the focus is open. */
export function PlanForm({ isBeside, ...props }: FormProps & { readonly isBeside: boolean }): ReactNode {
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
