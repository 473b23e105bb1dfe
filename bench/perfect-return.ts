// Checks the return of perfect play and of the strategy chart the slow way, by ranking the holds of each kind
// of deal one at a time:
//   npm run bench:return -- [game] [pays]
import { finish } from '#lib/task.ts';
import { type Card, JOKER, without } from '#tools/cards/model/playing-cards/card.ts';
import { analyze } from '#tools/cards/model/poker/analysis.ts';
import { scaleOf } from '#tools/cards/model/poker/deals.ts';
import { DEFAULT_GAME } from '#tools/cards/model/poker/games.ts';
import { gameName, isSameGame } from '#tools/cards/model/poker/pays.ts';
import { type Hold, rankHolds } from '#tools/cards/model/poker/rank-holds.ts';
import { profileOf } from '#tools/cards/model/poker/rank-sets.ts';
import { readGame } from '#tools/cards/model/poker/read-game.ts';
import { chartHold } from '#tools/cards/model/poker/strategy/chart.ts';
import { deriveChart } from '#tools/cards/model/poker/strategy/derive.ts';
import { eachChoice } from '../test/support/choices.ts';

const PUBLISHED = { numerator: 1_653_526_326_983n, denominator: 1_661_102_543_100n };

const reading = readGame(process.argv[2], process.argv[3]);
if (!reading.ok) {
  console.error(reading.problem);
  process.exit(2);
}
const game = reading.value;
const analysis = finish(analyze(game));
const chart = finish(deriveChart(game));

// Deals that differ only in the names of their suits play alike. A hand with the joker has four other cards.
const kinds = new Map<string, { hand: Card[]; deals: bigint }>();
eachChoice(game.deck, 5, (hand: Card[]) => {
  const key = profileOf(without(hand, [JOKER]))
    .suits.toSorted((a, b) => a - b)
    .join();
  const kind = kinds.get(key) ?? { hand: [...hand], deals: 0n };
  kind.deals += 1n;
  kinds.set(key, kind);
});

const scale = scaleOf(game);
const worth = ({ ev }: Hold): bigint => BigInt(Math.round(ev * scale.coin));
const stakes = BigInt(scale.deals) * BigInt(scale.coin);
let perfect = 0n;
let charted = 0n;
for (const { hand, deals } of kinds.values()) {
  const holds = rankHolds(game, hand);
  const picked = chartHold(chart, hand).cards.join();
  perfect += deals * worth(holds[0]);
  charted += deals * worth(holds.find(({ cards }) => cards.join() === picked));
}

function check(claim: string, isTrue: boolean): void {
  console.log(`${isTrue ? 'Agreed' : 'WRONG'}: ${claim}`);
  if (!isTrue) process.exitCode = 1;
}

function compare(name: string, coins: bigint, computed: number): void {
  const slow = Number(coins) / Number(stakes);
  const claim = `${name} returns ${(100 * slow).toFixed(8)}%, against ${(100 * computed).toFixed(8)}% the quick way.`;
  check(claim, Math.abs(slow - computed) <= 1e-11 * slow);
}

console.log(`${gameName(game)}, over ${kinds.size} kinds of deal`);
compare('perfect play', perfect, analysis.return);
compare('the chart', charted, chart.return);
if (isSameGame(game, DEFAULT_GAME)) {
  const { numerator, denominator } = PUBLISHED;
  check(
    `perfect play returns exactly ${numerator} / ${denominator}.`,
    perfect * denominator === numerator * stakes,
  );
}
