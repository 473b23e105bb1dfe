import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readNumber, readWhole, splitYield } from '#lib/typed-number.ts';
import { fixture } from '#test/support/folders.ts';
import { formOf } from '#test/tools/invest/plans.ts';
import { readCards } from '#tools/cards/model/playing-cards/read-cards.ts';
import { readEntry } from '#tools/invest/model/form/entries.ts';
import { readGesture } from '#tools/rpsls/model/notation.ts';

const meaning = (reading) => (reading.ok ? `${reading.value}` : null);

test.each(fixture('typed-input.json'))('$field: $typed means $means', ({ field, typed, means }) => {
  const readers = {
    guess: () => readWhole(typed, 1, 1000),
    gesture: () => readGesture(typed, 'five'),
    cards: () => readCards(typed),
  };
  const reading = readers[field]?.() ?? readEntry(formOf({ [field]: typed }), { name: field, stage: 0 });
  expect(meaning(reading)?.replaceAll(',', ' ') ?? null).toBe(means?.replace(/(\.\d)0$/, '$1') ?? null);
});

describe('money', () => {
  test.each([
    ['1.234.567,89', '1234567.89'],
    ['1.000.000', '1000000'],
    ['1\u202f234\u00a0567,5', '1234567.5'],
    ['CHF 1’250.–', '1250'],
    ['1.250,- €', '1250'],
    ['R$ 1.250,00', '1250'],
    ['Rs.12,34,567', '1234567'],
    ['250 kr', '250'],
    ['250 Kč', '250'],
    ['2k usd', '2000'],
    ['500 MXN', '500'],
    ['$.50', '0.5'],
    ['-$500', '-500'],
    ['$-500', '-500'],
    ['($500.00)', '-500'],
    ['2,5 k€', '2500'],
    ['3 thousand', '3000'],
    ['3 billion', '3000000000'],
    ['1。5', '1.5'],
    ['1،000', '1000'],
    ['1.2bn', '1200000000'],
    ['0.125', '0.125'],
    ['١٢٬٣٤٥٫٦', '12345.6'],
    ['१०,०००', '10000'],
    ['𝟏𝟐𝟗', '129'],
    ['\u200f500\u200e', '500'],
    ['10,', '10'],
    ['р.500', '500'],
    ['US$5', '5'],
    ['₹1,00,000/-', '100000'],
    ['रु 500', '500'],
    ['10.000,00 TL', '10000'],
    ['5.000.000đ', '5000000'],
    ['S/ 100', '100'],
    ['١٠٠ ر.س', '100'],
    ['100 euros', '100'],
    ['10к', '10000'],
    ['$(5)', '-5'],
  ])('%s is %s', (typed, value) => expect(meaning(readNumber(typed, 'money'))).toBe(value));

  test.each([
    '10²',
    '5Mio€',
    '5mln$',
    'k€10',
    '₹.500',
    '½',
    '50¢',
    '5%',
    '1 2',
    '12,34,5',
    '1,000.000,5',
    '--5',
    '5-',
    '1e3',
    'k',
    '5kk',
    '100 B$',
    '10коп',
    '10 abc',
    '1,000 000',
    '5 constructor',
  ])('%s is refused', (typed) => expect(readNumber(typed, 'money').problem).toContain(`"${typed}"`));

  test.each([
    ['1.000', '1 or 1,000'],
    ['€12.500', '12.5 or 12,500'],
    ['1.125', 'Type 1.1250 or 1125.'],
    ['1,250k', '1250 or 1,250,000'],
    ['01,000', '1 or 1,000'],
    ['010.000', '10 or 10,000'],
    ['10,0000', '10 or 100,000'],
  ])('%s gets both of its readings', (typed, readings) =>
    expect(readNumber(typed, 'money').problem).toContain(readings),
  );

  test.each([
    '00',
    '-00',
    '000',
    '0,000',
    ',000',
    '00,000',
    '0,500',
    ',500',
    ',000,000',
    '0k',
    '00k',
    '00.50',
  ])('%s, which a shell leaves of a sum in dollars, is refused', (typed) =>
    expect(readNumber(typed, 'money').problem).toContain('A shell drops a $'),
  );

  test('zero and small sums are still read', () => {
    const sums = ['0', '0.00', '0,00', '0,50', '.5k'].map((typed) => meaning(readNumber(typed, 'money')));
    expect(sums).toEqual(['0', '0', '0', '0.5', '500']);
  });

  test('any sum reads back as every locale prints it', () => {
    const locales = [
      'en-US',
      'de-DE',
      'fr-FR',
      'de-CH',
      'en-IN',
      'ru-RU',
      'pt-BR',
      'ar-EG',
      'fa-IR',
      'bn-BD',
      'sv-SE',
    ];
    fc.assert(
      fc.property(fc.integer({ min: -2e9, max: 2e9 }), fc.constantFrom(...locales), (cents, locale) => {
        const typed = (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
        expect(meaning(readNumber(typed, 'money')), typed).toBe(`${cents / 100}`);
      }),
      { numRuns: 500 },
    );
  });
});

test('a unit goes only with its own kind of number', () => {
  expect(meaning(readNumber('30 years', 'years'))).toBe('30');
  expect(
    ['3.25 % p.a.', '3.25 per cent', '3.25﹪'].map((typed) => meaning(readNumber(typed, 'percent'))),
  ).toEqual(Array(3).fill('3.25'));
  expect(readNumber('1,00', 'whole').problem).toContain('not a whole number');
  expect(meaning(readNumber('%5', 'percent'))).toBe('5');
  expect(
    [readNumber('6k', 'years'), readNumber('$5', 'percent'), readNumber('5%', 'whole')].map(meaning),
  ).toEqual([null, null, null]);
  expect(readNumber('1,000', 'percent').problem).toContain('1 or 1,000');
});

test('any text gives a finite number or a short, printable cause', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 80 }),
    fc.string({ unit: fc.constantFrom(..."0159.,' -k$%\x1b٫") }),
  );
  fc.assert(
    fc.property(text, fc.constantFrom('money', 'percent', 'years', 'whole'), (typed, unit) => {
      const reading = readNumber(typed, unit);
      if (reading.ok) expect(reading.value.isFinite()).toBe(true);
      else expect(reading.problem).toMatch(/^\P{Cc}{10,220}$/u);
    }),
    { numRuns: 2000 },
  );
});

test.each([
  ['18m', '1.5'],
  ['18 months', '1.5'],
  ['1y 6m', '1.5'],
  ['1Y6M', '1.5'],
  ['1 year and 6 months', '1.5'],
  ['2 yrs, 3 mos', '2.25'],
  ['1,5 mo', '0.125'],
  ['１８m', '1.5'],
  ['-1y 6m', null],
  ['1y -6m', null],
  ['6m 1y', null],
  ['1 6m', null],
  ['1,000m', null],
  ['.m', null],
  ['18 min', null],
])('the term %s is %s years', (typed, years) => expect(meaning(readNumber(typed, 'years'))).toBe(years));

test.each([
  ['4.5% APY', '4.5%', true],
  ['4,5aer', '4,5', true],
  ['APY: 4.5%', '4.5%', true],
  ['4.5% (AER)', '4.5%', true],
  ['4.5%', '4.5%', false],
  ['APY', 'APY', false],
])('the rate %s is %s, and a yield: %s', (typed, rate, isYield) => {
  const split = splitYield(typed);
  expect([split.rate.trim(), split.isYield]).toEqual([rate, isYield]);
});

test('an entry has at most 64 characters', () => {
  expect([64, 65].map((length) => readNumber('1'.repeat(length), 'money').ok)).toEqual([true, false]);
});
