import { range } from '../../source/lib/list.ts';
import { type Bot, last } from './bot.ts';
import {
  addShift,
  antiFlat,
  antiRotation,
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
} from './dummies.ts';
import {
  alternating,
  bailing,
  blurred,
  chooser,
  combine,
  counter,
  markov,
  matcher,
  mirrored,
  noisy,
  recent,
  type Side,
  secondGuesser,
} from './entrants.ts';

const rock = loop(() => [0]);
const rotate = loop(range);
const beatLast = echo(1, 1);
const beatFrequency = counter('mode', markov('other', 0));
const markov1 = counter('payoff', markov('other', 1));
const pairs1 = counter('payoff', markov('both', 1));
const history = counter('mode', matcher('both', 20));
const orders = (side: Side, list: number[], decay = 1) => list.map((order) => markov(side, order, decay));
const everySide = (decay: number) => [
  ...orders('other', [0, 1, 2], decay),
  ...orders('own', [1, 2], decay),
  ...orders('both', [1, 2], decay),
];
const frequencies = [1, 5, 20, 1000].map((rounds) => counter('mode', recent('other', 0, rounds)));

/** The sparring bots, in groups. */
export const FIELD = {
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
    'last 20': counter('payoff', recent('other', 0, 20)),
    'Markov 1': markov1,
    'Markov 2': counter('mode', markov('other', 2)),
    'Markov 3, fading': counter('payoff', markov('other', 3, 0.9)),
    'Markov 5, drawn': counter('draw', combine('backOff', orders('other', [5, 3, 1]))),
    'pairs 1': pairs1,
    'pairs 1, bails': bailing(pairs1, 30),
    'pairs 2, fading': counter('mode', markov('both', 2, 0.8)),
    'pairs, backing off': counter('mode', combine('backOff', orders('both', [3, 2, 1, 0]))),
    'noisy Markov': noisy(counter('mode', markov('other', 1, 0.95)), 0.3),
    activation: counter('mode', blurred(recent('other', 2, 1000, (age) => age ** -0.5))),
    'Markov 1, last 50': counter('mode', recent('other', 1, 50)),
    'pairs, ageing': counter(
      'payoff',
      combine(
        'vote',
        [1, 2, 3].map((order) => recent('both', order, 300, (age) => 0.99 ** age)),
      ),
    ),
    'deep vote': counter('mode', combine('vote', orders('other', [1, 2, 3, 4, 5, 6]))),
    voter: counter('payoff', combine('vote', everySide(1))),
    'voter, fading': counter('payoff', combine('vote', everySide(0.9))),
    surest: counter('payoff', combine('surest', everySide(0.98))),
    history,
    'history, own side': counter('mode', matcher('other', 10)),
    'history, counted': counter('payoff', matcher('both', 8, 'all')),
    'noisy history': noisy(history, 0.3),
  },
  guessing: {
    'best of simple': chooser([rock, rotate, beatLast, beatFrequency, markov1, random], 0.95, false),
    'wary Markov': chooser([counter('payoff', combine('backOff', orders('both', [3, 2, 1])))], 0.95, false),
    'best order': chooser(
      everySide(1).map((model) => counter('mode', model)),
      1,
      false,
    ),
    'rotating Markov': chooser([markov1, pairs1], 0.9),
    'two-sided Markov': chooser([pairs1, mirrored(pairs1), markov1, mirrored(markov1)], 0.98),
    'many Markov': chooser(
      everySide(0.95).map((model) => counter('payoff', model)),
      0.97,
    ),
    'Phasenbott-like': secondGuesser([25], [random], [0.97]),
    'Iocaine-like': secondGuesser([20], [...frequencies, random], [1, 0.99, 0.9, 0.7]),
    'Greenberg-like': secondGuesser(
      [2, 20],
      [...frequencies, ...everySide(0.97).map((model) => counter('payoff', model))],
      [1, 0.98, 0.9],
    ),
  },
} satisfies Record<string, Record<string, Bot>>;
