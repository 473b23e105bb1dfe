import { memo, type ReactNode, useCallback, useContext } from 'react';
import stringWidth from 'string-width';
import { at, clamp } from '#lib/list.ts';
import { ControlsContext } from '#ui/binding.ts';
import { ActionRow, ChoiceRow, FieldRow, Form as Grid, SummaryRow } from '#ui/form.tsx';
import { Gap } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { ScrollView } from '#ui/scroll-view.tsx';
import { isPicked, PICKERS, risingOf } from '../model/form/edits.ts';
import { endsBySpending, labelIn, stageNameIn } from '../model/form/entries.ts';
import { FIELDS, isTyped } from '../model/form/fields.ts';
import { flowNameIn } from '../model/form/flows.ts';
import {
  asksRisk,
  type Form,
  has,
  isBlank,
  isSum,
  isUnknown,
  type Place,
  partsOf,
  placeOf,
  placesOf,
  usesTarget,
} from '../model/form/form.ts';
import { problemsOf, problemWith } from '../model/form/read.ts';
import type { Answer } from '../model/solve/answer.ts';
import { rowBindings } from './bindings.ts';
import { editFlow } from './flow-dialog.tsx';
import { Hint } from './hint.tsx';
import { focusOn, stepChoice } from './intents.ts';
import { type ActionName, foldedInto, idOf, isSameRow, type Row, rowOf, rowsOf } from './rows.ts';
import type { InvestIntent, InvestProps } from './screen.ts';
import { directionWord, flowSummary, foundText, impliedTerm, stageSummary } from './summaries.ts';

/** What the rows that do something say: a label, and a note beside it. */
const ACTION_WORDS: Record<ActionName, [label: string, note?: string]> = {
  expandStage: ['  More…', 'rate, timing, remove'],
  removeStage: ['  - Remove this stage'],
  ask: ['+ Ask or add…', 'goal, retire'],
  addFlow: ['+ Income or expense…'],
  addLastStage: ['+ Then…', 'spend, save or wait'],
  compare: ['+ Compare…', 'with a change'],
  stopComparing: ['- Stop comparing'],
  plans: ['  Saved plans…'],
  more: ['  More…', 'table, undo, export'],
};

/** The rows of an open stage stand this far in from its first. */
const INDENT = ' ';

/** The cells for the names of stages, incomes and expenses, with the gap after them. */
const NAME_WIDTHS = { least: 6, most: 11 };

/** Whether a form has more than the plain figures of one sum, and so needs more width. */
export function isTimeline(form: Form): boolean {
  const hasPrices = has(form, 'inflation') || risingOf(form, 0) !== 'never';
  return (
    form.stages.length > 1 || form.flows.length > 0 || hasPrices || (usesTarget(form) && endsBySpending(form))
  );
}

interface RowProps {
  readonly form: Form;
  /** The answer that the figures to find are taken from. It may be a key behind. */
  readonly answer: Answer | undefined;
  readonly row: Row;
  readonly isFocused: boolean;
  send(intent: InvestIntent): void;
}

// A key changes one row, so the others keep their props and are not rendered again.
const StillField = memo(FieldRow);
const StillChoice = memo(ChoiceRow);

function labelOf({ form, answer, row }: RowProps, label: string): string {
  if (row.name === 'deposit') return directionWord(form, answer, row.stage).replace('Wait', 'Save');
  return foldedInto(form, row) === undefined ? label : INDENT + label;
}

function unitOf(form: Form, place: Place): string | undefined {
  const { figure, money } = partsOf(form, place);
  if (FIELDS[place.name].range.unit === 'percent') return /[%a-z]/i.test(figure) ? undefined : '%';
  // The target has a row that names its money.
  return place.name === 'target' && has(form, 'inflation') ? undefined : money;
}

function placeholderOf(answer: Answer | undefined, place: Place): string | undefined {
  if (place.name === 'years' || place.name === 'until') return impliedTerm(answer, place);
  return place.name === 'rate' && place.stage > 0 ? 'as before' : undefined;
}

function TypedRow({ place, ...props }: RowProps & { readonly place: Place }): ReactNode {
  const { form, answer, row, isFocused, send } = props;
  const { name, stage } = row;
  const onFocus = useCallback(() => send(focusOn({ name, stage })), [name, stage, send]);
  const shared = { label: labelOf(props, labelIn(form, place)), isFocused, onFocus };
  if (isUnknown(form, place)) {
    const found = foundText(answer, place);
    return <StillChoice {...shared} value={found ? `= ${found}` : 'to find'} />;
  }
  const { figure } = partsOf(form, place);
  return (
    <StillField
      {...shared}
      id={idOf(row)}
      text={figure}
      placeholder={figure === '' ? placeholderOf(answer, place) : undefined}
      unit={unitOf(form, place)}
      isWrong={problemWith(form, place) !== undefined && !(isFocused && figure === '')}
    />
  );
}

function BindingRow({ name, isFocused }: { name: ActionName; isFocused: boolean }): ReactNode {
  const control = useContext(ControlsContext).find(({ binding }) => binding.help === rowBindings[name].help);
  const [label, note = ''] = ACTION_WORDS[name];
  return <ActionRow label={label} note={note} isFocused={isFocused} onPress={() => control?.click()} />;
}

/** The width that lines up the summaries of a form's stages, incomes and expenses. */
function nameWidthOf(form: Form): number {
  const names = [...form.stages.map((_, stage) => stageNameIn(form, stage)), ...form.flows.map(flowNameIn)];
  return clamp(Math.max(...names.map((name) => stringWidth(name))) + 1, NAME_WIDTHS.least, NAME_WIDTHS.most);
}

function FlowRow({ form, row: { index = 0 }, isFocused, send }: RowProps): ReactNode {
  const flow = at(form.flows, index);
  return (
    <SummaryRow
      label={flowNameIn(flow)}
      labelWidth={nameWidthOf(form)}
      lines={[flowSummary(form, flow)]}
      isWrong={problemsOf(form).some((problem) => problem.name === 'flow' && problem.index === index)}
      isFocused={isFocused}
      onPress={() => send(editFlow(form, index))}
    />
  );
}

/** The row that stands for a stage, and opens it. */
function FoldedStage({ form, answer, row, send }: RowProps): ReactNode {
  const { stage } = row;
  const problem = problemsOf(form).find((each) => foldedInto(form, rowOf(each)) === stage);
  const isWanted = problem?.name === 'deposit' && isBlank(form, problem);
  const trouble = isWanted ? '! how much?' : '! needs a look';
  return (
    <SummaryRow
      label={directionWord(form, answer, stage)}
      labelWidth={nameWidthOf(form)}
      lines={problem ? [trouble] : stageSummary(form, answer, stage)}
      isWrong={problem !== undefined}
      isFocused={false}
      onPress={() => send(focusOn(problem ? rowOf(problem) : row))}
    />
  );
}

/** One row of the form, of whichever kind. */
function PlanRow(props: RowProps): ReactNode {
  const { form, row, isFocused, send } = props;
  const { name, stage } = row;
  if (isTyped(name)) return <TypedRow {...props} place={placeOf(name, stage)} />;
  if (name === 'flow') return <FlowRow {...props} />;
  if (!isPicked(name)) return <BindingRow name={name} isFocused={isFocused} />;
  return (
    <ChoiceRow
      label={labelOf(props, PICKERS[name].label)}
      value={PICKERS[name].choiceIn(form, stage)}
      isFocused={isFocused}
      onFocus={() => send(focusOn(row))}
      onStep={(steps) => send(stepChoice(form, name, stage, steps))}
    />
  );
}

type FormProps = InvestProps & Pick<RowProps, 'answer'>;

function Rows({ game, screen, send, answer }: FormProps): ReactNode {
  const { form } = game;
  const openStage = foldedInto(form, screen.focus);
  const namesMoney = placesOf(form).some((place) => isSum(place.name) && unitOf(form, place) !== undefined);

  function show(row: Row): ReactNode {
    const props = { form, answer, send, row, isFocused: isSameRow(row, screen.focus) };
    const stage = foldedInto(form, row);
    if (stage === undefined || stage === openStage) return <PlanRow key={idOf(row)} {...props} />;
    return row.name === 'deposit' && <FoldedStage key={`folded ${stage}`} {...props} />;
  }

  const rows = rowsOf(game, screen);
  const firstAction = rows.findIndex(({ name }) => name === 'ask');
  return (
    <Grid
      labelWidth={isTimeline(form) ? 13 : 12}
      unitWidth={(namesMoney ? ' future' : ' %').length}
      isRightAligned
    >
      {rows.slice(0, firstAction).map(show)}
      <Gap needs={form.stages.length > 1 ? 'tall' : 'full'} />
      {rows.slice(firstAction).map(show)}
    </Grid>
  );
}

/** The plan's fields, with advice on the focused one. Of several stages, only the one with the focus is open. */
export function PlanForm({ isBeside, ...props }: FormProps & { readonly isBeside: boolean }): ReactNode {
  const { game, screen } = props;
  const { medium, tall } = useRoom();
  // Above the answer, the form gives way to a table or the details.
  const isBrief = !isBeside && screen.page !== 'chart';
  // An answer with risk has a longer headline, which the smallest terminal must still show whole.
  const fewestRows = asksRisk(game.form) ? 4 : 5;
  const rowsIfShort = medium ? 7 : fewestRows;
  const rows = tall ? 12 : rowsIfShort;
  const title = `${game.planA ? 'Plan B' : 'Plan'}${game.planName ? `: ${game.planName}` : ''}`;
  return (
    <Panel title={title} titleNeeds={isBeside ? 'columns' : 'full'} grow={isBeside}>
      {/* A plan that has just been opened is shown from its top. */}
      <ScrollView key={game.planName} minHeight={isBrief ? 1 : rows} isPassive>
        <Rows {...props} />
      </ScrollView>
      {!isBrief && <Hint form={game.form} focus={screen.focus} />}
    </Panel>
  );
}
