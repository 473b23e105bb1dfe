import { grouped, percent } from '../../lib/format.ts';
import { type Block, fact, type Statistics } from '../statistics.ts';
import type { SavedDealer } from './saved.ts';

/** A lifetime at the card table, summed up. */
export interface DealerTally {
  drawn: number;
  practised: number;
  best: number;
  cost: number;
}

function blocks({ drawn, practised, best, cost }: DealerTally): Block[] {
  if (drawn + practised === 0) return [];
  const cards = fact('Cards drawn', grouped(drawn));
  if (practised === 0) return [cards];
  return [
    cards,
    fact('Best holds', `${grouped(best)} of ${grouped(practised)}`),
    fact('Practice accuracy', percent(best, practised)),
    fact('Mistakes cost', `${(cost / practised).toFixed(3)} coins a hand`),
  ];
}

/** The Cards section of Stats. */
export const dealerStatistics: Statistics<SavedDealer, DealerTally> = {
  title: 'Cards',
  invitation: 'Draw a card, or practise your holds to see your accuracy.',
  empty: () => ({ drawn: 0, practised: 0, best: 0, cost: 0 }),
  count(tally, { drew = 0, practised }) {
    tally.drawn += drew;
    if (!practised) return;
    tally.practised += 1;
    tally.best += Number(practised.isBest);
    tally.cost += practised.cost;
  },
  blocks,
  json: ({ drawn, practised, best, cost }) => ({
    drawn,
    practice: { hands: practised, best, accuracy: practised === 0 ? null : best / practised, cost },
  }),
};
