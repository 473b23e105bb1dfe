import { capitalize } from '../../lib/text.ts';
import { money, trimmed } from './figures.ts';
import type { Projection } from './projection.ts';
import { scheduleOf, unitFor } from './schedule.ts';

/** A plan's schedule in words and printed figures. */
export interface PlanTable {
  readonly title: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** Which money a chart or table is in. With no inflation there is only one kind, which needs no name. */
export function moneyName({ plan }: Projection, inTodaysMoney: boolean): string | undefined {
  if (plan.inflation.isZero()) return undefined;
  return inTodaysMoney ? "today's money" : 'future money';
}

/** The table that a person reads. Money in and money out have a column each. */
export function tableOf(projection: Projection, inTodaysMoney: boolean): PlanTable {
  const unit = unitFor(projection);
  const kind = moneyName(projection, inTodaysMoney);
  const hasWithdrawals = projection.end.withdrawn.gt(0);
  return {
    title: `${capitalize(unit)} by ${unit}${kind ? `, in ${kind}` : ''}`,
    header: [capitalize(unit), 'Paid in', ...(hasWithdrawals ? ['Withdrawn'] : []), 'Interest', 'Balance'],
    rows: scheduleOf(projection, { unit, inTodaysMoney }).map((row) => [
      trimmed(row.time, 2),
      ...[row.paidIn, ...(hasWithdrawals ? [row.withdrawn] : []), row.interest, row.balance].map(money),
    ]),
  };
}
