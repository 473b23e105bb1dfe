import { grouped } from '#lib/format.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { quote } from '#lib/text.ts';
import { readNumber, readWhole } from '#lib/typed-number.ts';

/** An evening at a machine: the money brought and the bet on each hand, both in cents, and the most hands played. */
export interface Stake {
  readonly start: number;
  readonly bet: number;
  readonly hands: number;
}

/** A stake as it was typed. */
export type TypedStake = Readonly<Record<keyof Stake, string>>;

/** The figures of a stake, in the order in which they are typed. */
export const STAKE_FIELDS = ['start', 'bet', 'hands'] as const;

/** An hour on a quarter machine, at five coins a hand. */
export const USUAL_STAKE: TypedStake = { start: '200', bet: '1.25', hands: '600' };

const MOST_HANDS = 10_000;
const MOST_MONEY = 1_000_000_000;

/** Cents as a sum of money: `1,250.00`. */
export function moneyText(cents: number): string {
  return grouped((cents / 100).toFixed(2));
}

function readCents(typed: string): Result<number> {
  const money = readNumber(typed, 'money');
  if (!money.ok) return money;
  if (money.value.lt(0.01) || money.value.gt(MOST_MONEY))
    return fail(`${quote(typed)} is out of range: 0.01 to ${grouped(MOST_MONEY)}.`);
  const cents = money.value.times(100);
  return cents.isInteger() ? ok(cents.toNumber()) : fail(`${quote(typed)} has a fraction of a cent.`);
}

/** A stake, or the figure that is wrong and why. */
export type StakeReading =
  | { readonly ok: true; readonly value: Stake }
  | { readonly ok: false; readonly field: keyof Stake; readonly problem: string };

/** Reads a stake. */
export function readStake(typed: TypedStake): StakeReading {
  const [start, bet] = [readCents(typed.start), readCents(typed.bet)];
  const hands = readWhole(typed.hands, 1, MOST_HANDS);
  if (!start.ok) return { ...start, field: 'start' };
  if (!bet.ok) return { ...bet, field: 'bet' };
  if (!hands.ok) return { ...hands, field: 'hands' };
  if (bet.value <= start.value)
    return { ok: true, value: { start: start.value, bet: bet.value, hands: hands.value } };
  const problem = `A bet of ${moneyText(bet.value)} is more than the bankroll of ${moneyText(start.value)}.`;
  return { ok: false, field: 'bet', problem };
}
