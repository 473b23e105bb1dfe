import { expect, test } from 'vitest';
import { readNumber } from '#lib/typed-number.ts';

test.each([
  ['=90k*8%/12', 'money', '600'],
  ['=90k*8%/12+100', 'money', '700'],
  ['=0.1+0.2', 'money', '0.3'],
  ['= 2 + 3 × 4', 'money', '14'],
  ['=5*+2', 'money', '10'],
  ['=１２÷４', 'money', '3'],
  ['=（1＋2）＊3', 'money', '9'],
  ['=12*1%', 'percent', '12'],
  ['=60%+60%', 'percent', '120'],
  ['=10-4-3', 'money', '3'],
  ['=24/4/2', 'money', '3'],
  ['=-($1,000+500)*(1-20%)', 'money', '-1200'],
  ['=65-38y 6m', 'years', '26.5'],
  ['=7%-0.5%', 'percent', '6.5'],
  ['=7-0.5', 'percent', '6.5'],
  ['=7%*(1-20%)', 'percent', '5.6'],
  ['=1%*12', 'percent', '12'],
])('%s as %s is %s', (typed, unit, value) => expect(`${readNumber(typed, unit).value}`).toBe(value));

test.each([
  ['=5/(2-2)', 'money', 'division by zero'],
  ['=(5+2', 'money', 'bracket that does not close'],
  ['=5+2)', 'money', 'never opened'],
  ['=5*', 'money', 'number missing'],
  ['=', 'money', 'number missing'],
  ['=(2(3))', 'money', 'needs a sign before "("'],
  ['=(2-1%)', 'percent', 'adds a percentage'],
  ['=1-20%', 'percent', 'adds a percentage'],
  ['=2*50%', 'percent', 'could mean 1% or 100%'],
  ['=2(3)', 'money', 'needs a sign'],
  ['=1.250*2', 'money', 'could mean'],
  ['=2^3', 'money', 'not an amount'],
  ['=7%-1', 'percent', 'adds a percentage'],
  ['=7*80%', 'percent', 'could mean 5.6% or 560%'],
  ['5-7', 'percent', 'start with ='],
  ['=2*3', 'whole', 'not a whole number'],
])('%s as %s is refused: %s', (typed, unit, cause) =>
  expect(readNumber(typed, unit).problem).toContain(cause),
);
