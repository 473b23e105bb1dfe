import { grouped } from '#lib/format.ts';
import { fail, mapResult, ok, type Result } from '#lib/result.ts';
import { quote } from '#lib/text.ts';
import { readNumber, readWhole } from '#lib/typed-number.ts';

/** A visit to a machine: the money brought and the bet on each hand, both in cents, and the most hands played. */
export interface Stake {
  readonly start: number;
  readonly bet: number;
  readonly hands: number;
}

/** A visit whose money is to be found, from the highest chance of going broke that is acceptable, in percent. */
export interface Trip extends Omit<Stake, 'start'> {
  readonly risk: number;
}

/** One of the figures of a stake or a trip. */
export type StakeField = keyof Stake | keyof Trip;

/** Those figures as they were typed. */
export type TypedStake = Readonly<Record<StakeField, string>>;

/** The two questions about a visit, each with its figures in the order in which they are typed. */
export const QUESTION_FIELDS = {
  chances: ['start', 'bet', 'hands'],
  bring: ['risk', 'bet', 'hands'],
} as const;

/** What the chances are with some money, or how much to bring. */
export type Question = keyof typeof QUESTION_FIELDS;

/** An hour on a machine whose coin is 0.25, at five coins a hand. */
export const USUAL_STAKE: TypedStake = { start: '200', risk: '5', bet: '1.25', hands: '600' };

/** The most hands that a visit may have. */
export const MOST_HANDS = 25_000;

/** The largest sum that may be typed, in cents. */
export const MOST_CENTS = 100_000_000_000;

const LEAST_RISK = 0.01;
const MOST_RISK = 99;

/** Cents as a sum of money: `1,250.00`. */
export function moneyText(cents: number): string {
  return grouped((cents / 100).toFixed(2));
}

/** Reads a sum of money, and gives it in cents. */
export function readCents(typed: string): Result<number> {
  const money = readNumber(typed, 'money');
  if (!money.ok) return money;
  const cents = money.value.times(100);
  if (cents.lt(1) || cents.gt(MOST_CENTS))
    return fail(`${quote(typed)} is out of range: 0.01 to ${grouped(MOST_CENTS / 100)}.`);
  return cents.isInteger() ? ok(cents.toNumber()) : fail(`${quote(typed)} has a fraction of a cent.`);
}

function readRisk(typed: string): Result<number> {
  const risk = mapResult(readNumber(typed, 'percent'), (percent) => percent.toNumber());
  const isOutOfRange = risk.ok && (risk.value < LEAST_RISK || risk.value > MOST_RISK);
  return isOutOfRange ? fail(`${quote(typed)} is out of range: ${LEAST_RISK}% to ${MOST_RISK}%.`) : risk;
}

/** A stake or a trip, or else the figure that is wrong and why. */
export type StakeReading =
  | { readonly ok: true; readonly value: Stake | Trip }
  | { readonly ok: false; readonly field: StakeField; readonly problem: string };

/** Reads the figures that a question needs. */
export function readStake(question: Question, typed: TypedStake): StakeReading {
  const [firstField] = QUESTION_FIELDS[question];
  const first = question === 'bring' ? readRisk(typed.risk) : readCents(typed.start);
  const bet = readCents(typed.bet);
  const hands = readWhole(typed.hands, 1, MOST_HANDS);
  if (!first.ok) return { ...first, field: firstField };
  if (!bet.ok) return { ...bet, field: 'bet' };
  if (!hands.ok) return { ...hands, field: 'hands' };
  const play = { bet: bet.value, hands: hands.value };
  if (question === 'bring') return { ok: true, value: { risk: first.value, ...play } };
  if (bet.value <= first.value) return { ok: true, value: { start: first.value, ...play } };
  const problem = `A bet of ${moneyText(bet.value)} is more than the bankroll of ${moneyText(first.value)}.`;
  return { ok: false, field: 'bet', problem };
}
