import { quickStream } from '#lib/random.ts';
import { FULL_DECK, shuffle } from '#tools/cards/model/playing-cards/card.ts';
import { ALL_HANDS, CATEGORIES, HANDS_IN } from '#tools/cards/model/poker/categories.ts';
import { evaluate } from '#tools/cards/model/poker/hand-value.ts';
import { chiSquareTest } from './chi-square.ts';
import type { Experiment } from './experiment.ts';

/** The category of the top five cards of a deck, which is shuffled afresh for each hand. */
export function cardsExperiment(seed: string): Experiment {
  let random = quickStream(seed, 'cards');
  const bins = CATEGORIES.map((outcome) => ({ outcome, chance: HANDS_IN[outcome] / ALL_HANDS }));
  return {
    noun: 'hand',
    setting: 'of five cards, each from a freshly shuffled deck',
    heading: 'Hand',
    columns: ['Cards', 'Category'],
    bins,
    trialsInSlice: 250,
    test: (counts) => chiSquareTest(counts, bins),
    play() {
      const [deck, next] = shuffle(FULL_DECK, random);
      random = next;
      const hand = deck.slice(0, 5);
      const { category } = evaluate(hand);
      return { bin: CATEGORIES.indexOf(category), cells: () => [hand.join(' '), category] };
    },
  };
}
