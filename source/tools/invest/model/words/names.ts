import { at } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { type Flow, type FlowDate, isSpending, type Plan } from '../engine/plan.ts';
import { briefAge, briefMoney, percentText, termText } from './figures.ts';

/** What a stage does, in the word that names it. The first saves even while it has no payment. */
export function doingOf(index: number, spends: boolean, pays: boolean): string {
  if (spends) return 'Spend';
  return pays || index === 0 ? 'Save' : 'Wait';
}

/** One of some names, with its number among its namesakes from the second on: `Spend`, `Spend 2`. */
export function numbered(names: readonly string[], index: number): string {
  const name = at(names, index);
  const number = names.slice(0, index + 1).filter((each) => each === name).length;
  return number > 1 ? `${name} ${number}` : name;
}

/** What each stage of a plan does. */
export function doingsOf({ stages }: Plan): string[] {
  return stages.map((stage, each) => {
    const spends = stage.deposit.isZero() ? isSpending(stage) : stage.deposit.lt(0);
    return doingOf(each, spends, !stage.deposit.isZero());
  });
}

/** What a stage of a plan is called. */
export function stageNameOf(plan: Plan, index: number): string {
  return numbered(doingsOf(plan), index);
}

/** What an income or an expense is called: its name, or else its kind. */
export function flowNameOf({ name, kind }: Flow): string {
  return name || capitalize(kind);
}

function dateText(date: FlowDate | undefined, beforeAge: string, beforeTerm: string): string {
  if (!date) return '';
  if (date.kind === 'retirement') return `${beforeAge} retirement`;
  return date.kind === 'age'
    ? `${beforeAge} ${briefAge(date.years)}`
    : `${beforeTerm} ${termText(date.years, 2)}`;
}

/** An income's or an expense's sum and dates: `1,000 a month from 67`. It says so if that does not follow prices. */
export function flowText(flow: Flow, hasInflation: boolean): string {
  const { sum, every, start, end, rise, isToday } = flow;
  const clauses = [
    briefMoney(sum),
    isToday && rise !== 'inflation' && 'today',
    every && `a ${every}`,
    start ? dateText(start, every ? 'from' : 'at', 'in') : !every && 'now',
    dateText(end, 'to', 'for'),
  ];
  const text = clauses.filter(Boolean).join(' ');
  if (rise === 'inflation') return text;
  if (!rise.isZero()) return `${text}, rising ${percentText(rise)}`;
  return hasInflation ? `${text}, flat` : text;
}
