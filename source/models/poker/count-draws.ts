import { CATEGORIES, type Category } from './hand-value.ts';
import { JACK, PAY_TABLE } from './pay-table.ts';
import { ACE, type Profile, type RankSet, straightTop } from './rank-sets.ts';

const line = (category: Category): number => CATEGORIES.indexOf(category);
const NOTHING = line('high card');
const HIGH_PAIR = line('pair');
const STRAIGHT = line('straight');
const FLUSH = line('flush');
const STRAIGHT_FLUSH = line('straight flush');
const ROYAL_FLUSH = line('royal flush');

// Among five cards, the number of ways to pick two of one rank tells the category.
const LINE_BY_MATCHES = [
  NOTHING,
  HIGH_PAIR,
  line('two pair'),
  line('three of a kind'),
  line('full house'),
  NOTHING,
  line('four of a kind'),
];

/**
 * How many ways to fill `held` up to five cards from `pool` land on each line of the pay table.
 *
 * It walks the ranks that could be drawn (at most 6,188 mixes) and multiplies out their suits, where
 * dealing every draw would take up to 1,533,939 hands. Only five different ranks can be a flush, and
 * then once for each suit that has them all.
 */
export function countDraws(held: Profile, pool: Profile): number[] {
  const ways = PAY_TABLE.map(() => 0);
  const add = (payLine: number, count: number): void => {
    ways[payLine] = (ways[payLine] ?? 0) + count;
  };
  const flushSuits = pool.suits.filter((_, suit) =>
    held.suits.every((ranks, other) => other === suit || ranks === 0),
  );

  function addUnpaired(drawn: RankSet, count: number): void {
    let suited = 0;
    for (const ranks of flushSuits) if ((ranks & drawn) === drawn) suited += 1;
    const top = straightTop(held.ranks | drawn);
    add(top < 0 ? NOTHING : STRAIGHT, count - suited);
    add(top < 0 ? FLUSH : top === ACE ? ROYAL_FLUSH : STRAIGHT_FLUSH, suited);
  }

  function walk(
    from: number,
    needed: number,
    count: number,
    drawn: RankSet,
    matches: number,
    paired: RankSet,
  ): void {
    if (needed === 0) {
      if (matches === 0) addUnpaired(drawn, count);
      else add(matches === 1 && paired < 1 << JACK ? NOTHING : (LINE_BY_MATCHES[matches] ?? NOTHING), count);
      return;
    }
    for (let rank = from; rank <= ACE; rank++) {
      const available = pool.counts[rank] ?? 0;
      const inHand = held.counts[rank] ?? 0;
      let choices = count;
      let total = matches;
      for (let taken = 1; taken <= available && taken <= needed; taken++) {
        choices = (choices * (available - taken + 1)) / taken;
        total += inHand + taken - 1;
        const pairs = inHand + taken > 1 ? paired | (1 << rank) : paired;
        walk(rank + 1, needed - taken, choices, drawn | (1 << rank), total, pairs);
      }
    }
  }

  let [needed, matches, paired] = [5, 0, 0];
  held.counts.forEach((count, rank) => {
    needed -= count;
    matches += (count * (count - 1)) / 2;
    if (count > 1) paired |= 1 << rank;
  });
  walk(0, needed, 1, 0, matches, paired);
  return ways;
}
