import { range } from '#lib/list.ts';
import {
  against,
  alternating,
  bailing,
  blurred,
  type Context,
  chooser,
  combine,
  lagged,
  markov,
  matcher,
  mirrored,
  noisy,
  recent,
  secondGuesser,
  summed,
  topVote,
} from './adaptive-bots.ts';
import { type Bot, last } from './bot.ts';
import {
  addShift,
  antiFlat,
  antiRotation,
  avoider,
  biased,
  deBruijn,
  drifter,
  echo,
  flat,
  foxtrot,
  loop,
  piDigits,
  prose,
  random,
  switcher,
  winStayLoseShift,
} from './simple-bots.ts';

const rock = loop(() => [0]);
const rotate = loop(range);
const beatLast = echo(1, 1);
const beatFrequency = against('mode', markov('other', 0));
const markov1 = against('payoff', markov('other', 1));
const pairs1 = against('payoff', markov('both', 1));
const history = against('mode', matcher('both', 20));
const orders = (context: Context, list: number[], decay = 1) =>
  list.map((order) => markov(context, order, decay));
const everyContext = (decay: number) => [
  ...orders('other', [0, 1, 2], decay),
  ...orders('own', [1, 2], decay),
  ...orders('both', [1, 2], decay),
];
const frequencies = [1, 5, 20, 1000].map((rounds) => against('mode', recent('other', 0, rounds)));
const lags = (context: Context, longest: number) => range(longest).map((index) => lagged(context, index + 1));
const aged = (context: Context, list: number[], decay: number) =>
  list.map((order) => recent(context, order, 250, (age) => decay ** age));

/** The bots that the Learner is measured against, in groups. */
export const BOTS = {
  simple: {
    rock,
    rotate,
    'loop of 7': loop(() => [0, 0, 1, 2, 1, 1, 2]),
    copy: echo(1, 0),
    'beat last': beatLast,
    'copy, 3 back': echo(3, 0),
    'win-stay, lose-shift': winStayLoseShift,
    'beat frequency': beatFrequency,
    'anti-flat': antiFlat,
  },
  random: { random, pi: loop(piDigits) },
  patterned: {
    biased,
    'de Bruijn': loop((size) => deBruijn(size, size === 3 ? 4 : 3)),
    'de Bruijn, long': loop((size) => deBruijn(size, size === 3 ? 6 : 4)),
    text: loop(prose),
    switch: switcher(0),
    'switch a lot': switcher(0.12),
    flat,
    foxtrot,
    drift: drifter(({ other }) => last(other)),
    'add-drift': drifter(({ own, other }) => last(own) + last(other)),
    'add-shift': addShift,
    'noisy beat last': noisy(beatLast, 0.5),
    'noisy loop': noisy(
      loop(() => [0, 1, 1, 2, 0]),
      0.3,
    ),
    'style changer': alternating([rotate, beatLast, biased, winStayLoseShift, markov1], 60),
  },
  counting: {
    'anti-rotation': antiRotation('common'),
    'anti-rotation, bails': bailing(antiRotation('rare'), 40),
    'last 20': against('payoff', recent('other', 0, 20)),
    'Markov 1': markov1,
    'Markov 2': against('mode', markov('other', 2)),
    'Markov 3, fading': against('payoff', markov('other', 3, 0.9)),
    'Markov 5, drawn': against('draw', combine('backOff', orders('other', [5, 3, 1]))),
    'pairs 1': pairs1,
    'pairs 1, bails': bailing(pairs1, 30),
    'pairs 2, fading': against('mode', markov('both', 2, 0.8)),
    'pairs, backing off': against('mode', combine('backOff', orders('both', [3, 2, 1, 0]))),
    'noisy Markov': noisy(against('mode', markov('other', 1, 0.95)), 0.3),
    activation: against('mode', blurred(recent('other', 2, 1000, (age) => age ** -0.5))),
    'Markov 1, last 50': against('mode', recent('other', 1, 50)),
    'pairs, ageing': against(
      'payoff',
      combine(
        'vote',
        [1, 2, 3].map((order) => recent('both', order, 300, (age) => 0.99 ** age)),
      ),
    ),
    'deep vote': against('mode', combine('vote', orders('other', [1, 2, 3, 4, 5, 6]))),
    voter: against('payoff', combine('vote', everyContext(1))),
    'voter, fading': against('payoff', combine('vote', everyContext(0.9))),
    surest: against('payoff', combine('surest', everyContext(0.98))),
    history,
    'history, own side': against('mode', matcher('other', 10)),
    'history, counted': against('payoff', matcher('both', 8, 'all')),
    'noisy history': noisy(history, 0.3),
  },
  guessing: {
    'best of simple': chooser([rock, rotate, beatLast, beatFrequency, markov1, random], 0.95, false),
    'wary Markov': chooser([against('payoff', combine('backOff', orders('both', [3, 2, 1])))], 0.95, false),
    'best order': chooser(
      everyContext(1).map((model) => against('mode', model)),
      1,
      false,
    ),
    'rotating Markov': chooser([markov1, pairs1], 0.9),
    'two-sided Markov': chooser([pairs1, mirrored(pairs1), markov1, mirrored(markov1)], 0.98),
    'many Markov': chooser(
      everyContext(0.95).map((model) => against('payoff', model)),
      0.97,
    ),
    'Phasenbott-like': secondGuesser([25], [random], [0.97]),
    'Iocaine-like': secondGuesser([20], [...frequencies, random], [1, 0.99, 0.9, 0.7]),
    'Greenberg-like': secondGuesser(
      [2, 20],
      [...frequencies, ...everyContext(0.97).map((model) => against('payoff', model))],
      [1, 0.98, 0.9],
    ),
  },
  // A group for each family of pool in mirrors.ts, and one for players who avoid their own sequences. Some bots
  // have the settings that a predictor assumes, and others deliberately do not.
  'summed counts': {
    'moves 0-4, equal': against('payoff', summed(orders('other', [0, 1, 2, 3, 4]))),
    'pairs 1-3, equal': against('mode', summed(orders('both', [1, 2, 3]))),
    'moves 1-5, doubling': against('mode', summed(orders('other', [1, 2, 3, 4, 5]), 2)),
    'pairs 0-3, by fives': against('payoff', summed(orders('both', [0, 1, 2, 3]), 5)),
    'every context': against('payoff', summed(everyContext(1))),
  },
  'votes of single rounds': {
    'pairs, 10 back': against('mode', summed(lags('both', 10).map(topVote))),
    'pairs, 6 back, raw': against('payoff', summed(lags('both', 6))),
    'moves, 10 back, shares': against('payoff', combine('vote', lags('other', 10))),
    'both sides, 8 back': against('mode', summed([...lags('own', 8), ...lags('other', 8)].map(topVote))),
  },
  'most lopsided, ageing': {
    'pairs, 0.95': against('payoff', combine('surest', aged('both', [0, 1, 2], 0.95))),
    'moves, 0.97': against('mode', combine('surest', aged('other', [0, 1, 2, 3], 0.97))),
    'both sides, 0.92': against(
      'payoff',
      combine('surest', [
        ...aged('other', [0, 1], 0.92),
        ...aged('own', [1], 0.92),
        ...aged('both', [1], 0.92),
      ]),
    ),
  },
  windows: {
    'last 5': against('mode', recent('other', 0, 5)),
    'last 12': against('payoff', recent('other', 0, 12)),
    'last 35': against('mode', recent('other', 0, 35)),
    'last 100': against('payoff', recent('other', 0, 100)),
  },
  avoiding: {
    'own pairs': avoider(1),
    'own runs of 3': avoider(2),
    'own runs of 5': avoider(4),
    'own runs of 4, noisy': noisy(avoider(3), 0.2),
  },
} satisfies Record<string, Record<string, Bot>>;
