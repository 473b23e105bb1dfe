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

/** Which money a chart or table is in, for the end of its title. With no inflation there is only one kind. */
export function moneyNote({ plan }: Projection, inTodaysMoney: boolean): string {
  if (plan.inflation.isZero()) return '';
  return inTodaysMoney ? ", in today's money" : ', in future money';
}

/** The table that a person reads. Money in and money out have a column each. */
export function tableOf(projection: Projection, inTodaysMoney: boolean): PlanTable {
  const unit = unitFor(projection);
  const hasWithdrawals = projection.end.withdrawn.gt(0);
  return {
    title: `${capitalize(unit)} by ${unit}${moneyNote(projection, inTodaysMoney)}`,
    header: [capitalize(unit), 'Paid in', ...(hasWithdrawals ? ['Withdrawn'] : []), 'Interest', 'Balance'],
    rows: scheduleOf(projection, { unit, inTodaysMoney }).map((row) => [
      trimmed(row.time, 2),
      ...[row.paidIn, ...(hasWithdrawals ? [row.withdrawn] : []), row.interest, row.balance].map(money),
    ]),
  };
}
