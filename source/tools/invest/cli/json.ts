import type { Decimal } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { type Flow, isFlat, type Stage } from '../model/engine/plan.ts';
import {
  firstEmptying,
  flowResultsOf,
  interestBy,
  type Projection,
  realBalance,
  worthToday,
} from '../model/engine/projection.ts';
import type { Outlook, PastRecord } from '../model/risk/outlook.ts';
import { type Answer, alternativesOf, costOf, effectiveRateOf, exactOf } from '../model/solve/answer.ts';
import { isPrintable, plainMoney, plainSix } from '../model/words/figures.ts';
import { flowNameOf } from '../model/words/names.ts';
import { inflationWarning, noteOf } from '../model/words/remarks.ts';
import { overtakingOf } from '../model/words/verdict.ts';
import type { Report } from './text.ts';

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

function historyJson(shares: Decimal, { periods, failedStarts }: PastRecord): object {
  return { shares: shares.toNumber(), periods, succeeded: periods - failedStarts.length, failedStarts };
}

/** The incomes and the expenses, if the plan has any of either. */
function flowsJson(projection: Projection): object {
  const results = flowResultsOf(projection);
  const ofKind = (kind: Flow['kind']): object[] =>
    results
      .filter(({ flow }) => flow.kind === kind)
      .map(({ flow, first, payments, total }) => ({
        name: flowNameOf(flow),
        firstPayment: moneyOrNull(first?.sum),
        payments,
        total: moneyOrNull(total),
      }));
  return results.length > 0 ? { incomes: ofKind('income'), expenses: ofKind('expense') } : {};
}

function stagesJson({ plan, stages }: Projection): object[] {
  return stages.map(({ closing }, index) => ({
    ...stageJson(at(plan.stages, index)),
    futureValue: plainMoney(closing.balance),
    endAge: plan.age && plainSix(plan.age.plus(closing.years)),
  }));
}

/** The figures of the term that a person is told, where the others are those of the spreadsheet's fraction. */
function reachedJson({ goal, end, stages }: Answer): object {
  return {
    years: plainSix(end.years),
    stageYears: goal && stages.length > 1 ? plainSix(goal.value) : undefined,
    futureValue: plainMoney(end.balance),
    paidIn: plainMoney(end.paidIn),
    interest: plainMoney(interestBy(end)),
  };
}

/** The `futureValue` of an answer's JSON. */
export function futureValueOf(answer: Answer): string {
  return plainMoney(exactOf(answer).end.balance);
}

function reportJson({ answer, outlook, command }: Report): object {
  const exact = exactOf(answer);
  const { goal, plan, end } = exact;
  const { target, volatility, history, confidence } = plan;
  const first = at(plan.stages, 0);
  const hasStages = plan.stages.length > 1;
  const hasPrices = !plan.inflation.isZero() || answer.asked.isTargetToday;
  const feeCost = costOf('fee', exact);
  const taxCost = costOf('tax', exact);
  const alternatives = alternativesOf(plan);
  const emptying = firstEmptying(exact);
  return {
    futureValue: futureValueOf(answer),
    ...stageJson({ ...first, years: end.years }),
    endAge: plan.age && plainSix(plan.age.plus(end.years)),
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
    target: target && moneyOrNull(target),
    targetToday: target && hasPrices ? moneyOrNull(worthToday(plan, target, end.years)) : undefined,
    reachedAfterPayments: goal?.payments,
    reached: goal?.unknown === 'years' ? reachedJson(answer) : undefined,
    emptyAfterYears: emptying && plainSix(emptying.years),
    note: noteOf(answer) || undefined,
    warning: inflationWarning(plan),
    stages: hasStages ? stagesJson(exact) : undefined,
    ...flowsJson(exact),
    volatility: volatility && plainSix(volatility),
    confidence: confidence && plainSix(confidence),
    outlook: outlook && outlookJson(outlook),
    history: history && outlook?.past && historyJson(history, outlook.past),
    command,
  };
}

/** An answer as a script reads it, and perhaps another to compare. Figures are strings, so that none passes through floating point. */
export function reportsJson(own: Report, other?: Report): object {
  if (!other) return reportJson(own);
  const endOf = ({ answer }: Report): Decimal => exactOf(answer).end.balance;
  return {
    ...reportJson(own),
    versus: reportJson(other),
    difference: plainMoney(endOf(other).minus(endOf(own))),
    overtakesAfterMonths: overtakingOf(own.answer, other.answer)?.months ?? null,
  };
}
