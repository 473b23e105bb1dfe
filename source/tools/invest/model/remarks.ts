import { rounded } from '#lib/decimal.ts';
import { counted } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import type { Answer } from './answer.ts';
import { emptyingText, headlineOf, lastsText } from './describe.ts';
import { CENT, durationOf, money, percentText, roughMoney } from './figures.ts';
import { askedRunOut, runOutOf } from './lifetime.ts';
import type { Outlook } from './outlook.ts';
import { isDrawing, isFlat, type Plan, takesOut } from './plan.ts';
import { firstEmptying, type Projection, unpaidIn } from './projection.ts';

type Solved = NonNullable<Answer['goal']>;

function nearMiss({ plan, stages, end }: Projection, goal: Solved): string | undefined {
  if (goal.unknown !== 'amount' && goal.unknown !== 'deposit') return undefined;
  const shortfall = goal.target.minus(end.balance).plus(unpaidIn(stages.slice(goal.stage)));
  if (shortfall.lt(CENT)) return undefined;
  const enough = goal.value.plus(CENT);
  const remedy = goal.value.lt(0) ? `${money(enough.abs())} is safe` : `${money(enough)} is enough`;
  const isLastShort = goal.target.isZero() && isDrawing(at(plan.stages, plan.stages.length - 1));
  return `To the nearest cent ${isLastShort ? 'the last withdrawal is' : 'it ends'} ${money(shortfall)} short; ${remedy}.`;
}

function emptyingRemark(projection: Projection): string | undefined {
  const runOut = runOutOf(projection);
  if (runOut) return `Withdrawals empty the account: the money ${lastsText(projection, runOut)}.`;
  const emptying = firstEmptying(projection);
  if (!emptying) return undefined;
  const where = projection.stages.length > 1 ? `, in stage ${emptying.stage + 1}` : '';
  return `Losses empty the account ${emptyingText(projection)}${where}.`;
}

function remainderRemark(answer: Answer): string | undefined {
  const runOut = askedRunOut(answer);
  if (!runOut || rounded(runOut.remainder, 2).isZero()) return undefined;
  const { fullWithdrawals, remainder } = runOut;
  return fullWithdrawals.isZero()
    ? `The first withdrawal finds only ${money(remainder)}.`
    : `That is ${counted(fullWithdrawals.toNumber(), 'full withdrawal')}. One more takes the last ${money(remainder)}.`;
}

function simpleInterestRemark({ plan, stages }: Projection): string | undefined {
  const isOverdrawn = plan.stages.some((stage, index) => {
    const { paidIn, withdrawn } = at(stages, index).closing;
    const isSimpleSoFar = plan.stages
      .slice(0, index + 1)
      .every(({ compounding }) => compounding === 'simple');
    return isSimpleSoFar && stage.rate.gt(0) && withdrawn.gt(paidIn);
  });
  return isOverdrawn ? 'Withdrawals beyond the amount cost simple interest.' : undefined;
}

function isSaid(remark: string | undefined | false): remark is string {
  return Boolean(remark);
}

function termNote(answer: Answer): string | undefined {
  const { projection, goal } = answer;
  if (goal?.unknown !== 'years' || askedRunOut(answer) || rounded(goal.value, 6).isInteger())
    return undefined;
  const { years, depositEvery } = at(projection.plan.stages, goal.stage);
  const { isExact } = durationOf(goal.value, depositEvery);
  return `That is ${isExact ? '' : 'about '}${durationOf(years, depositEvery).text}.`;
}

/** What the figures do not say by themselves: a goal already met or just missed, an account that runs dry. */
export function notesOf(answer: Answer): string[] {
  const { exact, projection, goal } = answer;
  return [
    goal?.remark,
    termNote(answer),
    goal && nearMiss(exact, goal),
    goal?.isLimitedOnTheWay && 'It ends above the target, since the money must also last on the way.',
    simpleInterestRemark(exact),
    emptyingRemark(projection),
    remainderRemark(answer),
  ].filter(isSaid);
}

/** The notes that the headline does not already say. */
export function remarksOf(answer: Answer): string[] {
  const { projection, goal } = answer;
  if (!headlineOf(answer).isSentence) return notesOf(answer);
  const emptying = firstEmptying(projection);
  const emptiesAsPlanned =
    !emptying || !goal || (emptying.stage >= goal.stage && (goal.target.isZero() || goal.isLimitedOnTheWay));
  const isMadeSafe = goal && projection !== answer.exact;
  const said = [
    isMadeSafe && nearMiss(answer.exact, goal),
    goal?.remark,
    termNote(answer),
    emptiesAsPlanned && emptyingRemark(projection),
  ];
  return notesOf(answer).filter((note) => !said.includes(note));
}

/** The stages whose withdrawals stay the same while prices rise. */
export function flatWithdrawalsIn({ stages, inflation }: Plan): number[] {
  const isFallingBehind = (index: number): boolean => {
    const stage = at(stages, index);
    return inflation.gt(0) && isDrawing(stage) && isFlat(stage);
  };
  return [...stages.keys()].filter(isFallingBehind);
}

/** Says so where withdrawals stay the same while prices rise. */
export function inflationWarning(plan: Plan): string | undefined {
  if (flatWithdrawalsIn(plan).length === 0) return undefined;
  return `Withdrawals stay flat while prices rise ${percentText(plan.inflation)} a year, so they buy less and less.`;
}

// A model that has seen one exception, or none, should not promise all or nothing by rounding.
function inHundred(chance: number): string {
  if (chance > 0 && chance < 0.005) return 'fewer than 1 of 100 futures';
  if (chance < 1 && chance >= 0.995) return 'more than 99 of 100 futures';
  return `${Math.round(100 * chance)} of 100 futures`;
}

/** What a plan's outlook shows, rounded as an estimate should be. */
export function outlookSentences({ projection, target }: Answer, outlook: Outlook): string[] {
  const { final, chanceOfLasting, chanceOfTarget } = outlook;
  const hasOutflow = projection.plan.stages.some(takesOut);
  const [low, middle, high] = [final.p10, final.p50, final.p90].map(roughMoney);
  const range = low === high ? `at ${low}` : `between ${low} and ${high}, and the middle one at ${middle}`;
  const findings = [
    hasOutflow && `the money lasts in ${inHundred(chanceOfLasting)}.`,
    target?.gt(0) && `it ends on ${money(target)} or more in ${inHundred(chanceOfTarget ?? 0)}.`,
    `8 of 10 futures end ${range}.`,
  ].filter(isSaid);
  // A small screen shows only the first.
  return findings.map((finding, index) => (index === 0 ? `In this model, ${finding}` : capitalize(finding)));
}
