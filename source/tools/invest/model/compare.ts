import { Decimal, rounded } from '#lib/decimal.ts';
import { at, range } from '#lib/list.ts';
import type { Answer } from './answer.ts';
import { briefMoney, briefTerm, durationOf, money, percentText, roughMoney, trimmed } from './figures.ts';
import { runOutOf, statedPlan } from './lifetime.ts';
import type { Outlook } from './outlook.ts';
import type { Stage } from './plan.ts';
import { interestBy, type Projection, realBalance } from './projection.ts';

function solvedVerdict(a: Answer, b: Answer): string | undefined {
  if (!a.goal || a.goal.unknown !== b.goal?.unknown) return undefined;
  const { unknown } = a.goal;
  const [inA, inB] = [at(statedPlan(a).stages, a.goal.stage), at(statedPlan(b).stages, b.goal.stage)];
  const gap = rounded(inB[unknown].minus(inA[unknown]), 6);
  if (gap.isZero()) return undefined;
  if (unknown === 'rate')
    return `B needs a rate ${trimmed(gap.abs(), 3)} points ${gap.lt(0) ? 'lower' : 'higher'} than A.`;
  if (unknown === 'years')
    return `B ${b.goal.remark ? 'lasts' : 'takes'} ${durationOf(gap.abs(), 'month').text} ${gap.lt(0) ? 'less' : 'longer'} than A.`;
  const isSpare = inB[unknown].lt(0);
  const isAlike =
    isSpare === inA[unknown].lt(0) && (unknown === 'amount' || inA.depositEvery === inB.depositEvery);
  if (!isAlike) return `A and B need a different ${unknown}.`;
  const often = unknown === 'deposit' ? ` a ${inB.depositEvery}` : '';
  return `B ${isSpare ? 'can draw' : 'needs'} ${money(gap.abs())}${often} ${gap.lt(0) === isSpare ? 'more' : 'less'} than A.`;
}

function balanceVerdict(a: Projection, b: Projection): string {
  const gap = b.end.balance.minus(a.end.balance);
  if (!gap.isZero()) return `B ends with ${money(gap.abs())} ${gap.lt(0) ? 'less' : 'more'} than A.`;
  const [ofA, ofB] = [runOutOf(a), runOutOf(b)];
  const later = ofA && ofB && rounded(ofB.yearsInAll.minus(ofA.yearsInAll), 6);
  return later && !later.isZero()
    ? `B runs out ${durationOf(later.abs(), 'month').text} ${later.lt(0) ? 'sooner' : 'later'} than A.`
    : 'A and B end on the same balance.';
}

/** How plan B's answer differs from plan A's, in a sentence. */
function verdictOf(a: Answer, b: Answer): string {
  return solvedVerdict(a, b) ?? balanceVerdict(a.projection, b.projection);
}

/** One figure of two plans, A and B. */
export interface ComparedFigure {
  readonly label: string;
  readonly a: string;
  readonly b: string;
  /** B less A, with its sign. It is blank where they are equal, or are not numbers. */
  readonly difference: string;
  /** Whether its figures are sums, which may be shortened where room is tight. */
  readonly isMoney: boolean;
}

/** Two plans side by side. */
export interface Comparison {
  /** The entries that differ, solved figures included. */
  readonly changes: readonly ComparedFigure[];
  readonly results: readonly ComparedFigure[];
  /** How the answers differ, in a sentence. */
  readonly verdict: string;
}

/** A figure as it is shown, with its number and how to show a difference in it where it has them. */
interface Shown {
  readonly text: string;
  readonly value?: Decimal;
  readonly isMoney?: boolean;
  gap?(size: Decimal): string;
}

const ABSENT: Shown = { text: 'none' };

const asMoney = (value: Decimal): Shown => ({
  text: money(value),
  value: rounded(value, 2),
  gap: money,
  isMoney: true,
});

const asEntry = (value: Decimal): Shown => ({ ...asMoney(value), text: briefMoney(value), gap: briefMoney });

const asPercent = (value: Decimal): Shown => ({
  text: percentText(value),
  value: rounded(value, 6),
  gap: trimmed,
});

const asTerm = (value: Decimal): Shown => ({
  text: briefTerm(value),
  value: rounded(value, 6),
  gap: briefTerm,
});

const STAGE_FIGURES: Record<string, (stage: Stage) => Shown | undefined> = {
  Amount: ({ amount }) => asEntry(amount),
  Years: ({ years }) => ({ ...asTerm(years), value: years }),
  Rate: ({ rate }) => asPercent(rate),
  Compounding: ({ compounding }) => ({ text: compounding }),
  Deposit: ({ deposit }) => asEntry(deposit),
  Every: ({ deposit, depositEvery }) => (deposit.isZero() ? undefined : { text: depositEvery }),
  'Paid at': ({ deposit, timing }) => (deposit.isZero() ? undefined : { text: timing }),
  Rise: (stage) => {
    if (stage.deposit.isZero()) return undefined;
    return stage.rise === 'inflation' ? { text: 'inflation' } : asPercent(stage.rise);
  },
};

function compared(label: string, a: Shown, b: Shown): ComparedFigure {
  const gap = a.value && b.value?.minus(a.value);
  const difference = gap && a.text !== b.text ? `${gap.lt(0) ? '-' : '+'}${a.gap?.(gap.abs())}` : '';
  return { label, a: a.text, b: b.text, difference, isMoney: Boolean(a.isMoney ?? b.isMoney) };
}

function stageChanges(a: Stage | undefined, b: Stage | undefined, prefix: string): ComparedFigure[] {
  if (!a || !b) return [compared(prefix.trim(), a ? asTerm(a.years) : ABSENT, b ? asTerm(b.years) : ABSENT)];
  return Object.entries(STAGE_FIGURES).flatMap(([name, figureOf]) => {
    const [inA, inB] = [figureOf(a), figureOf(b)];
    return inA && inB ? [compared(prefix ? prefix + name.toLowerCase() : name, inA, inB)] : [];
  });
}

function changesBetween(a: Answer, b: Answer): ComparedFigure[] {
  const [planA, planB] = [statedPlan(a), statedPlan(b)];
  const stages = Math.max(planA.stages.length, planB.stages.length);
  const optional = (value: Decimal | undefined, show: typeof asMoney): Shown =>
    value ? show(value) : ABSENT;
  return [
    ...range(stages).flatMap((index) =>
      stageChanges(planA.stages[index], planB.stages[index], stages > 1 ? `Stage ${index + 1} ` : ''),
    ),
    compared('Fee', asPercent(planA.fee), asPercent(planB.fee)),
    compared('Tax', asPercent(planA.tax), asPercent(planB.tax)),
    compared('Inflation', asPercent(planA.inflation), asPercent(planB.inflation)),
    compared('Swings', optional(a.volatility, asPercent), optional(b.volatility, asPercent)),
    compared('Target', optional(a.target, asEntry), optional(b.target, asEntry)),
  ].filter((figure) => figure.a !== figure.b);
}

function resultsOf(a: Projection, b: Projection, areBothSpent: boolean): ComparedFigure[] {
  const row = (
    label: string,
    show: (plan: Projection) => Shown,
    isWanted = (_: Projection) => true,
  ): ComparedFigure[] => ([a, b].some(isWanted) ? [compared(label, show(a), show(b))] : []);
  const lasts = (projection: Projection): Shown => {
    const runOut = runOutOf(projection);
    return runOut ? asTerm(runOut.yearsInAll) : { text: 'full term' };
  };
  const isStaged = a.stages.length > 1 || b.stages.length > 1;
  return [
    ...row(
      isStaged ? 'Lasts in all' : 'Lasts',
      lasts,
      (each) => !areBothSpent && runOutOf(each) !== undefined,
    ),
    ...row('Future value', ({ end }) => asMoney(end.balance)),
    ...row(
      "In today's money",
      (each) => asMoney(realBalance(each, each.end)),
      ({ plan }) => !plan.inflation.isZero(),
    ),
    ...row('Paid in', ({ end }) => asMoney(end.paidIn)),
    ...row(
      'Withdrawn',
      ({ end }) => asMoney(end.withdrawn),
      ({ end }) => end.withdrawn.gt(0),
    ),
    ...row('Interest', ({ end }) => asMoney(interestBy(end))),
  ];
}

/** Compares plan B with plan A. */
export function comparisonOf(a: Answer, b: Answer): Comparison {
  // Plans that are solved to spend everything last for their terms.
  const areBothSpent = [a, b].every(({ goal }) => goal?.target.isZero());
  return {
    changes: changesBetween(a, b),
    results: resultsOf(a.projection, b.projection, areBothSpent),
    verdict: verdictOf(a, b),
  };
}

/** The outlooks of two plans side by side, the figure that matters most first. */
export function comparedOutlooks(a: Outlook, b: Outlook): ComparedFigure[] {
  const lasting = ({ chanceOfLasting }: Outlook): Shown => {
    // Rounding must not turn a small risk into none.
    const value = new Decimal(Math.min(chanceOfLasting < 1 ? 99 : 100, Math.round(100 * chanceOfLasting)));
    return { text: `${value}%`, value, gap: String };
  };
  const rough = (value: Decimal): Shown => ({
    text: roughMoney(value),
    value: value.toSignificantDigits(3),
    gap: roughMoney,
    isMoney: true,
  });
  return [
    ...(a.chanceOfLasting < 1 || b.chanceOfLasting < 1
      ? [compared('Lasts (model)', lasting(a), lasting(b))]
      : []),
    ...([10, 50, 90] as const).map((rank) =>
      compared(`${rank}th percentile`, rough(a.final[`p${rank}`]), rough(b.final[`p${rank}`])),
    ),
  ];
}
