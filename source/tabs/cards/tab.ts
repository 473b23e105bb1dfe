import { type DealerAction, dealer } from '../../models/dealer/model.ts';
import type { Dealer } from '../../models/dealer/state.ts';
import type { Tab } from '../../ui/tab.ts';
import { bindings } from './bindings.ts';
import { CardsView } from './view.tsx';

const DEALING = [
  'Draw and discard from a shuffled deck of 52. When the deck runs out, the discards are shuffled back in.',
  'The hand is named by its best five cards. The odds count the cards really left.',
  'With five cards, the coach ranks all 32 ways to hold some and redraw the rest, by the average return for one coin in 9/6 Jacks or Better.',
];

const PRACTISING = [
  'You are dealt five cards from a fresh deck. Hold any of them and draw, and the rest are replaced.',
  'Your hold is compared with all 32 by its exact average return in 9/6 Jacks or Better. A tie for best counts as best. Your accuracy goes to Stats.',
];

/** The card dealer. */
export const tab: Tab<Dealer, DealerAction> = {
  title: 'Cards',
  model: dealer,
  bindings,
  View: CardsView,
  rules: ({ isPractising }) => (isPractising ? PRACTISING : DEALING),
  summary: ({ table }) => `${table.hand.length} in hand`,
};
