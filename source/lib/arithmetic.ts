import type { Decimal } from './decimal.ts';
import { grouped } from './format.ts';
import { fail, ok, type Result } from './result.ts';
import { quote } from './text.ts';

/** One of the numbers between the signs. */
export interface Operand {
  /** Without its `%`. */
  readonly text: string;
  readonly isPercent: boolean;
}

/** A number on the way to a result. */
interface Term {
  /** With `%` taken as a hundredth. */
  readonly value: Decimal;
  /** A factor is a growth factor, such as `(1+7%)`. */
  readonly kind: 'plain' | 'percent' | 'factor';
  /** Whether a percentage has been multiplied by a plain number, as in `7*80%`. */
  readonly isScaled?: boolean;
}

/** Adds two terms, or takes the second from the first. The rules differ between a rate and any other figure. */
type Addition = (left: Term, sign: string, right: Term, isBracketed: boolean) => Term;

type OperandReader = (operand: Operand) => Result<Decimal>;

/** Ends the reading, from however deep in brackets. */
class Mistake extends Error {}

const SIGNS = /([-+*/()])/;

function tokensOf(expression: string): string[] {
  const pieces = expression.replace(/^=/, '').split(SIGNS);
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}

function operandOf(token: string): Operand {
  return { text: token.replace(/%$/, ''), isPercent: token.endsWith('%') };
}

/** The numbers of an expression, in order. */
export function operandsOf(expression: string): Operand[] {
  return tokensOf(expression)
    .filter((token) => !SIGNS.test(token))
    .map(operandOf);
}

function multiplied(left: Term, sign: string, right: Term): Term {
  if (sign === '/' && right.value.isZero()) throw new Mistake('has a division by zero.');
  const value = sign === '*' ? left.value.times(right.value) : left.value.div(right.value);
  const kinds = [left.kind, right.kind];
  if (!kinds.includes('percent')) return { value, kind: kinds.includes('plain') ? 'plain' : 'factor' };
  const hasMultiplier = left.kind === 'plain' || (right.kind === 'plain' && sign === '*');
  return { value, kind: 'percent', isScaled: Boolean(hasMultiplier || left.isScaled || right.isScaled) };
}

function plainSum(left: Term, sign: string, right: Term): Decimal {
  return sign === '+' ? left.value.plus(right.value) : left.value.minus(right.value);
}

function isOne({ kind, value }: Term): boolean {
  return kind === 'plain' && value.eq(1);
}

/** Whether a term is a percentage that has not been taken of anything, as `10%` and `2*5%` are, and `90k*8%` is not. */
function isShare({ kind, value, isScaled }: Term): boolean {
  return kind === 'percent' && (!isScaled || value.abs().lt(1));
}

const addInRate: Addition = (left, sign, right, isBracketed) => {
  const value = plainSum(left, sign, right);
  const terms = [left, right];
  const has = (kind: Term['kind']): boolean => terms.some((term) => term.kind === kind);
  if (!has('percent')) {
    const isGain = has('factor') && sign === '-' && (terms.some(isOne) || !has('plain'));
    return { value, kind: isGain ? 'percent' : 'plain' };
  }
  // In 7%-1 the 1 may be a point or the whole, but in (1-20%) it is the whole.
  const isFactor = isBracketed && (isOne(left) || (isOne(right) && sign === '+'));
  if (isFactor || has('factor')) return { value, kind: 'factor' };
  if (has('plain')) throw new Mistake('adds a percentage to a plain number. Give both a %, or neither.');
  return { value, kind: 'percent', isScaled: terms.some(({ isScaled }) => isScaled) };
};

/** A spreadsheet takes the 10% of `2000+10%` as 0.1, and a pocket calculator takes it as 200. */
function additionLike(device: 'spreadsheet' | 'calculator'): Addition {
  return (left, sign, right) => {
    const value = plainSum(left, sign, right);
    if (isShare(left) === isShare(right)) return { value, kind: isShare(left) ? 'percent' : 'plain' };
    const whole = isShare(left) ? right : left;
    if (isOne(whole) || whole.kind === 'factor') return { value, kind: 'factor' };
    if (device === 'spreadsheet') return { value, kind: 'plain' };
    const ofWhole = (term: Term): Term => (term === whole ? term : multiplied(whole, '*', term));
    return { value: plainSum(ofWhole(left), sign, ofWhole(right)), kind: 'plain' };
  };
}

function evaluate(expression: string, readOperand: OperandReader, add: Addition): Term {
  const tokens = tokensOf(expression);
  const take = (...signs: string[]): string | undefined =>
    signs.includes(tokens[0] ?? '') ? tokens.shift() : undefined;
  const missingSign = (): Mistake => new Mistake(`needs a sign before ${quote(tokens[0] ?? '')}.`);

  function single(): Term {
    const sign = take('+', '-');
    if (sign) {
      const term = single();
      return sign === '-' ? { ...term, value: term.value.negated() } : term;
    }
    if (take('(')) {
      const inner = sum(true);
      if (take(')')) return inner;
      throw tokens.length > 0 ? missingSign() : new Mistake('has a bracket that does not close.');
    }
    const token = tokens.shift();
    if (token === undefined || SIGNS.test(token)) throw new Mistake('has a number missing.');
    const operand = operandOf(token);
    const reading = readOperand(operand);
    if (!reading.ok) throw new Mistake(`cannot be worked out: ${reading.problem}`);
    if (operand.isPercent) return { value: reading.value.div(100), kind: 'percent' };
    return { value: reading.value, kind: 'plain' };
  }

  function product(): Term {
    let left = single();
    for (let sign = take('*', '/'); sign; sign = take('*', '/')) left = multiplied(left, sign, single());
    return left;
  }

  function sum(isBracketed: boolean): Term {
    let left = product();
    for (let sign = take('+', '-'); sign; sign = take('+', '-'))
      left = add(left, sign, product(), isBracketed);
    return left;
  }

  const result = sum(false);
  if (tokens.length === 0) return result;
  throw tokens[0] === ')' ? new Mistake('closes a bracket that was never opened.') : missingSign();
}

function brief(value: Decimal): string {
  return grouped(value.toDecimalPlaces(4).toFixed());
}

function twoRates(first: Decimal, second: Decimal, advice: string): Mistake {
  return new Mistake(`could mean ${brief(first)}% or ${brief(second)}%. ${advice}`);
}

function workOutRate(expression: string, readOperand: OperandReader): Decimal {
  const { value, kind, isScaled } = evaluate(expression, readOperand, addInRate);
  const percent = value.times(100);
  if (kind === 'factor') throw twoRates(percent.minus(100), percent, 'For the gain alone, end it with -1.');
  if (kind === 'percent') {
    // In 7*80% the 7 is most likely a percentage itself.
    if (isScaled && value.abs().gte(1)) throw twoRates(value, percent, 'Give each percentage its %.');
    return percent;
  }
  // A spreadsheet's formula, such as 1.07/1.03-1, gives a fraction of one until it is multiplied by 100.
  const isFormula = /[*/]/.test(expression) && !/\* ?100(?![\d.,%])|\b100 ?\*/.test(expression);
  if (isFormula && value.abs().lt(1) && !value.isZero())
    throw twoRates(value, percent, 'Give each percentage its %, as in =(1+7%)/(1+3%)-1.');
  return value;
}

function workOutFigure(expression: string, readOperand: OperandReader): Decimal {
  const { value, kind, isScaled } = evaluate(expression, readOperand, additionLike('spreadsheet'));
  if (kind === 'percent' && !isScaled) throw new Mistake('is a percentage. Say of what, as in =2000*10%.');
  const other = evaluate(expression, readOperand, additionLike('calculator')).value;
  if (other.eq(value)) return value;
  const readings = [value, other].map((reading) => grouped(reading.toFixed(2)));
  throw new Mistake(
    `could mean ${readings.join(' or ')}. To add a percentage, multiply, as in =2000*(1+10%).`,
  );
}

/**
 * Works out `=90k*8%/12` in decimals, with the four signs, brackets, and `%` as a hundredth. Where a percentage is
 * wanted, `=7%-0.5%` and `=7-0.5` are both 6.5. An expression with two readings is refused with both.
 */
export function readArithmetic(
  expression: string,
  readOperand: OperandReader,
  wantsPercent: boolean,
): Result<Decimal> {
  const workOut = wantsPercent ? workOutRate : workOutFigure;
  try {
    return ok(workOut(expression, readOperand));
  } catch (error) {
    if (error instanceof Mistake) return fail(`${quote(expression)} ${error.message}`);
    throw error;
  }
}
