import { Box } from 'ink';
import { Fragment, memo, type ReactNode, useCallback, useContext } from 'react';
import type { Decimal } from '#lib/decimal.ts';
import { capitalize } from '#lib/text.ts';
import { ControlsContext } from '#ui/binding.ts';
import { Buttons } from '#ui/buttons.tsx';
import { ActionRow, ChoiceRow, FieldRow, Form as Grid } from '#ui/form.tsx';
import { Gap } from '#ui/layout.tsx';
import { Heading, Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { ScrollView } from '#ui/scroll-view.tsx';
import { Paragraph } from '#ui/text.tsx';
import { answerOf, problemsOf, problemWith, readForm } from '../model/calculate.ts';
import { solvedText } from '../model/describe.ts';
import { moneyOf, numberIn, understood, whyNotSwitched } from '../model/entries.ts';
import { FIELD_NAMES, FIELDS, fieldOf, isChoice, isField, type StageName } from '../model/fields.ts';
import { briefMoney, briefTerm, percentText, trimmed } from '../model/figures.ts';
import {
  choiceOf,
  endsAtAge,
  type Form,
  has,
  isBlank,
  isUnknown,
  type Place,
  partsOf,
} from '../model/form.ts';
import { yearlyReturnOf } from '../model/growth.ts';
import { bindings, focusOn, rowBindings, stepChoice } from './bindings.ts';
import {
  type ActionName,
  type Focus,
  type InvestIntent,
  type InvestProps,
  idOf,
  isOfStage,
  isSameRow,
  type RowName,
  rowsOf,
  typedPlaceOf,
} from './screen.ts';

/** What the rows that do something say: a label, and a note beside it. */
const ACTION_WORDS: Record<ActionName, [label: string, note?: string]> = {
  removeStage: ['- Remove this stage'],
  more: ['+ Ask or add…', 'goal, age, fee'],
  addLastStage: ['+ Then…', 'another stage'],
  compare: ['+ Compare…', 'with a change'],
  stopComparing: ['- Stop comparing'],
  plans: ['  Saved plans…'],
};

const LABELS = FIELD_NAMES.flatMap((name) => [fieldOf(name).label, fieldOf(name, 1).label]);
const LABEL_WIDTH = Math.max(...LABELS.map(({ length }) => length)) + 1;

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
  const { plan, stages } = answerOf(form) ?? {};
  const end = stages?.[stage]?.closing.years;
  const term = name === 'years' ? plan?.stages[stage]?.years : end && plan?.age?.plus(end);
  return term && (term.isInteger() ? trimmed(term) : briefTerm(term));
}

/** The figure that was solved for, once it has been. */
function foundText(form: Form, place: Place): string | undefined {
  const answer = problemsOf(form).length === 0 ? answerOf(form) : undefined;
  return answer && (place.name === 'until' ? impliedTerm(form, place) : solvedText(answer));
}

function TypedRow({ place, ...props }: RowProps & { readonly place: Place }): ReactNode {
  const { form, answered, row, isFocused, send } = props;
  const { name, stage } = row;
  const onFocus = useCallback(() => send(focusOn(name, stage)), [name, stage, send]);
  const shared = { label: fieldOf(place.name, place.stage).label, isFocused, onFocus };
  const { figure } = partsOf(form, place);
  const isIdle = !isUnknown(form, place) && (figure === '0' || (figure === '' && !isFocused));
  const money = isIdle ? undefined : moneyOf(form, place);
  if (isUnknown(form, place)) {
    const found = foundText(answered, place);
    return <StillChoice {...shared} value={found ? `= ${found}` : 'to find'} unit={money} />;
  }
  const carried = name === 'rate' && stage > 0 ? 'as before' : undefined;
  const placeholder = name === 'years' || name === 'until' ? impliedTerm(answered, place) : carried;
  const lacksPercent = FIELDS[place.name].range.unit === 'percent' && !/[%a-z]/i.test(figure);
  return (
    <StillField
      {...shared}
      id={idOf(row)}
      text={figure}
      placeholder={figure === '' ? placeholder : undefined}
      unit={lacksPercent ? '%' : money}
      isWrong={problemWith(form, place) !== undefined && !(isFocused && figure === '')}
    />
  );
}

function BindingRow({ name, isFocused }: { name: ActionName; isFocused: boolean }): ReactNode {
  const control = useContext(ControlsContext).find(({ binding }) => binding === rowBindings[name]);
  const [label, note = ''] = ACTION_WORDS[name];
  return <ActionRow label={label} note={note} isFocused={isFocused} onPress={() => control?.click()} />;
}

/** One row of the form, of whichever kind. */
function PlanRow(props: RowProps): ReactNode {
  const { form, row, isFocused, send } = props;
  const { name, stage } = row;
  const place = typedPlaceOf(row);
  if (place) return <TypedRow {...props} place={place} />;
  if (!isChoice(name)) return !isField(name) && <BindingRow name={name} isFocused={isFocused} />;
  return (
    <ChoiceRow
      label={FIELDS[name].label}
      value={choiceOf(form, name, stage)}
      isFocused={isFocused}
      onFocus={() => send(focusOn(name, stage))}
      onStep={(steps) => send(stepChoice(form, name, stage, steps))}
    />
  );
}

/** A stage's term and payment in a few characters: `25y, -3,000/month`. */
function stageSummary(form: Form, answered: Form, stage: number): string {
  function brief(name: StageName, show: (value: Decimal) => string): string {
    const place = { name, stage };
    if (isUnknown(form, place)) return foundText(answered, place)?.replace(/\.00$/, '') ?? '?';
    return isBlank(form, place) ? '' : show(numberIn(form, place));
  }

  const [amount, deposit] = [brief('amount', briefMoney), brief('deposit', briefMoney)];
  const term = endsAtAge(form, stage)
    ? `to ${brief('until', (age) => trimmed(age, 1))}`
    : brief('years', briefTerm);
  const payment = deposit && `${deposit}/${choiceOf(form, 'depositEvery', stage)}`;
  return [term, payment || (amount && `${amount} once`)].filter(Boolean).join(', ');
}

/** The line that stands for a stage, and opens it. */
function ClosedStage({
  form,
  answered,
  stage,
  send,
}: Omit<RowProps, 'row' | 'isFocused'> & { stage: number }): ReactNode {
  const problem = problemsOf(form).find((each) => each.stage === stage && isOfStage(each.name));
  const note = problem ? '! needs a look' : stageSummary(form, answered, stage);
  const open = (): void => send(focusOn(problem?.name ?? 'years', stage));
  return <ActionRow label={`Stage ${stage + 1}`} note={note} isFocused={false} onPress={open} />;
}

/** `answered` is the form that the figures to find are taken from. It may be a key behind. */
type FormProps = InvestProps & { readonly answered: Form };

function Rows({ game, screen: { focus }, send, answered }: FormProps): ReactNode {
  const { form } = game;
  const shared = { form, answered, send };
  const rows = rowsOf(game, focus);
  const show = (belongs: (name: RowName, stage: number) => boolean): ReactNode[] =>
    rows
      .filter(({ name, stage }) => belongs(name, stage))
      .map((row) => <PlanRow key={idOf(row)} {...shared} row={row} isFocused={isSameRow(row, focus)} />);
  const ofPlan = show((name) => isField(name) && !isOfStage(name) && name !== 'age');
  const gap = <Gap needs={form.stages.length > 1 ? 'tall' : 'full'} />;
  return (
    <Grid
      labelWidth={LABEL_WIDTH}
      unitWidth={has(form, 'inflation') ? ' future'.length : ' %'.length}
      isRightAligned
    >
      {show((name) => name === 'age')}
      {form.stages.map((_, stage, { length }) => (
        <Fragment key={stage}>
          {stage !== focus.stage && <ClosedStage {...shared} stage={stage} />}
          {stage === focus.stage && length > 1 && <Heading title={`  Stage ${stage + 1}`} />}
          {stage === focus.stage && show((name, own) => isOfStage(name) && own === stage)}
        </Fragment>
      ))}
      {ofPlan.length > 0 && gap}
      {ofPlan}
      {gap}
      {show((name) => !isOfStage(name) && !isField(name))}
    </Grid>
  );
}

function adviceOn(form: Form, focus: Focus): string {
  if (!isField(focus.name)) return `${capitalize(rowBindings[focus.name].help)}.`;
  const place = typedPlaceOf(focus);
  if (isUnknown(form, focus)) return 'This is solved for. Ctrl+F lets you type it again.';
  const { help, advice = `${capitalize(help)}.` } = fieldOf(focus.name, focus.stage);
  if (!place || isBlank(form, place) || whyNotSwitched(form, place)) return advice;
  return moneyOf(form, place) === 'today'
    ? "At today's prices. Ctrl+G makes it future money."
    : "At the prices of its own day. Ctrl+G puts it at today's.";
}

/** How the focused field was understood. Plain digits need no explaining, but for what a rate compounds to. */
function readingOf(form: Form, focus: Focus): string | undefined {
  const place = typedPlaceOf(focus);
  if (!place || isUnknown(form, place)) return undefined;
  const [{ figure }, value] = [partsOf(form, place), understood(form, place)];
  if (value && value !== figure && !/^-?\d{0,5}(\.\d\d?)?$/.test(figure)) return `Read as ${value}`;
  const stage = place.name === 'rate' ? readForm(form).plan?.stages[place.stage] : undefined;
  const isCompounded = stage && !['yearly', 'simple'].includes(stage.compounding);
  return isCompounded ? `Compounds to ${percentText(yearlyReturnOf(stage), 2)} a year` : undefined;
}

function Hint({ game: { form, past }, screen: { focus } }: InvestProps): ReactNode {
  const { columns, medium } = useRoom();
  const [reading, advice] = [readingOf(form, focus), adviceOn(form, focus)];
  return (
    <Box flexShrink={0} columnGap={1} flexDirection={columns ? 'column' : 'row'}>
      <Box flexDirection="column" {...(!columns && { flexGrow: 1, flexBasis: 0 })}>
        {columns && reading && <Paragraph>{reading}</Paragraph>}
        <Paragraph tone="muted" minHeight={columns ? 2 : 1}>
          {columns ? advice : (reading ?? (medium && advice))}
        </Paragraph>
      </Box>
      {past.length > 0 && <Buttons of={[bindings.undo]} />}
    </Box>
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
