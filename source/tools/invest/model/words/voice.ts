import type { Decimal } from '#lib/decimal.ts';
import type { Plan } from '../engine/plan.ts';
import type { Projection } from '../engine/projection.ts';
import { money, wholeMoney } from './figures.ts';

/** How an answer is put: in full, or to be taken in at a glance. */
export interface Voice {
  readonly isBrief: boolean;
  readonly hasCents: boolean;
  /** Whether balances are given in today's money first. */
  readonly leadsWithToday: boolean;
  show(sum: Decimal): string;
}

/** To the cent and in future money, as the details give an answer. */
export const IN_FULL: Voice = { isBrief: false, hasCents: true, leadsWithToday: false, show: money };

const isInAges = ({ age, inflation }: Plan): boolean => age !== undefined && !inflation.isZero();

/** The voice for a plan in text. It is to the cent, and one in ages leads with today's money. */
export function fullVoiceOf({ plan }: Projection): Voice {
  return { ...IN_FULL, leadsWithToday: isInAges(plan) };
}

/** From this many years on, cents would claim more than any plan can know. */
const LONG_TERM = 10;

/** The voice for a glance at a plan. A long one drops its cents, and one in ages leads with today's money. */
export function briefVoiceOf({ plan, end }: Projection): Voice {
  const hasCents = end.years.lt(LONG_TERM);
  return { isBrief: true, hasCents, leadsWithToday: isInAges(plan), show: hasCents ? money : wholeMoney };
}
