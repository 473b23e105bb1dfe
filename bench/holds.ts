import phe from 'phe';
import { range } from '#lib/list.ts';
import { randomStream } from '#lib/random.ts';
import { dealDrill, type Shoe } from '#tools/cards/model/drills.ts';
import { EMPTY_BOOK } from '#tools/cards/model/mistakes.ts';
import { type Card, FULL_DECK, shuffle } from '#tools/cards/model/playing-cards/card.ts';
import { GAME_IDS, type GameId, gameOf } from '#tools/cards/model/poker/games.ts';
import { rankHolds } from '#tools/cards/model/poker/rank-holds.ts';
import { eachChoice } from '../test/support/choices.ts';
import { quantile, race, report, reportRace, timed } from './figures.ts';

// The cards are turned into phe's codes beforehand, so that only its evaluation is timed.
function enumerate(deck: readonly Card[]): Uint32Array {
  const codes: number[] = phe.cardCodes(deck);
  const hand = codes.slice(0, 5);
  const rest = codes.slice(5);
  const counts = new Uint32Array(7463);
  for (let kept = 0; kept < 32; kept++) {
    const held = hand.filter((_, index) => kept & (1 << index));
    eachChoice(rest, 5 - held.length, (five: number[]) => counts[phe.evaluateCardCodes(five)]++, held);
  }
  return counts;
}

/** The time of each of 500 deals of the `close` drill in a game. A key waits for one. */
function closeDealTimes(id: GameId): number[] {
  let shoe: Shoe = { fair: randomStream(id, 'practice'), drill: randomStream(id, 'drill') };
  return range(500).map(() =>
    timed(() => {
      const dealt = dealDrill('close', gameOf(id), EMPTY_BOOK, shoe);
      if (dealt.ok) shoe = dealt.value.shoe;
    }),
  );
}

/** Times the deals of the `close` drill, and then counting all 32 holds in each game against dealing them out. */
export async function benchHolds(): Promise<void> {
  const rows = GAME_IDS.map((id) => {
    const times = closeDealTimes(id);
    return [id, quantile(times, 0.5), quantile(times, 0.99), Math.max(...times)];
  });
  report('A deal of the close drill, ms', [['', 'median', 'p99', 'slowest'], ...rows]);

  let hands = 0;
  const nextDeck = (): Card[] => shuffle(FULL_DECK, randomStream(`${hands++}`, 'bench'))[0];
  const time = (work: (deck: Card[]) => unknown) => (): number => {
    const deck = nextDeck();
    return timed(() => work(deck));
  };
  const contenders = {
    ...Object.fromEntries(
      GAME_IDS.map((id) => [id, time((deck) => rankHolds(gameOf(id), deck.slice(0, 5)))]),
    ),
    'dealt out with phe': time(enumerate),
  };
  reportRace('All 32 holds of a hand', await race(contenders, 31));
}
