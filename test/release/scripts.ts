const lines = (text) => `${text.split(',').join('\n')}\n`;
const textAndJson = (command, input = '', text = 'exact') => [
  { command, input, match: text },
  { command: `${command} --json`, input, match: 'json' },
];
const invest = (flags, text) => textAndJson(`invest ${flags}`, '', text);

const ROUNDS = lines('rock,P,s,lizard, Spock ,k,scissor,rocks,new,l,r,n,p');
const HALVING = lines('500,250,375,312,281');
const SAVED = [
  { command: 'rpsls --save --seed 4', input: 'r\np\ns\nl\nk\n'.repeat(12) },
  { command: 'guess --save --seed 1', input: `${HALVING}${lines('new,hint,give up,new,500')}` },
  { command: 'cards --save --seed 4', input: lines('draw 7,discard 2') },
];

const FIRST_SCRIPTS = [
  ...['1', 'a', 'naïve', '--x'].flatMap((seed) => textAndJson(`rpsls --seed=${seed}`, ROUNDS)),
  ...textAndJson('rpsls --classic --seed 2', ROUNDS),
  ...textAndJson(
    'rpsls --opponent random --no-classic --plain --seed 2',
    lines('r,well,,help,exit,y,p,Quit,r'),
  ),
  ...textAndJson('--seed 3 --classic rpsls', 'r\r\np\rs'),
  { command: 'rpsls --opponent learner --seed 1 --json', input: ROUNDS, match: 'shape' },

  ...['1', '2', 'deck'].flatMap((seed) =>
    textAndJson(
      `cards --seed ${seed}`,
      lines('draw,draw 4,sort,sort suit,discard 2,undo,x 1,d,s,u,new,draw 5'),
    ),
  ),
  ...textAndJson('cards --seed 5', lines('draw 51,discard 1,discard 7,draw 3,draw,undo,start over,d 2')),
  ...textAndJson('cards --seed 5', lines('discard 1,undo,draw 0,draw 53,draw two,discard,help,exit,draw,q')),

  ...textAndJson('guess --seed 1', `${HALVING}${lines('5,y,n,500,hint,give up,hint,new,giveup')}`),
  ...textAndJson('guess --seed 1', lines('500,500,600,0,1001,2.5,abc,help,exit,２５０,1e2,281')),
  ...textAndJson('guess --seed 1 --max 10', lines('1,2,3,4,5,6,7,8,9,10')),
  ...textAndJson('guess --seed 7 --max 1b', lines('500000000,hint,give up,new,give up')),
  ...textAndJson('guess --seed 7 --max 1', lines('1')),
  ...textAndJson('guess --swap --max 10', lines('new,higher,l,lower,h,undo,correct,h,new,yes,5')),
  ...textAndJson('guess --seed 2', lines('500,swap,higher,back,swap,give up')),
  ...textAndJson('guess --seed 1', `${'9'.repeat(1025)}\n500\n`),
  ...textAndJson('guess --seed 1 --ascii', `\ufeff${lines('500,hint,600')}`),

  ...['Kc Jc 7c 8d 4h', '10h Jh Qh Kh Ah', '5d 5h Ac 2s 3s'].flatMap((cards) => textAndJson(`hand ${cards}`)),
  ...['As', '4h 4c', 'A♠ 2♠ 3♠ 4♠ 5♠ 5♦ 5♥', 'queen of clubs', '9c 9d 9h 2c 2d Ks'].flatMap((cards) =>
    textAndJson(`hand ${cards}`),
  ),

  ...invest('--amount 10000 --years 4 --rate 3.25', 'lines'),
  ...invest('--amount 10,000 --years 1.5 --rate 3,25%', 'lines'),
  ...['simple', 'yearly', 'semiannual', 'quarterly', 'daily', 'continuous'].flatMap((kind) =>
    invest(`--amount 2.5k --years 7.3 --rate 5 --compounding ${kind} --deposit 40`, 'sums'),
  ),
  ...['week', 'quarter', 'year'].flatMap((period) =>
    invest(`--deposit 100 --deposit-every ${period} --timing start --years 10.4 --rate 6`, 'sums'),
  ),
  ...invest('--deposit 500 --years 30 --rate 7 --fee 1 --inflation 3 --spread 2', 'sums'),
  ...invest('--amount 1000 --years 2 --rate -2 --deposit -100 --deposit-every year', 'sums'),
  ...invest('--amount 1m --years 40 --rate 3 --deposit -50k --deposit-every year', 'status'),
  ...invest('--amount 1000 --years 100 --rate 35 --spread 10', 'sums'),
  ...invest('--years 18 --rate 6 --target 50k --solve deposit', 'sums'),
  ...invest('--years 10 --rate 4 --target 20k --solve amount', 'sums'),
  ...invest('--amount 1000 --years 10 --target 2000 --solve rate', 'sums'),
  ...invest('--amount 1000 --rate 7 --target 2000 --solve years', 'sums'),
  ...invest('--deposit 1000 --rate 5 --target 12600 --solve years', 'status'),
  ...invest('--amount 1 --rate 0 --target 2 --solve years'),
  ...[
    '--amount 1000 --years 1.5 --rate 21 --compounding yearly',
    '--amount 1000 --years 0.5 --rate 5 --deposit 10',
    '--amount 100k --years 20 --rate 4 --fee 1 --inflation 2 --spread 1',
    '--amount 100k --years 12 --rate 3 --deposit -1000',
  ].map((flags) => ({ command: `invest ${flags} --csv`, input: '', match: 'columns' })),

  { command: 'stats --json', input: '', match: 'json' },
  { before: SAVED, command: 'stats --json', input: '', match: 'json' },
  { before: SAVED, command: 'stats --reset --yes --json', input: '', match: 'json' },
  { before: SAVED, command: 'stats --reset --yes', input: '', match: 'exact' },
  { before: SAVED, command: 'stats', input: '', match: 'lines' },
  { before: SAVED, command: 'rpsls --save --json', input: 'r\n', match: 'shape' },
  { before: SAVED, command: 'cards --save --json', input: lines('draw 2,sort'), match: 'json' },
  { before: SAVED, command: 'guess --save --json', input: lines('hint,give up'), match: 'json' },

  ...[
    '',
    '--plain',
    '--json',
    'poker',
    'rpsls --oponent learner',
    'rpsls --opponent nobody',
    'rpsls --max 10',
    'cards extra',
    'guess --max 0',
    'guess --max 2b',
    'guess --max',
    'hand',
    'hand As As',
    'hand Zz --json',
    'invest',
    'invest --plain',
    'invest --amount 1.000 --years 1 --rate 1',
    'invest --amount 1 --years 101 --rate 1',
    'invest --amount --years 1 --rate 1',
    'invest --amount 1 --years 1 --rate 1 --target 5',
    'invest --amount 1 --years 1 --rate 1 --csv --json',
    'invest --amount 1 --years 1 --rate 1 --target 5 --solve rate',
    'stats --reset',
    'stats --yes',
    'stats --reset --yes --no-save',
  ].map((command) => ({ command, input: '', match: 'exact' })),
  ...['--version', '--help', 'help', 'help guess', 'hand --help', 'invest -h'].map((command) => ({
    command,
    input: '',
    match: 'status',
  })),
];

const json = (command, input = '') => ({ command: `${command} --json`, input, match: 'json' });
const csv = (command, before = []) => ({ before, command, input: '', match: 'exact' });
const planCsv = (flags) => ({ command: `invest ${flags} --csv`, input: '', match: 'columns' });
const HOLDS = lines('next,hold 1 5,next,hold none,next,hold all,hold 1,next,hold 9,hold 2 3');
const PRACTISED = [...SAVED, { command: 'cards --practice --save --seed 2', input: HOLDS }];
const RETIREMENT = '--amount 25000 --years 30 --rate 8 --deposit 1000 --then --years 25';

const SECOND_SCRIPTS = [
  json('rpsls --first-to 2 --seed 1', lines('r,r,r,r,new,p')),
  json('rpsls --endless --seed 1', ROUNDS),
  ...['', '--game deuces', '--game double-bonus', '--pays 8/5'].map((game) =>
    json(`cards --practice --seed 1 ${game}`, HOLDS),
  ),
  ...['--game deuces', '--game double-double-bonus', '--game bonus --pays 7/5'].map((game) =>
    json(`hand 5d 5h Ac Kc 2c ${game}`),
  ),
  ...['--pays 8/5', '--game deuces --pays 800-200-25-16-10-4-4-3-2-1'].map((game) =>
    json(`paytable ${game}`),
  ),
  json('strategy'),

  ...[
    'guess',
    'guess --strategy random --max 50',
    'guess --strategy counting --max 20',
    'cards',
    'rpsls',
    'rpsls --strategy cycle --classic',
  ].flatMap((game) => [
    json(`simulate ${game} --trials 200 --seed 1`),
    csv(`simulate ${game} --trials 12 --seed 1 --csv`),
  ]),

  ...[
    '--amount 5000 --years 18m --rate 4.5%APY',
    '--deposit 200 --deposit-every fortnight --years 12 --rate 5 --rise 3 --tax 20 --fee 0.5',
    '--amount 1m --years 30 --rate 5 --deposit -4000 --volatility 12',
    '--amount 10000 --years 10 --rate 6.6 --versus --rate 6.67 --compounding quarterly',
    '--amount 500k --rate 5 --deposit -3000 --target 0 --solve years',
    '--amount 1000 --years 10 --deposit 50 --target 12000 --solve rate --then --years 2',
    `${RETIREMENT} --solve deposit --target 0`,
    `${RETIREMENT} --deposit -4000 --rise inflation --inflation 3`,
  ].map((flags) => json(`invest ${flags}`)),
  planCsv(`${RETIREMENT} --deposit -9000`),
  csv('invest --amount 10000 --years 5 --rate 5 --inflation 3 --csv --todays-money'),

  { before: PRACTISED, ...json('stats') },
  ...['rpsls', 'guess', 'practice'].map((table) => ({
    ...csv(`stats --csv ${table}`, PRACTISED),
    match: 'undated',
  })),

  ...[
    'paytable --game baccarat',
    'paytable --pays 1-2',
    'rpsls --first-to 0',
    'simulate',
    'simulate guess --trials 101m',
    'simulate cards --strategy rock',
    'stats --csv invest',
    'completion',
  ].map((command) => ({ command, input: '', match: 'exact' })),
  ...['bash', 'zsh', 'fish'].map((shell) => ({ command: `completion ${shell}`, input: '', match: 'status' })),
];

const IN_AGES = '--age 35 --amount 60k --rate 7%APY --deposit 1500 --rise inflation --inflation 2.5';
const SPENDING = '--then --until 95 --rate 4%APY --deposit -3500 --rise inflation';
const NAMED = [
  { command: `invest ${IN_AGES} --until 62 ${SPENDING} --save-as early`, input: '' },
  { command: 'invest --years 30 --rate 6 --deposit 500 --save-as pot', input: '' },
];
const MACHINES = [
  '',
  '--game bonus-deluxe',
  '--game double-bonus --pays 9/7/5',
  '--game deuces --pays 16/10',
];

const THIRD_SCRIPTS = [
  json('rpsls --classic --first-to 3 --seed 5', lines('r,p,s,r,p,s,r,p')),
  { ...json('rpsls --opponent mystery --seed 1', lines('r,p,s')), match: 'shape' },
  json('guess --seed 3 --max 100', lines('50,25,hint,give up')),
  json('guess --swap --max 10', lines('higher,lower,correct')),
  json('cards --seed 3', lines('draw 5,sort,discard 2')),
  json('cards --practice --game bonus --seed 3', HOLDS),
  json('hand SA DK H10 CQ DJ'),
  json('hand W W 5h 6h Kc --game deuces'),
  ...MACHINES.map((machine) => json(`paytable ${machine}`)),
  json('strategy --pays 8/5'),
  json('bankroll'),
  json('bankroll --start 50 --bet 5 --hands 200 --game deuces'),
  json('simulate rpsls --strategy rock --opponent random --trials 100 --seed 2'),
  csv('simulate guess --trials 5 --seed 2 --csv --decimal-comma'),
  { before: PRACTISED, ...json('stats') },
  { ...csv('stats --csv guess --decimal-comma', PRACTISED), match: 'undated' },

  ...[
    `${IN_AGES} --solve years --target 0 ${SPENDING}`,
    `${IN_AGES} --until 62 --solve rate --target 0 ${SPENDING}`.replace('--rate 7%APY ', ''),
    `${IN_AGES} --until 60 --then --until 95 --solve deposit --target 0 --rise inflation`,
    `${IN_AGES} --until 61y5m --volatility 12 --tax 10 --fee 0.4 ${SPENDING}`,
    `${IN_AGES} --until 55 ${SPENDING} --spread 1 --versus --stage 1 --until 58`,
    '--years 18 --rate 5%APY --inflation 3 --rise inflation --target 83080today --solve deposit',
    '--amount 100k --rate 2 --inflation 3 --solve years --target 90ktoday',
    '--amount 1m --years 30 --rate 5 --solve deposit --target 0',
    '--years 22 --rate 4 --deposit -900 --timing start --solve amount --target 0',
    '--amount 30k --years 10 --rate 6 --deposit =90k*8%/12 --inflation 3 --then --amount -20ktoday --years 5',
    '--amount 100k --rate 5 --compounding simple --fee 1 --deposit -500 --years 22.3 --then --years 2 --compounding daily',
    '--amount 1000 --rate -40 --compounding simple --deposit 10 --years 9',
    '--amount 5000 --years 7.3 --rate 6 --deposit 70 --deposit-every week --rise 4 --volatility 15 --target 50k',
    '--amount 900 --years =10/7 --rate 9 --deposit 100 --deposit-every quarter --timing start --then --years 1.1 --deposit -400',
    '--amount 25000 --years 5 --rate 4%APY --versus --amount 24750 --rate 4.5%APY',
  ].map((flags) => json(`invest ${flags}`)),
  planCsv(`${IN_AGES} --until 55 ${SPENDING} --todays-money`),
  planCsv('--amount 500k --rate 5 --deposit -3000 --target 0 --solve years'),
  csv('invest --amount 1000 --years 2.5 --rate 4 --deposit 10 --csv --decimal-comma'),
  { before: NAMED, ...json('plans') },
  { before: NAMED, ...json('plans --remove pot') },
  { before: NAMED, ...json('invest --plan early --versus --plan pot --deposit 600') },

  ...[
    'invest --plan missing',
    'invest --amount 1 --years 1 --rate 1 --until 65',
    'invest --amount 1 --years 1 --rate 1 --then --amount -5 --years 1',
    'plans --remove missing',
    'bankroll --start 1 --bet 5',
  ].map((command) => ({ command, input: '', match: 'exact' })),
  { command: 'manual', input: '', match: 'status' },
];

/**
 * The scripts of each release, by the fixture that freezes what it printed. `before` runs first, in the same
 * data folder. `match` names the comparison in `release.test.ts`.
 */
export const SCRIPTS = {
  'release-output.json': FIRST_SCRIPTS,
  'release-output-69fcd2e.json': SECOND_SCRIPTS,
  'release-output-9b8dd02.json': THIRD_SCRIPTS,
};
