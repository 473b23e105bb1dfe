import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { finish } from '#lib/task.ts';
import { readRule, see } from '#test/support/chart-reader.ts';
import { openApp } from '#test/support/driver.ts';
import { expectToFitEverywhere } from '#test/support/fit.ts';
import { KEYS } from '#test/support/keys.ts';
import { parlor } from '#test/support/line-mode.ts';
import { analyze } from '#tools/cards/model/poker/analysis.ts';
import { eachDeal, scaleOf } from '#tools/cards/model/poker/deals.ts';
import { DEFAULT_GAME, gameOf } from '#tools/cards/model/poker/games.ts';
import { shapeOf } from '#tools/cards/model/poker/hold-shape.ts';
import { exampleOf, patternsOf } from '#tools/cards/model/poker/patterns.ts';
import { withPay } from '#tools/cards/model/poker/pays.ts';
import { keptCards, rankHolds } from '#tools/cards/model/poker/rank-holds.ts';
import { chartHold } from '#tools/cards/model/poker/strategy/chart.ts';
import { deriveChart } from '#tools/cards/model/poker/strategy/derive.ts';
import { fitsShape } from '#tools/cards/model/poker/strategy/rule.ts';
import { matcherFor, shortlist } from '#tools/cards/model/poker/strategy/situations.ts';
import { vocabularyOf } from '#tools/cards/model/poker/strategy/vocabulary.ts';
import { cardsOf } from '../../poker.ts';

const handsIn = ({ deck }) => fc.shuffledSubarray([...deck], { minLength: 5, maxLength: 5 });

function examplesIn(game) {
  const patterns = finish(patternsOf(game));
  return range(patterns.lines.length).map((pattern) => exampleOf(patterns, pattern));
}

/** The return of following a chart by its words, when the choices that it leaves open go worst and best. */
function returnsByReading({ game, rules }) {
  const patterns = finish(patternsOf(game));
  const { coin, deals } = scaleOf(game);
  const readings = rules.map(({ name }) => readRule(name));
  const seen = examplesIn(game).map((cards) => cards && see(cards, game.id));
  const firstRules = range(5).map((dealt) =>
    seen.map((hold) => (hold ? readings.findIndex(({ wilds, fits }) => wilds === dealt && fits(hold)) : -1)),
  );
  let worst = 0;
  let best = 0;
  finish(
    eachDeal(game, patterns, (deal) => {
      const firstRule = firstRules[seen[deal.patterns[31]].wilds];
      let first = Number.POSITIVE_INFINITY;
      let values = [];
      deal.patterns.forEach((pattern, hold) => {
        const order = firstRule[pattern] * 2 ** 13 + seen[pattern].height;
        if (firstRule[pattern] < 0 || order > first) return;
        values = [...(order === first ? values : []), deal.values[hold] / coin];
        first = order;
      });
      worst += deal.suiting.count * Math.min(...values);
      best += deal.suiting.count * Math.max(...values);
    }),
  );
  return [worst / deals, best / deals];
}

describe.each([
  { game: DEFAULT_GAME, mostRules: 35, mostGivenUp: 0.00005 },
  // No other test has this royal, so the chart is derived here whatever ran before.
  { game: withPay(gameOf('deuces-bonus'), 0, 799), mostRules: 55, mostGivenUp: 0.00005 },
  { game: gameOf('joker'), mostRules: 55, mostGivenUp: 0.0005 },
])('the chart for $game.id', ({ game, mostRules, mostGivenUp }) => {
  const chartOf = () => finish(deriveChart(game));

  test('is short, gives up little, and reports its progress in order', () => {
    const progress = [];
    const chart = finish(deriveChart(game), (share) => progress.push(share));
    expect(chart.rules.length).toBeLessThanOrEqual(mostRules);
    expect(chart.perfectReturn).toBeCloseTo(finish(analyze(game)).return, 11);
    expect(chart.perfectReturn - chart.return).toBeGreaterThan(0);
    expect(chart.perfectReturn - chart.return).toBeLessThan(mostGivenUp);
    // Another test may have derived the other charts, which then come at once.
    if (game.id === 'deuces-bonus') expect(progress.length).toBeGreaterThan(2000);
    expect(progress.every((share, step) => share >= (progress[step - 1] ?? 0) - 1e-12 && share <= 1)).toBe(
      true,
    );
  });

  test('returns what a reader of its words would get, whatever choices it leaves them', () => {
    for (const figure of returnsByReading(chartOf())) expect(figure).toBeCloseTo(chartOf().return, 11);
  });

  test('picks for a hand what a reader of its words would', () => {
    const readings = chartOf().rules.map(({ name }) => readRule(name));
    fc.assert(
      fc.property(handsIn(game), (hand) => {
        const holds = range(32).map((kept) => see(keptCards(hand, kept), game.id));
        const place = readings.findIndex(({ wilds, fits }) => wilds === holds[31].wilds && holds.some(fits));
        const lowest = Math.min(...holds.filter(readings[place].fits).map(({ height }) => height));
        const picked = chartHold(chartOf(), hand);
        const hold = see(picked.cards, game.id);
        expect([picked.place, readings[place].fits(hold), hold.height]).toEqual([place, true, lowest]);
      }),
      { numRuns: 100 },
    );
  });

  test('has an example of each rule, which it plays by that rule and perfectly', () => {
    chartOf().rules.forEach(({ example, hold }, place) => {
      const holds = rankHolds(game, example);
      expect(new Set(example).size).toBe(5);
      expect(chartHold(chartOf(), example)).toMatchObject({ place, cards: hold });
      expect(holds.find(({ cards }) => cards.join() === hold.join()).ev).toBe(holds[0].ev);
    });
  });
});

test.each(['triple-double-bonus', 'deuces', 'deuces-bonus', 'joker', 'tens'])(
  'every rule that %s could have means what it says',
  (id) => {
    const game = gameOf(id);
    const vocabulary = vocabularyOf(game).map((rule) => ({ rule, reading: readRule(rule.name) }));
    const examples = examplesIn(game).filter(
      (cards, index) => cards && (cards.length < 5 || index % 7 === 0),
    );
    const misread = new Set(vocabulary.filter(({ rule, reading }) => rule.wilds !== reading.wilds));
    for (const cards of examples) {
      const shape = shapeOf(game, cards);
      const hold = see(cards, game.id);
      for (const entry of vocabulary)
        if (fitsShape(entry.rule, shape) !== entry.reading.fits(hold)) misread.add(entry);
    }
    expect([...misread].map(({ rule }) => rule.name)).toEqual([]);
  },
);

test('rules for rich straights are tried only where perfect play needs them', () => {
  const hasRule = (game) =>
    finish(shortlist(game, finish(patternsOf(game)), vocabularyOf(game))).some(
      ({ name }) => name === '3 to a straight',
    );
  expect([DEFAULT_GAME, gameOf('jacks', [800, 200, 25, 8, 8, 8, 3, 1, 1])].map(hasRule)).toEqual([
    false,
    true,
  ]);
});

test('of two holds of the same ranks that fit one rule, the worse is counted', () => {
  const patterns = finish(patternsOf(DEFAULT_GAME));
  const match = finish(
    matcherFor(
      DEFAULT_GAME,
      patterns,
      vocabularyOf(DEFAULT_GAME).filter(({ name }) => name === '4 to an outside straight'),
    ),
  );
  const values = new Set();
  finish(
    eachDeal(DEFAULT_GAME, patterns, (deal) => {
      // From 5-6-7-8-8 in any suits, even where one of the eights would make four to a straight flush.
      if (deal.ranks[0] === 3 && deal.ranks.join('') === '34566')
        values.add(deal.values[match(deal).holds[0]] / scaleOf(DEFAULT_GAME).coin);
    }),
  );
  expect([...values]).toEqual([32 / 47]);
});

test('9/6 Jacks or Better has the rules that players know, in their order', () => {
  const chart = finish(deriveChart(DEFAULT_GAME));
  const known = [
    'royal flush',
    'straight flush',
    'four of a kind',
    '4 to a royal flush',
    'full house',
    'two pair',
    'high pair',
    '3 to a royal flush',
    '4 to a flush',
    'low pair',
    '4 to an outside straight',
    'two suited high cards',
    'one high card',
    'discard everything',
  ];
  expect(chart.rules.map(({ name }) => name).filter((name) => known.includes(name))).toEqual(known);
  expect(chartHold(chart, cardsOf('5d 5h Kc Jc 2s'))).toEqual({ place: 13, cards: ['5d', '5h'] });
  expect(chartHold(chart, cardsOf('Ad Kh Qc 7s 3s')).cards).toEqual(['Kh', 'Qc']);
  expect(chart.notes.join(' ')).toMatch(/lower cards.*High cards.*gap/);
  expect(chart.notes.join(' ')).not.toMatch(/deuce/i);
});

test('Triple Double Bonus has rules that keep a kicker with three of a kind', () => {
  expect(vocabularyOf(gameOf('triple-double-bonus')).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['three aces with 2-4', 'three 2s-4s with A-4']),
  );
});

test('Deuces Wild runs from four deuces down to none', () => {
  const { rules } = finish(deriveChart(gameOf('deuces-bonus')));
  expect(rules.map(({ wilds }) => wilds).join('')).toMatch(/^4+3+2+1+0+$/);
  expect(rules.findLast(({ wilds }) => wilds === 2).name).toBe('two deuces');
});

// These are here, and not with the other commands, so that they find the charts already derived.
test('parlor strategy gives what its chart returns beside perfect play, and the rules in order', async () => {
  const { stdout } = await parlor('strategy');
  expect(stdout.split('\n').slice(0, 3)).toEqual([
    'Strategy for 9/6 Jacks or Better',
    'For each coin, with five played, it pays 800-50-25-9-6-4-3-2-1.',
    'These 28 rules return 99.5405%, against 99.5439% for perfect play.',
  ]);
  expect(stdout).toMatch(/\n13 +\[Jd 9d 8d 4d\] 8c +4 to a flush\n14 +\[5h 5d\] 8s 7d 6d +Low pair\n/);
  const [answer] = (await parlor('strategy --json')).json;
  expect(answer).toMatchObject({
    game: 'jacks',
    return: expect.closeTo(0.995405, 6),
    perfectReturn: expect.closeTo(0.995439, 6),
  });
  expect(answer.rules[13]).toEqual({
    name: 'low pair',
    hold: ['5h', '5d'],
    example: cardsOf('5h 5d 8s 7d 6d'),
  });
});

test('parlor strategy prints its rules under the number of deuces, and then its notes', async () => {
  const { rules, notes } = finish(deriveChart(gameOf('deuces-bonus')));
  const { stdout } = await parlor('strategy --game dwb');
  expect(stdout.match(/^With .*/gm)).toEqual(
    ['four deuces', 'three deuces', 'two deuces', 'one deuce', 'no deuces'].map((part) => `With ${part}`),
  );
  expect(stdout.match(/^ ?\d+ {2}/gm)).toHaveLength(rules.length);
  expect(stdout).toMatch(/\nWith four deuces\n 1 {2}\[(2. ){4}A.\] +Four deuces with an ace\n/);
  expect(stdout).toContain(notes.join('\n'));
  expect(Math.max(...stdout.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
});

test('the prompt reads a chart out as sentences, with no brackets', async () => {
  const input = 'strategy\ngame dwb\nstrategy\n';
  const { stdout } = await parlor('cards --plain --seed 1', input, { terminals: [0, 1] });
  const said = stdout.slice(stdout.indexOf('Strategy for')).replace(/\s+/g, ' ');
  expect(said).toContain(
    'Rule 14: low pair. For example, keep 5 of hearts, 5 of diamonds; discard 8 of spades, 7 of diamonds, 6 of diamonds.',
  );
  expect(said).toMatch(/Take the first rule.*Rule 1: royal flush\. For example, keep ace[^;.]*\. Rule 2/);
  expect(said).toMatch(/Rule 28: discard everything\. For example, discard /);
  expect(said).toContain('With four deuces: Rule 1: four deuces with an ace.');
  expect(said).not.toMatch(/[[\]]/);
});

test('the tab shows its progress, and then every rule and note', () => {
  const app = openApp('cards', { holdsWork: true }).press('g');
  expect(app.words).toContain('Working it out: 0%');
  expect(app.work().words).toMatch(/28 rules return 99\.5405%, against 99\.5439% .* 1 \[.*\] Royal flush/);
  expect(app.press(KEYS.end).words).toMatch(/ 28 [^[]* Discard everything .* A gap is a rank missing/);
  expectToFitEverywhere(app, ['40x12', '56x18', '80x24', '116x34']);
});

test.each([
  ['Ac Kd Qh Js 3c', 'The best hold is rule 17: unsuited A-K-Q-J.'],
  [
    'Kc Tc 9h 4c 6d',
    'This is an exception to rule 25 (suited Q-10 or K-10), because you throw 9h and 4c. That rule keeps Kc Tc, which is worth 0.002 less.',
  ],
  ['Kc Tc 9h 4d 6d', 'The best hold is rule 25: suited Q-10 or K-10.'],
  ['Kc Tc 8h 4c 6d', 'The best hold is rule 25: suited Q-10 or K-10.'],
])("%s is told in the chart's own words: %s", async (hand, told) => {
  expect((await parlor(`hand ${hand} --chart`)).stdout.split('\n')[2]).toBe(told);
});

test("on the tab, a verdict has the chart's own words for its rule, or says why the hand is an exception", () => {
  const app = openApp('cards', { holdsWork: true }).press('p12\r').work();
  expect(app.words).toContain('The best hold is rule 11: high pair.');
  expect(app.press('g').words).toMatch(/ 11 \D[^a-z]* High pair/);

  // The chart plays this seed's first hand wrongly.
  const exception = openApp('cards', { holdsWork: true, seed: '187' }).press('p\r').work();
  expect(exception.words).toMatch(/This is an exception to rule \d+ \(.*\), because you throw \w+[♣♦♥♠]/);
  expectToFitEverywhere(exception, ['40x12', '56x18', '80x24']);
  expect(exception.resize('80x24').press('v').words).toMatch(
    /That rule keeps .*, which is worth 0\.0\d+ less\./,
  );
  expectToFitEverywhere(exception, ['40x12', '56x18', '80x24']);
});

test('at the prompt, every verdict has its rule once the chart is known', async () => {
  const { stdout } = await parlor('cards --practice --plain --seed 1', 'hold 1\nwhy\nnext\nhold 1\n', {
    terminals: [0, 1],
  });
  const replies = stdout.split('cards> ');
  expect([replies[2].trim(), replies[4]]).toEqual([
    'The best hold is rule 11: high pair.',
    expect.stringContaining('The best hold is rule 11: high pair.'),
  ]);
});
