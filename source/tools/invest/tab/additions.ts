import type { Choice } from '#ui/binding.ts';
import { type Drawdown, drawdownStage } from '../model/drawdown.ts';
import { type EntryName, type Form, isBlank } from '../model/form.ts';
import type { Unknown } from '../model/goal.ts';
import type { InvestIntent, InvestState } from './screen.ts';

const GOALS: readonly (readonly [Unknown, note: string])[] = [
  ['deposit', 'what to save'],
  ['years', 'how long it takes'],
  ['amount', 'the sum to start with'],
  ['rate', 'the return that it takes'],
];

const FIELDS: readonly (readonly [EntryName, label: string, note: string])[] = [
  ['inflation', 'Inflation', "see it in today's money"],
  ['rise', 'Rising payments', 'by a percentage, or with prices'],
  ['fee', 'Fee', 'a share of the balance'],
  ['tax', 'Tax', 'a share of the interest'],
  ['volatility', 'Risk', 'market swings, in 10,000 futures'],
  ['spread', 'Rate +/-', 'a lower and a higher rate'],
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
  const field = (name: EntryName, label: string, note: string): Choice<InvestIntent> => ({
    label,
    note,
    intent: { screen: { focus: { name, stage } } },
  });
  const hasRisk = !isBlank(form, { name: 'volatility', stage: 0 });
  return [
    { label: 'How much can I draw?', note: 'to spend it all', intent: spendAll(form, 'deposit', stage) },
    { label: 'How long will it last?', note: 'until it is spent', intent: spendAll(form, 'years', stage) },
    ...GOALS.map(([unknown, note]) => ({
      label: `Goal: find the ${unknown}`,
      note,
      intent: solveFor(unknown, stage),
    })),
    ...FIELDS.map((each) => field(...each)),
    ...(hasRisk ? [field('target', 'Target', 'the chance of reaching it')] : []),
  ];
}
