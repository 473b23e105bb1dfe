import { expect, test } from 'vitest';
import { sum } from '#lib/list.ts';
import { finish } from '#lib/task.ts';
import { analyze } from '#tools/cards/model/poker/analysis.ts';
import { prospectsOf } from '#tools/cards/model/poker/bankroll.ts';
import { bandsOf, percentilesOf } from '#tools/cards/model/poker/endings.ts';
import { DEFAULT_GAME, gameOf } from '#tools/cards/model/poker/games.ts';

const SLOW = { timeout: 60_000 };
const RICH = gameOf('jacks', [800, 50, 25, 9, 6, 4, 3, 2, 100_000]);

/** Every final sum with its chance, in rising order, by a walk that drops and pools nothing. */
function plainEndings({ start, bet, hands }) {
  const { lines } = finish(analyze(DEFAULT_GAME));
  let sums = new Map([[start, 1]]);
  for (let hand = 0; hand < hands; hand++) {
    const next = new Map();
    const add = (cents, chance) => next.set(cents, (next.get(cents) ?? 0) + chance);
    for (const [cents, chance] of sums) {
      if (cents < bet) add(cents, chance);
      else for (const { pays, probability } of lines) add(cents + bet * (pays - 1), chance * probability);
    }
    sums = next;
  }
  return [...sums].sort(([a], [b]) => a - b);
}

test.each([
  { start: 100, bet: 100, hands: 1 },
  { start: 430, bet: 125, hands: 12 },
  { start: 1000, bet: 400, hands: 5 },
  { start: 1200, bet: 100, hands: 12 },
  { start: 1300, bet: 100, hands: 12 },
  { start: 1e11, bet: 5, hands: 14 },
])('$start cents at $bet for $hands hands end as a plain walk says', SLOW, (stake) => {
  const { start, bet } = stake;
  const endings = plainEndings(stake);
  const chanceOf = (isCounted) => sum(endings.map(([cents, chance]) => (isCounted(cents) ? chance : 0)));
  const prospects = finish(prospectsOf(DEFAULT_GAME, stake)).value;
  expect(prospects).toMatchObject({
    chanceOfBust: expect.closeTo(
      chanceOf((cents) => cents < bet),
      12,
    ),
    chanceAhead: expect.closeTo(
      chanceOf((cents) => cents > start),
      12,
    ),
    expectedLoss: expect.closeTo(sum(endings.map(([cents, chance]) => (start - cents) * chance)), 8),
    riskOfRuin: undefined,
  });
  expect(percentilesOf(prospects)).toEqual(
    [0.1, 0.5, 0.9].map((share) => endings.find(([most]) => chanceOf((cents) => cents <= most) >= share)[0]),
  );

  for (const most of [3, 8, 13, 40]) {
    const bands = bandsOf(prospects, most);
    expect(bands.length).toBeLessThanOrEqual(most);
    expect(sum(bands.map(({ chance }) => chance))).toBeCloseTo(1, 12);
    for (const { kind, from = 0, to = kind === 'broke' ? bet - 1 : 1e15, chance } of bands) {
      expect(chance).toBeCloseTo(
        chanceOf((cents) => cents >= from && cents <= to),
        12,
      );
      expect([from > start, to <= start]).toEqual([kind === 'ahead', kind !== 'ahead']);
    }
  }
});

test('pays too wild to follow are refused before any hand is played', SLOW, () => {
  const { problem } = finish(prospectsOf(RICH, { start: 100, bet: 1, hands: 10_000 }));
  expect(problem).toContain('over 250,000 bets');
});

test.each([
  { risk: 1, bet: 25, hands: 300 },
  { risk: 40, bet: 500, hands: 77 },
  { risk: 0.01, bet: 100, hands: 3 },
  { risk: 99, bet: 100, hands: 1 },
])('for a risk of $risk% in $hands hands, the money to bring is enough and one bet less is not', (trip) => {
  const { risk, bet, hands } = trip;
  const game = gameOf('joker');
  const { stake, chanceOfBust } = finish(prospectsOf(game, trip)).value;
  const withLess = finish(prospectsOf(game, { start: stake.start - bet, bet, hands })).value;
  expect(stake.start % bet).toBe(0);
  expect(chanceOfBust).toBeLessThanOrEqual(risk / 100);
  expect(withLess.chanceOfBust).toBeGreaterThan(risk / 100);
});
