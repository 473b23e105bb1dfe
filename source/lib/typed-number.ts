import { type Operand, operandsOf, readArithmetic } from './arithmetic.ts';
import { Decimal } from './decimal.ts';
import { toAsciiNumber } from './digits.ts';
import { grouped } from './format.ts';
import { fail, ok, type Result } from './result.ts';
import { decimalMarkOf, FIGURE_PATTERN, readingsOf, type Scale } from './separators.ts';
import { quote } from './text.ts';

/** What a typed number stands for, which decides the signs and words that may go with it. */
export type Unit = 'money' | 'percent' | 'years' | 'whole';

// Only a country may stand before a sign: the letters of `Mio€` and the cent sign change the size of the number.
const CURRENCY_SIGN = /^(us?|au?|ca?|nz|hk|sg?|nt|mx|ar|cl|co|cn|jp|gb|rd?|e)?(?![¢￠])\p{Sc}$/iu;
const ABBREVIATED_CURRENCY =
  /^(kr|z[łl]|kč|ft|lei|rs|rp|rm|r|s?fr|tl|đ|s\/|руб|р|грн|лв|रु|ر\.س|د\.إ|円|元|원)\.?$/i;
const CURRENCY_NAME = /^(dollar|euro|pound|franc|peso|rupee|yen)s?$/i;

function isCurrency(word: string): boolean {
  if ([CURRENCY_SIGN, ABBREVIATED_CURRENCY, CURRENCY_NAME].some((pattern) => pattern.test(word))) return true;
  return word.length === 3 && Intl.supportedValuesOf('currency').includes(word.toUpperCase());
}

/** Whether a word beside a number only names its unit, and so leaves its size alone. An absent word passes. */
function isUnitWord(word: string, unit: Unit): boolean {
  if (word === '') return true;
  if (unit === 'money') return isCurrency(word);
  if (unit === 'percent') return /^(%|per ?cent)( ?p\.? ?a\.?)?$/i.test(word);
  return unit === 'years' && /^(y|yrs?|years?)\.?$/i.test(word);
}

/** The most characters that a field or a flag takes. */
export const ENTRY_LIMIT = 64;

const EXPECTED: Record<Unit, string> = {
  money: 'an amount, such as 2,500 or 10k',
  percent: 'a percentage, such as 3.25',
  years: 'a term or an age, such as 40, 2.5 or 18m',
  whole: 'a whole number',
};

const MULTIPLIERS = new Map([
  ['k', 1e3],
  ['к', 1e3],
  ['m', 1e6],
  ['b', 1e9],
  ['bn', 1e9],
  ['thousand', 1e3],
  ['million', 1e6],
  ['billion', 1e9],
]);

const MULTIPLIER = /^ ?(k|к|m|bn|b(?!\$)|thousand|[mb]illion)(?![a-zа-яčł])/i;
const PARTS = new RegExp(`^(\\D*?)(${FIGURE_PATTERN})(\\D*)$`);

interface Parts {
  readonly figure: string;
  readonly factor: number;
}

function scaleOf(unit: Unit): Scale {
  return unit === 'money' || unit === 'whole' ? 'large' : 'small';
}

function takeApart(text: string, unit: Unit): Parts | undefined {
  // Accounts put a negative sum in brackets, and price tags end a round one in ",-" or "/-".
  const isMoney = unit === 'money';
  const plain = isMoney
    ? text
        .replace(/^(\p{Sc}?) ?\((.*)\)$/u, '-$1$2')
        .replace(/(?<=\d[.,])--?(?=\D*$)/, '00')
        .replace(/(?<=\d) ?\/-$/, '')
    : text;
  // The point of "Rs.500" ends the abbreviation; it is no decimal point.
  const [, before = '', figure, after = ''] = PARTS.exec(plain.replace(/^(-?[a-zа-яłč]+\.)/i, '$1 ')) ?? [];
  const isStrayPoint = isMoney && /[^\s+-]$/.test(before) && /^\.\d{3}/.test(figure ?? '');
  if (figure === undefined || isStrayPoint) return undefined;

  const suffix = scaleOf(unit) === 'large' ? MULTIPLIER.exec(after) : null;
  const multiplier = MULTIPLIERS.get(suffix?.[1]?.toLowerCase() ?? '') ?? 1;
  const words = [before.replace(/[+-]/, ''), after.slice(suffix?.[0].length ?? 0)];
  if (!words.every((word) => isUnitWord(word.trim(), unit))) return undefined;
  return { figure, factor: before.includes('-') ? -multiplier : multiplier };
}

const YEARS_AND_MONTHS =
  /^(?:([\d.,]+) ?(?:y|yrs?|years?)\.?,? ?(?:and )?)?([\d.,]+) ?(?:m|mos?|mths?|months?)\.?$/i;

/** What a small figure stands for, if it can be read in just one way. */
function onlyReading(figure: string): string | undefined {
  const readings = /\d/.test(figure) ? readingsOf(figure, 'small', false) : [];
  return readings.length === 1 ? readings[0] : undefined;
}

// A term in months, alone or after some years: `18m`, `1 year and 6 months`.
function readMonths(text: string): Decimal | undefined {
  const [, typedYears = '0', typedMonths = ''] = YEARS_AND_MONTHS.exec(text) ?? [];
  const years = onlyReading(typedYears);
  const months = onlyReading(typedMonths);
  return years && months ? new Decimal(years).times(12).plus(months).div(12) : undefined;
}

function readFigure(typed: string, unit: Unit, decimalMark?: string): Result<Decimal> {
  const text = toAsciiNumber(typed);
  if (text === '') return fail(`Nothing is typed. Enter ${EXPECTED[unit]}.`);
  if (/^[+-]?[\d.,]+e[+-]?\d+$/i.test(text)) return fail(`${quote(typed)} has an exponent. Write it out.`);

  const term = unit === 'years' && readMonths(text);
  if (term) return ok(term);

  const notANumber = (): Result<Decimal> => fail(`${quote(typed)} is not ${EXPECTED[unit]}.`);
  const parts = takeApart(text, unit);
  if (!parts) return notANumber();

  const isMultiplied = Math.abs(parts.factor) > 1;
  const readings = readingsOf(parts.figure, scaleOf(unit), isMultiplied, decimalMark);
  const [value, other] = readings.map((reading) => new Decimal(reading).times(parts.factor));
  if (!value && unit === 'whole') return notANumber();
  if (!value) return fail(`${quote(typed)} has a separator out of place.`);
  if (other) {
    const clear = value.toFixed(value.decimalPlaces() === 3 ? 4 : value.decimalPlaces());
    return fail(`${quote(typed)} could mean ${value} or ${grouped(`${other}`)}. Type ${clear} or ${other}.`);
  }
  // `1,00` is more likely a slip for 100 or 1,000 than a way to write 1.
  if (unit === 'whole' && (!value.isInteger() || /,00?$/.test(text))) return notANumber();
  return ok(value);
}

function workOut(expression: string, unit: Unit): Result<Decimal> {
  const unitOf = ({ isPercent }: Operand): Unit => (isPercent ? 'percent' : unit);
  const marks = operandsOf(expression).flatMap((operand) => {
    const figure = takeApart(operand.text, unitOf(operand))?.figure ?? '';
    return decimalMarkOf(figure, scaleOf(unitOf(operand))) ?? [];
  });
  if (new Set(marks).size > 1)
    return fail(
      `${quote(expression)} mixes a decimal point with a decimal comma. Use one of them throughout.`,
    );
  const readOperand = (operand: Operand): Result<Decimal> =>
    readFigure(operand.text, unitOf(operand), marks[0]);
  return readArithmetic(expression, readOperand, unit === 'percent');
}

/** What is left of `$500`, `$10k`, `$10,000` and `$1,500` once a shell has taken `$5` or `$1` for a variable. */
const SHELL_REMAINS = /^-?(00+([.,]\d+)*|0+[km]|0*(,\d{3})+(\.\d+)?)$/i;

function hasLostItsStart(typed: string): boolean {
  if (!typed.startsWith('=')) return SHELL_REMAINS.test(typed.trim());
  // In arithmetic, 0,125 is an ordinary fraction.
  return operandsOf(typed).some(({ text }) => SHELL_REMAINS.test(text) && !/^0?,\d\d[1-9]$/.test(text));
}

/** Why a sum such as `00` is refused. */
export function lostStartText(typed: string): string {
  return `${quote(typed)} seems to have lost its first digit. A shell drops a $ and the digit after it, so leave the $ out.`;
}

function readFigureOrArithmetic(typed: string, unit: Unit): Result<Decimal> {
  if (unit === 'whole') return readFigure(typed, unit);
  const text = toAsciiNumber(typed);
  if (text.startsWith('=')) return workOut(text, unit);
  const reading = readFigure(typed, unit);
  // Nothing is worked out unasked, since 5-7 may be a range.
  const isArithmetic = !reading.ok && /\d.*[-+*/].*\d/.test(text) && workOut(`=${text}`, unit).ok;
  return isArithmetic
    ? fail(`${quote(typed)} is not one number. To have it worked out, start with =.`)
    : reading;
}

/**
 * Reads a number as people type and paste it around the world, or arithmetic after `=`. An entry that could mean
 * two numbers is refused with both readings.
 */
export function readNumber(typed: string, unit: Unit): Result<Decimal> {
  if (typed.length > ENTRY_LIMIT) return fail(`${quote(typed)} is longer than ${ENTRY_LIMIT} characters.`);
  // Plain figures have one reading, and compiling the patterns above is a measurable part of a start.
  const plainFigure = unit === 'whole' ? /^\d+$/ : /^(0|[1-9]\d*)(\.\d\d?)?$/;
  if (plainFigure.test(typed)) return ok(new Decimal(typed));
  if (unit === 'money' && hasLostItsStart(typed)) return fail(lostStartText(typed));
  const reading = readFigureOrArithmetic(typed, unit);
  return reading.ok && reading.value.isZero() ? ok(reading.value.abs()) : reading;
}

/** A rate without the letters APY or AER, which say that it is a year's whole growth, and whether it had them. */
export function splitYield(typed: string): { readonly rate: string; readonly isYield: boolean } {
  const rate = typed.replace(/^\s*(?:apy|aer):?|\(?(?:apy|aer)\)?\s*$/i, '');
  return rate.trim() === '' ? { rate: typed, isYield: false } : { rate, isYield: rate !== typed };
}

/** Reads a whole number from `low` to `high`. */
export function readWhole(typed: string, low: number, high: number): Result<number> {
  const reading = readNumber(typed, 'whole');
  if (!reading.ok) return reading;
  if (reading.value.gte(low) && reading.value.lte(high)) return ok(reading.value.toNumber());
  return fail(`${quote(typed)} is out of range: ${grouped(low)} to ${grouped(high)}.`);
}
