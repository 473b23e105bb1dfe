import { alignColumns } from '../lib/columns.ts';
import { type Decimal, rounded } from '../lib/decimal.ts';
import type { Row } from '../models/invest/account.ts';
import { assumptionsOf, detailsOf, headlineOf, remarksOf } from '../models/invest/describe.ts';
import { isPrintable, plainMoney, plainSix } from '../models/invest/figures.ts';
import type { Plan } from '../models/invest/plan.ts';
import { DEPOSITS_A_YEAR } from '../models/invest/terms.ts';

function moneyOrNull(value: Decimal | undefined): string | null {
  return value && isPrintable(value) ? plainMoney(value) : null;
}

/** A plan as a person reads it. */
export function planText(plan: Plan): string {
  const figures = [headlineOf(plan), ...detailsOf(plan)].map(({ label, value }) => [label, value]);
  return [...alignColumns(figures), '', ...remarksOf(plan), assumptionsOf(plan.terms)].join('\n');
}

/** A plan as a script reads it. Figures are strings, so that none passes through floating point. */
export function planJson(plan: Plan): object {
  const { terms, goal, feeCost, inflation, emptying } = plan;
  return {
    futureValue: plainMoney(plan.futureValue),
    amount: plainMoney(terms.amount),
    deposit: plainMoney(terms.deposit),
    rate: plainSix(terms.rate),
    years: plainSix(terms.years),
    compounding: terms.compounding,
    depositEvery: terms.depositEvery,
    timing: terms.timing,
    paidIn: plainMoney(plan.paidIn),
    withdrawn: plainMoney(plan.withdrawn),
    interest: plainMoney(plan.interest),
    effectiveRate: plainSix(plan.effectiveRate),
    ...(feeCost && { fee: plainSix(terms.fee), feeCost: moneyOrNull(feeCost) }),
    ...(inflation && { inflation: plainSix(inflation.rate), realValue: moneyOrNull(inflation.realValue) }),
    spread: plan.spread?.map(({ rate, value }) => ({
      rate: plainSix(rate),
      futureValue: moneyOrNull(value),
    })),
    ...(goal && { solve: goal.unknown, target: plainMoney(goal.target) }),
    emptyAfterYears: emptying && plainSix(emptying.periods.div(DEPOSITS_A_YEAR[terms.depositEvery])),
    note: remarksOf(plan).join(' ') || undefined,
  };
}

/** The year-by-year table as CSV. Every cell is a computed number, so none can be a formula. */
export function planCsv({ rows }: Plan): string {
  const cells = ({ year, paidIn, interest, balance }: Row): string[] => [
    rounded(year, 6).toFixed(),
    ...[paidIn, interest, balance].map(plainMoney),
  ];
  return [['Year', 'Net paid in', 'Interest', 'Balance'], ...rows.map(cells)]
    .map((row) => `${row.join(',')}\n`)
    .join('');
}
