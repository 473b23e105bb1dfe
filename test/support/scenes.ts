import { ctrl, KEYS, paste } from './keys.ts';

const fill = (...entries) =>
  entries.map((entry) => (entry === null ? '' : `${ctrl('u')}${entry}`)).join(KEYS.down);
const solveFor = (steps, target) => `${KEYS.up}${target}${KEYS.up}${KEYS.right.repeat(steps)}`;
const LONG = '１'.repeat(64);

/** The keys that lead to each tab's fullest states: tab, name, keys. */
export const SCENES = [
  ['rpsls', 'a new match', ''],
  ['rpsls', 'the Learner', `o${'rpsl'.repeat(10)}s`],
  ['rpsls', 'a new classic match', 'oc'],
  ['rpsls', 'a refusal', 'crl'],
  ['rpsls', 'a paste', paste('x')],
  ['cards', 'no cards', 'x'],
  ['cards', 'nine cards and a position', `${'d'.repeat(9)}1234567`],
  ['cards', 'a missing position', `${'d'.repeat(12)}123456\r`],
  ['cards', '52 cards', 'd'.repeat(53)],
  ['cards', 'a reshuffle', `${'d'.repeat(52)}${'x'.repeat(30)}d`],
  ['cards', 'the coach', 'dddddc'],
  ['cards', 'the coach on a hold of nothing', `dddddc${KEYS.down.repeat(9)}`],
  ['cards', 'practice', 'p135'],
  ['cards', 'a practice verdict', 'p1245\r'],
  ['guess', 'a new game', ''],
  ['guess', 'the longest error', `500\r${LONG}x\r${LONG}`],
  ['guess', 'many guesses', `${Array.from({ length: 40 }, (_, n) => `${n + 1}\r`).join('')}${ctrl('t')}`],
  ['guess', 'a review', '500\r700\r1\r2\r3\r4\r5\r6\r7\r8\r9\r281\r'],
  ['guess', 'a billion', `${ctrl('r').repeat(3)}999999999\r100000000\r1000000000\r`],
  ['guess', 'a game kept', `${ctrl('r').repeat(2)}1\r${ctrl('r')}1\r${ctrl('r').repeat(5)}${ctrl('r')}`],
  ['guess', 'a small range', `${ctrl('r').repeat(5)}50\r`],
  ['guess', 'giving up', `5\r${ctrl('g')}`],
  ['guess', 'a contradiction', `${ctrl('r').repeat(3)}${ctrl('x')}hl${'h'.repeat(31)}`],
  ['invest', 'the example', ''],
  ['invest', 'the longest error', fill(`${LONG.slice(5)},0000`)],
  ['invest', 'wide characters cut short', fill(LONG, `1${LONG.slice(1)}`, `${LONG}${KEYS.left.repeat(30)}`)],
  ['invest', 'every field wrong', fill('x', 'x', 'x', null, 'x', null, null, 'x', 'x', 'x', null, 'x')],
  [
    'invest',
    'everything at once',
    fill('1000b', '99.999999', '19.999999', null, '-999999999.99', null, null, '0.5', '2', '0.123'),
  ],
  ['invest', 'an account that empties', fill('10k', '30', '-3', null, '-300', null, null, '1', '2', '99')],
  ['invest', 'a goal already met', `${solveFor(2, '1')}${KEYS.up}1${KEYS.up}1${KEYS.up}1`],
  ['invest', 'an unreachable goal', solveFor(4, '1000b')],
  ['invest', 'too large a result', fill('1000b', '100', '1000')],
  ['invest', 'nothing at all', fill('0', '0', '0')],
  ['stats', 'no history', 'r'],
  [
    'stats',
    'every section',
    `\t${'rp'.repeat(40)}c${'r'.repeat(40)}\tddp\r\t281\r${ctrl('r')}${ctrl('g')}\t\t`,
  ],
];
