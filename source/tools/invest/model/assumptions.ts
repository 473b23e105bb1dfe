import { at } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import type { Answer } from './answer.ts';
import { money, percentText, termText } from './figures.ts';
import { type Compounding, isDrawing, isFlat, periodsOf, type Stage } from './plan.ts';

const COMPOUNDING_WORDS: Record<Compounding, string> = {
  simple: 'simple interest',
  yearly: 'compounded yearly',
  semiannual: 'compounded twice a year',
  quarterly: 'compounded quarterly',
  monthly: 'compounded monthly',
  daily: 'compounded daily',
  continuous: 'compounded continuously',
};

function riseText({ rise }: Stage): string {
  return rise === 'inflation' ? 'with inflation' : `${percentText(rise)} a year`;
}

function paymentClause(stage: Stage): string {
  const { deposit, depositEvery, timing, rise } = stage;
  const sum = `${money(deposit.abs())}${rise === 'inflation' ? " of today's money" : ''}`;
  const rising = isFlat(stage) ? '' : `, rising ${riseText(stage)}`;
  const part = periodsOf(stage).isInteger() ? '' : ', the last in part';
  return `${sum} ${isDrawing(stage) ? 'out' : 'in'} at each ${depositEvery}'s ${timing}${rising}${part}`;
}

function stageClauses({ projection, goal, volatility }: Answer, index: number): string[] {
  const stage = at(projection.plan.stages, index);
  const { amount } = stage;
  const oneOff = amount.isZero() ? '' : `${money(amount.abs())} ${amount.lt(0) ? 'out' : 'in'}, then`;
  // The headline gives a solved term.
  const term = goal?.unknown === 'years' && goal.stage === index ? '' : termText(stage.years);
  const rate = `at a ${volatility?.gt(0) ? 'median' : 'fixed'} ${percentText(stage.rate)}`;
  const sum = index === 0 ? money(amount) : oneOff;
  const opening = [sum, term && (index === 0 ? `for ${term}` : term), rate].filter(Boolean).join(' ');
  return [
    `${opening}, ${COMPOUNDING_WORDS[stage.compounding]}`,
    ...(stage.deposit.isZero() ? [] : [paymentClause(stage)]),
  ];
}

/** The plan and what it assumes: a sentence, or with several stages one for each and one for them all. */
export function assumptionsOf(answer: Answer): string[] {
  const { stages, fee, tax, inflation } = answer.projection.plan;
  const isIndexed = stages.some(({ rise }) => rise === 'inflation');
  const throughout = [
    isIndexed && `${percentText(inflation)} inflation`,
    answer.volatility && `market swings of ${percentText(answer.volatility)} a year`,
    fee.gt(0) && `${percentText(fee)} fee a year`,
    tax.isZero() ? 'no tax' : `${percentText(tax)} tax on interest`,
  ].filter(Boolean);
  if (stages.length === 1) return [`${[...stageClauses(answer, 0), ...throughout].join('; ')}.`];
  return [
    ...stages.map((_, index) => `Stage ${index + 1}: ${stageClauses(answer, index).join('; ')}.`),
    `${capitalize(throughout.join('; '))}.`,
  ];
}
