import type { Choice } from '#ui/binding.ts';
import { type Drawdown, drawdownStage } from '../model/drawdown.ts';
import { FIELD_NAMES, type FieldName, fieldOf, labelOf } from '../model/fields.ts';
import { type Form, isBlank } from '../model/form.ts';
import type { Unknown } from '../model/goal.ts';
import type { InvestIntent, InvestState } from './screen.ts';

const GOALS: readonly (readonly [Unknown, note: string])[] = [
  ['deposit', 'what to save'],
  ['years', 'how long it takes'],
  ['amount', 'the sum to start with'],
  ['rate', 'the return that it takes'],
];

/** Solves for a figure of the open stage, and goes to the target. */
export function solveFor(unknown: Unknown, stage: number): InvestIntent {
  return { action: { type: 'solve', unknown, stage }, screen: { focus: { name: 'target', stage } } };
}

// The focus goes to what is still to be typed, or else to the target.
function spendAll(form: Form, unknown: Drawdown, openStage: number): InvestIntent {
  const { stage, isNew, hasWithdrawal } = drawdownStage(form, openStage);
  const missing = unknown === 'years' ? !hasWithdrawal && 'deposit' : isNew && 'years';
  return {
    action: { type: 'spend-all', unknown, stage: openStage },
    screen: { focus: { name: missing || 'target', stage } },
  };
}

/** Everything that can be added to the plain calculator. Picking a field gives it the focus, which shows it. */
export function additionsFor({ game: { form }, screen }: InvestState): Choice<InvestIntent>[] {
  const { stage } = screen.focus;
  const field = (name: FieldName, note = fieldOf(name).offer): Choice<InvestIntent>[] =>
    note ? [{ label: labelOf(name), note, intent: { screen: { focus: { name, stage } } } }] : [];
  const hasRisk = !isBlank(form, { name: 'volatility', stage: 0 });
  return [
    { label: 'How much can I draw?', note: 'to spend it all', intent: spendAll(form, 'deposit', stage) },
    { label: 'How long will it last?', note: 'until it is spent', intent: spendAll(form, 'years', stage) },
    ...GOALS.map(([unknown, note]) => ({
      label: `Goal: find the ${unknown}`,
      note,
      intent: solveFor(unknown, stage),
    })),
    ...FIELD_NAMES.flatMap((name) => field(name)),
    ...(hasRisk ? field('target', 'the chance of reaching it') : []),
  ];
}
