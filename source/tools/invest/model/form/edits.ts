import { at } from '#lib/list.ts';
import { USUAL_END_AGE } from '../engine/plan.ts';
import { trimmed } from '../words/figures.ts';
import { followsInflation, numberIn, spends, targetMoneyOf, withSpendingFollowingPrices } from './entries.ts';
import { CHOICE_NAMES, type ChoiceName, FIELDS } from './fields.ts';
import {
  byName,
  choiceOf,
  type Form,
  has,
  hasTypedYield,
  type Parts,
  type Place,
  partsOf,
  type StageForm,
  TARGET,
  textOf,
  usesConfidence,
  withStage,
  withStageAfter,
  withText,
} from './form.ts';

// How a person's edits change a form. The same figures give the same form, in whatever order they are entered.

/** How sure an answer is asked to be when risk is first added to its question. */
const USUAL_CONFIDENCE = '90';

/** The years for which money is asked to last when no age is known. */
const YEARS_OF_SPENDING = '25';

const YEARS_OF_A_STAGE = '10';

/** The rise that a payment starts with when it is first given one. */
export const USUAL_RISE = '2';

function joined({ figure, money, hasMinus }: Parts): string {
  return `${hasMinus ? '-' : ''}${figure}${money ? ` ${money}` : ''}`;
}

function withParts(form: Form, place: Place, change: Partial<Parts>): Form {
  return withText(form, place, joined({ ...partsOf(form, place), ...change }));
}

/**
 * A form with a figure typed on the tab. A sum keeps its money and a payment its direction, unless the figure says
 * otherwise, as `20k today`, `-500` and `+500` do.
 */
export function withFigure(form: Form, place: Place, typed: string): Form {
  const [, sign, unsigned = typed] = (place.name === 'deposit' && /^([-−+])(.*)$/.exec(typed)) || [];
  const { figure, money: named } = partsOf(withText(form, place, unsigned), place);
  const before = partsOf(form, place);
  const shown = place.name === 'target' && has(form, 'inflation') ? targetMoneyOf(form) : undefined;
  const hasMinus = sign ? sign !== '+' : before.hasMinus;
  return withParts(form, place, { figure, hasMinus, money: named ?? before.money ?? shown });
}

// Whoever adds inflation to a goal meant it at today's prices. Emptying inflation takes that back, and a target in
// future money is then marked, so that it keeps its meaning while inflation is typed again.
function withTargetFollowing(form: Form): Form {
  const { money } = partsOf(form, TARGET);
  if (numberIn(form, TARGET).isZero() || money === 'future') return form;
  if (has(form, 'inflation')) return withParts(form, TARGET, { money: 'today' });
  return withParts(form, TARGET, { money: money === 'today' ? undefined : 'future' });
}

/** A form after an edit by a person, with what follows from that edit. */
export function edited(original: Form, edit: (form: Form) => Form): Form {
  const before = withSpendingFollowingPrices(original, true);
  let form = edit(before);
  if (has(form, 'inflation') !== has(before, 'inflation')) form = withTargetFollowing(form);
  const gainsRisk = usesConfidence(form) && !usesConfidence(before);
  return gainsRisk && !has(form, 'confidence') ? { ...form, confidence: USUAL_CONFIDENCE } : form;
}

/** Says so if an edit has put one kind of risk in the place of the other. */
export function replacedRiskText(before: Form, after: Form): string | undefined {
  if (has(before, 'volatility') && has(after, 'history')) return 'History takes the place of the swings.';
  return has(before, 'history') && has(after, 'volatility') ? 'Swings take the place of history.' : undefined;
}

/** A form in which a stage saves or spends the figure that it has. */
export function withDirection(form: Form, stage: number, isSpending: boolean): Form {
  const place: Place = { name: 'deposit', stage };
  const { figure, hasMinus } = partsOf(form, place);
  const deposit = numberIn(form, place);
  // A figure may be negative in its own right, as (20) and =5-9 are.
  const hasOwnSign = !deposit.isZero() && deposit.isNegative() !== hasMinus;
  return withParts(form, place, {
    hasMinus: isSpending,
    figure: hasOwnSign ? trimmed(deposit.abs(), 4) : figure,
  });
}

/** How a payment can rise. */
export const RISINGS = ['never', 'with prices', 'by a rate'] as const;

/** One way that a payment rises. */
export type Rising = (typeof RISINGS)[number];

/** How a stage's payment rises. */
export function risingOf(form: Form, stage: number): Rising {
  if (followsInflation(form, stage)) return 'with prices';
  return /^0?$/.test(textOf(form, { name: 'rise', stage }).trim()) ? 'never' : 'by a rate';
}

function withRising(form: Form, stage: number, rising: Rising): Form {
  const rise = { never: '0', 'with prices': 'inflation', 'by a rate': USUAL_RISE }[rising];
  const risen = withStage(form, stage, { rise });
  return rising === 'with prices'
    ? withParts(risen, { name: 'deposit', stage }, { money: undefined })
    : risen;
}

/** Something that is picked with the arrows. */
interface Picker {
  readonly label: string;
  readonly advice: string;
  readonly choices: readonly string[];
  choiceIn(form: Form, stage: number): string;
  pick(form: Form, stage: number, choice: string): Form;
}

function fieldPicker(name: ChoiceName): Picker {
  const { label, advice, choices } = FIELDS[name];
  return {
    label,
    advice,
    choices,
    choiceIn: (form, stage) => choiceOf(form, name, stage),
    pick: (form, stage, choice) => withStage(form, stage, { [name]: choice }),
  };
}

/** All that is picked: the fields with choices, and the things that flags say by a sign or a word. */
export const PICKERS = {
  ...byName(CHOICE_NAMES, fieldPicker),
  direction: {
    label: 'In or out',
    advice: 'Choose whether you pay this sum in, or take it out.',
    choices: ['save', 'spend'],
    choiceIn: (form, stage) => (spends(form, stage) ? 'spend' : 'save'),
    pick: (form, stage, choice) => withDirection(form, stage, choice === 'spend'),
  },
  rising: {
    label: 'Rises',
    advice: "A sum that rises with prices is typed in today's money.",
    choices: RISINGS,
    choiceIn: risingOf,
    pick: (form, stage, choice) => withRising(form, stage, choice as Rising),
  },
  targetMoney: {
    label: 'At prices of',
    advice: "A target at today's prices is raised by inflation.",
    choices: ['today', 'the end'],
    choiceIn: (form) => (targetMoneyOf(form) === 'today' ? 'today' : 'the end'),
    pick: (form, _stage, choice) =>
      withParts(form, TARGET, { money: choice === 'today' ? 'today' : 'future' }),
  },
} satisfies Record<string, Picker>;

/** The name of something that is picked. */
export type PickerName = keyof typeof PICKERS;

/** Whether a name is that of something that is picked. */
export const isPicked = (name: string): name is PickerName => Object.hasOwn(PICKERS, name);

/** The term that a stage of spending starts with. */
export function spendingTermIn(form: Form): Partial<StageForm> {
  return has(form, 'age') ? { until: `${USUAL_END_AGE}` } : { years: YEARS_OF_SPENDING };
}

/** A form with one more stage, which is to spend or not. The first to spend, if it comes last, lasts for life. */
export function withNewStage(form: Form, after: number, isSpending: boolean): Form {
  const isRetirement =
    isSpending && after === form.stages.length - 1 && !form.stages.some((_, stage) => spends(form, stage));
  const term = isRetirement ? spendingTermIn(form) : { years: YEARS_OF_A_STAGE };
  return withStageAfter(form, after, { ...term, deposit: isSpending ? '-' : '' });
}

/** A form without a stage. The next takes on whatever it carried over from that one, and the plan keeps its amount. */
export function withoutStage(form: Form, index: number): Form {
  const removed = at(form.stages, index);
  const next = form.stages[index + 1];
  const heir = next && {
    ...next,
    ...Object.fromEntries(CHOICE_NAMES.map((name) => [name, next[name] ?? removed[name]])),
    ...(hasTypedYield(form, index) && { compounding: choiceOf(form, 'compounding', index + 1) }),
    rate: next.rate.trim() || removed.rate,
    amount: next.amount.trim() || (index === 0 ? removed.amount : ''),
  };
  const losesUnknown = form.solveStage === index;
  return {
    ...form,
    stages: form.stages.toSpliced(index, 2, ...(heir ? [heir] : [])),
    solve: losesUnknown ? 'nothing' : form.solve,
    solveStage: losesUnknown ? 0 : form.solveStage - Number(form.solveStage > index),
  };
}
