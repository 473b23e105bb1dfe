import { Decimal } from '#lib/decimal.ts';
import { at } from '#lib/list.ts';
import { deflatorOf } from '../engine/course.ts';
import { hasOutflow, type Plan } from '../engine/plan.ts';
import type { Outlook, PastRecord } from '../risk/outlook.ts';
import type { Answer } from '../solve/answer.ts';
import { roughMoney } from './figures.ts';
import { IN_FULL, type Voice } from './voice.ts';

/** Whether a plan can go wrong: it has payments to make, or a target to reach. */
export function canFail(plan: Plan): boolean {
  return hasOutflow(plan) || plan.target?.gt(0) === true;
}

/** Whether a plan's risk is tried in today's money: history's returns are after inflation, and the plan adds none. */
export function isReplayedInTodaysMoney({ history, inflation }: Plan): boolean {
  return history !== undefined && inflation.isZero();
}

/** A share of an outlook's markets as a count: `83 of 100`, `119 of 123`. */
export function countText(share: number, { past }: Outlook): string {
  if (past) return `${Math.round(share * past.periods)} of ${past.periods}`;
  // A model that has seen one exception, or none, should not promise all or nothing by rounding.
  if (share > 0 && share < 0.005) return 'fewer than 1 of 100';
  if (share < 1 && share >= 0.995) return 'more than 99 of 100';
  return `${Math.round(100 * share)} of 100`;
}

/** What an outlook's markets are called. */
export function marketsName({ past }: Outlook): string {
  return past ? 'past periods' : 'futures';
}

/** A share of an outlook's markets in words: `83 of 100 futures`, `119 of 123 past periods`. */
export function shareText(share: number, outlook: Outlook): string {
  return `${countText(share, outlook)} ${marketsName(outlook)}`;
}

/** Where a plan's band ends, rounded as an estimate should be. */
export interface Endings {
  readonly low: string;
  readonly middle: string;
  readonly high: string;
  /** Which money they are in, if that needs saying: `in today's money`. */
  readonly money: string | false;
}

/** Where a plan's band ends. */
export function endingsOf({ plan, end }: Answer, { band }: Outlook, voice: Voice): Endings {
  const { low, middle, high } = at(band, band.length - 1);
  const prices = deflatorOf(plan, voice.leadsWithToday)(end.years.toNumber());
  const rough = (sum: number): string => roughMoney(Decimal.max(sum / prices, 0));
  const isTodays = voice.leadsWithToday || isReplayedInTodaysMoney(plan);
  const money = isTodays ? "in today's money" : !plan.inflation.isZero() && 'in future money';
  return { low: rough(low), middle: rough(middle), high: rough(high), money };
}

/** Some rising years in words, with each run of three or more as a range: `1897 and 1955 to 1957`. */
export function yearsText(years: readonly number[]): string {
  const runs: number[][] = [];
  for (const year of years) {
    const run = runs.at(-1);
    if (run?.at(-1) === year - 1) run.push(year);
    else runs.push([year]);
  }
  const items = runs.flatMap((run) => (run.length > 2 ? [`${run[0]} to ${run.at(-1)}`] : run.map(String)));
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

/** At a glance, the starting years that failed are named only if they fit in this many characters. */
const LONGEST_LIST = 60;

function failuresText({ failedStarts, periods }: PastRecord, { isBrief }: Voice): string | false {
  if (failedStarts.length === 0 || failedStarts.length === periods) return false;
  const years = yearsText(failedStarts);
  if (!isBrief || years.length <= LONGEST_LIST) return `It failed when started in ${years}.`;
  return `It failed in ${failedStarts.length} starts from ${failedStarts[0]} to ${failedStarts.at(-1)}, named in the details.`;
}

/** What is said once beside every result from history. */
export const NO_FORECAST = "This is the United States' past, and no forecast.";

/** What a plan's outlook shows beyond its headline, the most pressing first. */
export function outlookSentences(answer: Answer, outlook: Outlook, voice: Voice = IN_FULL): string[] {
  const { goal, plan } = answer;
  const { past, chanceOfLasting } = outlook;
  const { low, middle, high, money } = endingsOf(answer, outlook, voice);
  const inMoney = money ? `, ${money}` : '';
  const isRangeInHeadline = !goal && !canFail(plan);
  const spread = low === high ? `at ${low}` : `between ${low} and ${high}, and the middle one at ${middle}`;
  const range = past
    ? `The worst period ended on ${low}, the middle one on ${middle} and the best on ${high}${inMoney}.`
    : `In this model, 8 of 10 futures end ${spread}${inMoney}.`;
  const onlyMiddle = past
    ? `The middle period ended on ${middle}.`
    : `In this model, the middle future ends on ${middle}.`;
  const hasTwoTests = hasOutflow(plan) && plan.target?.gt(0);
  const sentences = [
    past && failuresText(past, voice),
    past && NO_FORECAST,
    hasTwoTests && `The money ${past ? 'lasted' : 'lasts'} in ${shareText(chanceOfLasting, outlook)}.`,
    isRangeInHeadline ? onlyMiddle : range,
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
}
