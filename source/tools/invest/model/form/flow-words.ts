import { fail, ok, type Result } from '#lib/result.ts';
import { listChoices, quote } from '#lib/text.ts';
import { type FlowDate, FREQUENCIES, type Frequency } from '../engine/plan.ts';

// The words of an income or an expense:
//   [NAME:] SUM [today] [a PERIOD] [at AGE | from AGE | in TERM] [to AGE | for TERM] [flat | rising R%]

/** A date as it was typed. Retirement has no figure. */
export interface DateWords {
  readonly kind: FlowDate['kind'];
  readonly figure: string;
}

/** The parts of an income or an expense, with each figure as it was typed. */
export interface FlowWords {
  readonly name: string;
  readonly sum: string;
  readonly isToday: boolean;
  readonly every: Frequency | undefined;
  readonly start: DateWords | undefined;
  readonly end: DateWords | undefined;
  /** A percentage, which is 0 for a flat sum. It is blank for one that follows prices. */
  readonly rise: string;
}

/** A single sum, with nothing typed. */
export const BLANK_FLOW_WORDS: FlowWords = {
  name: '',
  sum: '',
  isToday: false,
  every: undefined,
  start: undefined,
  end: undefined,
  rise: '',
};

const PERIODS: Readonly<Record<string, Frequency>> = {
  ...Object.fromEntries(
    FREQUENCIES.flatMap((period) => [period, `${period}ly`].map((word) => [word, period])),
  ),
  wk: 'week',
  biweekly: 'fortnight',
  '2 weeks': 'fortnight',
  'two weeks': 'fortnight',
  mo: 'month',
  mth: 'month',
  '3 months': 'quarter',
  yr: 'year',
  annum: 'year',
  annually: 'year',
};

/** Ways to say that payments have no end, as part of a pattern. */
const ENDLESS = 'for life|for ?ever|until death';

/** What to tell someone whose words need repeated payments, and who has given no period. */
export const SAY_HOW_OFTEN = 'Say how often it is paid, such as "a month"';

/** Other ways to say a clause, each with the way that is read. */
const REPHRASINGS: readonly (readonly [RegExp, string])[] = [
  [/ (?:in |at )?today(?:['’]?s)?(?: money| prices| dollars)?\b/gi, ' today'],
  [/ (in|for) an? (year|month)\b/gi, ' $1 1 $2'],
  [/ (?:rising |rises )?with (?:inflation|prices)\b/gi, ' rising inflation'],
  [/ (?:rising|rises)(?: by)? (\S+(?: ?%)?)(?: (?:a|per|each) year\b| yearly\b)?/gi, ' rising $1'],
  [/ ?\/ ?(?=[a-z]{2})/gi, ' a '],
  [/ (?:an? )?((?:bi)?weekly|fortnightly|monthly|quarterly|yearly|annually)\b/gi, ' a $1'],
  [/ (?:starting|starts)(?: (?=(?:at|in|from) )| )/gi, ' from '],
  [/ from (at|in|from) /gi, ' $1 '],
  [new RegExp(` (?:once|(?:from )?now(?: on)?|${ENDLESS})\\b`, 'gi'), ''],
];

/** Words that promise more than one payment. `in 2 years from now` does not. */
const SAYS_REPEATED = new RegExp(`(?<! (?:in|after) .*) from\\b| (?:starting|starts|${ENDLESS})\\b`, 'i');

/** The word `once` where it means a single payment, as it does not in `once a month`. */
const SAYS_ONCE = / once\b(?! (?:a|per|each|every) | \w+ly\b)/i;

/** The part that a clause gives, by the word that it starts with. */
const PARTS = {
  today: 'isToday',
  a: 'every',
  per: 'every',
  each: 'every',
  every: 'every',
  at: 'start',
  from: 'start',
  in: 'start',
  after: 'start',
  to: 'end',
  until: 'end',
  till: 'end',
  for: 'end',
  flat: 'rise',
  rising: 'rise',
} as const satisfies Record<string, keyof FlowWords>;

type Keyword = keyof typeof PARTS;

const PART_NAMES = {
  isToday: 'today',
  every: 'how often',
  start: 'the start',
  end: 'the end',
  rise: 'the rise',
};
const TERM_KEYWORDS: readonly Keyword[] = ['in', 'after', 'for'];

/** The date that follows a word. It is a term after some words, and otherwise an age. */
export function dateWordsOf(typed: string, isTerm: boolean): DateWords {
  if (isTerm) return { kind: 'term', figure: typed };
  if (/^(?:my )?retire(?:ment)?$/i.test(typed)) return { kind: 'retirement', figure: '' };
  return { kind: 'age', figure: typed.replace(/^(?:the )?age(?: of)? ?/i, '') };
}

function readClause(keyword: Keyword, rest: string): Result<Partial<FlowWords>> {
  const part = PARTS[keyword];
  const standsAlone = keyword === 'today' || keyword === 'flat';
  if (standsAlone && rest !== '') return fail(`${quote(rest)} is not understood after "${keyword}".`);
  if (standsAlone) return ok(keyword === 'today' ? { isToday: true } : { rise: '0' });
  if (rest === '') return fail(`Nothing follows "${keyword}".`);
  if (part === 'rise') return ok({ rise: /^(inflation|prices)$/i.test(rest) ? '' : rest });
  if (part !== 'every') return ok({ [part]: dateWordsOf(rest, TERM_KEYWORDS.includes(keyword)) });
  const period = rest.toLowerCase();
  if (Object.hasOwn(PERIODS, period)) return ok({ every: PERIODS[period] });
  return fail(`${quote(rest)} is not ${listChoices(FREQUENCIES)}.`);
}

/** Cuts the words of an income or an expense into their parts. Their figures are yet to be read. */
export function splitFlowWords(typed: string): Result<FlowWords> {
  const colon = typed.lastIndexOf(':');
  const name = typed.slice(0, Math.max(0, colon)).trim();
  const spaced = ` ${typed.slice(colon + 1)}`.replace(/\p{Cf}/gu, '').replace(/,? +|\s/g, ' ');
  const text = REPHRASINGS.reduce((each, [pattern, words]) => each.replace(pattern, words), spaced);
  const [sum = '', ...clauses] = text.split(
    new RegExp(` (?=(?:${Object.keys(PARTS).join('|')})(?: |$))`, 'i'),
  );
  let words: FlowWords = { ...BLANK_FLOW_WORDS, name, sum: sum.trim() };
  const given = new Set<string>();
  for (const clause of clauses) {
    const [first = '', ...rest] = clause.trim().split(' ');
    const keyword = first.toLowerCase() as Keyword;
    const part = PARTS[keyword];
    if (given.has(part)) return fail(`${quote(clause)} gives ${PART_NAMES[part]} a second time.`);
    given.add(part);
    const reading = readClause(keyword, rest.join(' '));
    if (!reading.ok) return reading;
    words = { ...words, ...reading.value };
  }
  // To take a pension for a single sum, or the reverse, would be a silent misreading.
  if (!words.every && SAYS_REPEATED.test(spaced))
    return fail(`${SAY_HOW_OFTEN}, or use only "at" for a single sum.`);
  if (words.every && SAYS_ONCE.test(spaced))
    return fail(`It cannot be paid both once and every ${words.every}.`);
  return ok(words);
}

function dateClause(date: DateWords | undefined, beforeAge: string, beforeTerm: string): string {
  if (!date) return '';
  if (date.kind !== 'term') return `${beforeAge} ${date.kind === 'age' ? date.figure : 'retirement'}`;
  const unit = date.figure === '1' ? 'year' : 'years';
  return `${beforeTerm} ${date.figure}${/^[\d.]+$/.test(date.figure) ? ` ${unit}` : ''}`;
}

/** The parts of an income or an expense as one line, which `splitFlowWords` takes apart again. */
export function joinFlowWords({ name, sum, isToday, every, start, end, rise }: FlowWords): string {
  const rising =
    rise === '0' ? 'flat' : `rising ${rise}${/\d$/.test(rise) && !rise.startsWith('=') ? '%' : ''}`;
  const clauses = [
    name && `${name}:`,
    sum,
    isToday && 'today',
    every && `a ${every}`,
    dateClause(start, every ? 'from' : 'at', 'in'),
    dateClause(end, 'to', 'for'),
    rise && rising,
  ];
  return clauses.filter(Boolean).join(' ');
}
