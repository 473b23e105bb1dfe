import { csvLine } from '#lib/csv.ts';
import { type Decimal, rounded } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { type Answer, effectiveRateOf, sideFiguresOf } from '../model/answer.ts';
import { isPrintable, plainMoney, plainSix } from '../model/figures.ts';
import type { Outlook } from '../model/outlook.ts';
import { isFlat, type Stage } from '../model/plan.ts';
import { firstEmptying, interestBy, realBalance } from '../model/projection.ts';
import { inflationWarning, notesOf } from '../model/remarks.ts';
import { scheduleOf } from '../model/table.ts';

function moneyOrNull(value: Decimal | undefined): string | null {
  return value && isPrintable(value) ? plainMoney(value) : null;
}

function stageJson(stage: Stage): object {
  return {
    amount: plainMoney(stage.amount),
    deposit: plainMoney(stage.deposit),
    rate: plainSix(stage.rate),
    years: plainSix(stage.years),
    compounding: stage.compounding,
    depositEvery: stage.depositEvery,
    timing: stage.timing,
    ...(!isFlat(stage) && { rise: stage.rise === 'inflation' ? stage.rise : plainSix(stage.rise) }),
  };
}

function outlookJson({ final, chanceOfLasting, chanceOfTarget }: Outlook): object {
  return {
    p10: moneyOrNull(final.p10),
    p50: moneyOrNull(final.p50),
    p90: moneyOrNull(final.p90),
    chanceOfLasting: chanceOfLasting.toFixed(4),
    chanceOfTarget: chanceOfTarget?.toFixed(4),
  };
}

/** An answer as a script reads it. Figures are strings, so that none passes through floating point. */
export function answerJson(answer: Answer, outlook: Outlook | undefined): object {
  const { exact, goal, target, volatility } = answer;
  const { plan, end } = exact;
  const first = at(plan.stages, 0);
  const hasStages = plan.stages.length > 1;
  const { feeCost, taxCost, alternatives } = sideFiguresOf(exact, answer.spread);
  const emptying = firstEmptying(exact);
  return {
    futureValue: plainMoney(end.balance),
    ...stageJson({ ...first, years: end.years }),
    paidIn: plainMoney(end.paidIn),
    withdrawn: plainMoney(end.withdrawn),
    interest: plainMoney(interestBy(end)),
    effectiveRate: plainSix(effectiveRateOf(plan)),
    ...(feeCost && { fee: plainSix(plan.fee), feeCost: moneyOrNull(feeCost) }),
    ...(taxCost && { tax: plainSix(plan.tax), taxCost: moneyOrNull(taxCost) }),
    ...(!plan.inflation.isZero() && {
      inflation: plainSix(plan.inflation),
      realValue: moneyOrNull(realBalance(exact, end)),
    }),
    ...(alternatives.length > 0 && {
      spread: alternatives.map(({ change, projection }) => ({
        rate: plainSix(first.rate.plus(change)),
        futureValue: moneyOrNull(projection?.end.balance),
      })),
    }),
    solve: goal?.unknown,
    solveStage: goal && hasStages ? goal.stage + 1 : undefined,
    target: target && plainMoney(target),
    reachedAfterPayments: answer.reachedAfterPayments,
    emptyAfterYears: emptying && plainSix(emptying.years),
    note: notesOf(answer).join(' ') || undefined,
    warning: inflationWarning(plan),
    ...(hasStages && {
      stages: plan.stages.map((stage, index) => ({
        ...stageJson(stage),
        futureValue: plainMoney(at(exact.stages, index).closing.balance),
      })),
    }),
    ...(volatility && outlook && { volatility: plainSix(volatility), outlook: outlookJson(outlook) }),
  };
}

/** The year-by-year table as CSV. */
export function answerCsv({ exact }: Answer, inTodaysMoney: boolean): string {
  const rows = scheduleOf(exact, { unit: 'year', inTodaysMoney }).map((row) => [
    rounded(row.time, 6).toFixed(),
    ...[row.paidIn.minus(row.withdrawn), row.interest, row.balance].map(plainMoney),
  ]);
  return [['Year', 'Net paid in', 'Interest', 'Balance'], ...rows].map(csvLine).join('');
}
