import { capitalize } from '#lib/text.ts';
import { money, trimmed } from './figures.ts';
import type { Projection } from './projection.ts';
import { scheduleOf, unitFor } from './schedule.ts';

/** A plan's schedule in words and printed figures. */
export interface PlanTable {
  readonly title: string;
  /** Why payments that follow inflation are below the typed figure, where they are. */
  readonly note: string | undefined;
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
  const unit = unitFor(projection.end.years);
  const kind = moneyName(projection, inTodaysMoney);
  const lagsPrices = projection.plan.stages.some(
    ({ rise, deposit, depositEvery, timing }) =>
      rise === 'inflation' && !deposit.isZero() && (depositEvery !== 'year' || timing === 'end'),
  );
  const hasWithdrawals = projection.end.withdrawn.gt(0);
  return {
    title: `${capitalize(unit)} by ${unit}${kind ? `, in ${kind}` : ''}`,
    note: kind && inTodaysMoney && lagsPrices ? 'Rises begin in year 2, so payments lag prices.' : undefined,
    header: [capitalize(unit), 'Paid in', ...(hasWithdrawals ? ['Withdrawn'] : []), 'Interest', 'Balance'],
    rows: scheduleOf(projection, { unit, inTodaysMoney }).map((row) => [
      trimmed(row.time, 2),
      ...[row.paidIn, ...(hasWithdrawals ? [row.withdrawn] : []), row.interest, row.balance].map(money),
    ]),
  };
}
