import type { Decimal } from './decimal.ts';
import { fail, ok, type Result } from './result.ts';
import { quote } from './text.ts';

/** A number on the way to a result. */
interface Term {
  /** With `%` taken as a hundredth. */
  readonly value: Decimal;
  readonly isPercent: boolean;
}

/** Reads one of the numbers between the signs, without its `%`. */
type OperandReader = (text: string, isPercent: boolean) => Result<Decimal>;

/** Ends the reading, from however deep in brackets. */
class Mistake extends Error {}

const SIGNS = /([-+*/()])/;

function evaluate(expression: string, readOperand: OperandReader, wantsPercent: boolean): Term {
  const tokens = expression
    .split(SIGNS)
    .map((token) => token.trim())
    .filter(Boolean);
  const take = (...signs: string[]): string | undefined =>
    signs.includes(tokens[0] ?? '') ? tokens.shift() : undefined;

  function factor(): Term {
    const sign = take('+', '-');
    if (sign) {
      const term = factor();
      return sign === '-' ? { ...term, value: term.value.negated() } : term;
    }
    if (take('(')) {
      const inner = sum(true);
      if (take(')')) return inner;
      throw new Mistake(
        tokens.length > 0
          ? `needs a sign before ${quote(tokens[0] ?? '')}.`
          : 'has a bracket that does not close.',
      );
    }
    const token = tokens.shift();
    if (token === undefined || SIGNS.test(token)) throw new Mistake('has a number missing.');
    const isPercent = token.endsWith('%');
    const reading = readOperand(isPercent ? token.slice(0, -1) : token, isPercent);
    if (!reading.ok) throw new Mistake(`cannot be worked out: ${reading.problem}`);
    return { value: isPercent ? reading.value.div(100) : reading.value, isPercent };
  }

  function product(): Term {
    let left = factor();
    for (let sign = take('*', '/'); sign; sign = take('*', '/')) {
      const right = factor();
      if (sign === '/' && right.value.isZero()) throw new Mistake('has a division by zero.');
      const value = sign === '*' ? left.value.times(right.value) : left.value.div(right.value);
      left = { value, isPercent: left.isPercent || right.isPercent };
    }
    return left;
  }

  function sum(isBracketed: boolean): Term {
    let left = product();
    for (let sign = take('+', '-'); sign; sign = take('+', '-')) {
      const right = product();
      // In 7%-1 the 1 may be a point or the whole, but in (1-20%) it is the whole.
      const isFactor = isBracketed && !left.isPercent && left.value.eq(1);
      if (wantsPercent && left.isPercent !== right.isPercent && !isFactor)
        throw new Mistake('adds a percentage to a plain number. Give both a %, or neither.');
      left = {
        value: sign === '+' ? left.value.plus(right.value) : left.value.minus(right.value),
        isPercent: left.isPercent || right.isPercent,
      };
    }
    return left;
  }

  const result = sum(false);
  if (tokens.length === 0) return result;
  throw new Mistake(
    tokens[0] === ')'
      ? 'closes a bracket that was never opened.'
      : `needs a sign before ${quote(tokens[0] ?? '')}.`,
  );
}

/**
 * Works out `=90k*8%/12`, in decimals: the four signs, brackets, and `%` as a hundredth. Where a percentage is
 * wanted, `=7%-0.5%` and `=7-0.5` are both 6.5.
 */
export function readArithmetic(
  text: string,
  readOperand: OperandReader,
  wantsPercent: boolean,
): Result<Decimal> {
  try {
    const { value, isPercent } = evaluate(text.slice(1), readOperand, wantsPercent);
    if (!wantsPercent || !isPercent) return ok(value);
    const percent = value.times(100);
    // In 7*80% the 7 is most likely a percentage itself.
    const isDoubtful = percent.abs().gte(100) && /\d(?![\d.,]* ?%)/.test(text);
    const brief = (number: Decimal): string => `${number.toDecimalPlaces(4).toFixed()}%`;
    return isDoubtful
      ? fail(`${quote(text)} could mean ${brief(value)} or ${brief(percent)}. Give each percentage its %.`)
      : ok(percent);
  } catch (error) {
    if (error instanceof Mistake) return fail(`${quote(text)} ${error.message}`);
    throw error;
  }
}
