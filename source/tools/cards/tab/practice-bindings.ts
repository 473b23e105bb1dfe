import { grouped } from '#lib/format.ts';
import { clamp } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { stepsOf } from '#ui/scrolling.ts';
import { DRILL_NAMES, DRILLS } from '../model/drills.ts';
import { HAND_SIZE } from '../model/poker/games.ts';
import { bookOf, type Cards, NO_VERDICT } from '../model/state.ts';
import { type CardsBinding, type CardsIntent, inMode } from './screen.ts';

const isPlaying = inMode('choosing', 'verdict');
const isChoosing = inMode('choosing');

/** Holds the practice card at an index, or lets it go. */
export function holding({ deal }: Cards, index: number): CardsIntent {
  const held =
    deal?.hand.filter((card, place) => {
      const wasHeld = deal.held.includes(card);
      return place === index ? !wasHeld : wasHeld;
    }) ?? [];
  return { action: { type: 'hold', held }, screen: { cursor: index } };
}

/** The keys of practice. */
export const practiceBindings = {
  hold: {
    keys: [...'12345'],
    keysLabel: '1–5',
    label: 'Hold',
    help: 'hold or release a card',
    isNavigation: true,
    when: isPlaying,
    intent: ({ game }, digit) => holding(game, Number(digit) - 1),
  },
  point: {
    keys: ['right', 'left'],
    keysLabel: '←→',
    label: 'Select',
    help: 'select a card to hold',
    isHinted: true,
    isNavigation: true,
    when: isChoosing,
    intent: ({ screen }, key) => ({
      screen: { cursor: clamp(screen.cursor + stepsOf(key), 0, HAND_SIZE - 1) },
    }),
  },
  holdSelected: {
    keys: [' '],
    label: 'Hold',
    help: 'hold the selected card',
    isHinted: true,
    when: isChoosing,
    intent: ({ game, screen }) => holding(game, screen.cursor),
  },
  drawHeld: {
    keys: ['enter', 'd'],
    label: 'Draw',
    help: 'draw, and judge the hold',
    when: isChoosing,
    intent: ({ game }) => ({ action: { type: 'play', held: game.deal?.held ?? [] } }),
  },
  nextHand: {
    keys: ['enter', 'n'],
    label: 'Deal',
    help: 'deal the next hand',
    when: inMode('verdict'),
    intent: () => ({ action: { type: 'deal' } }),
  },
  review: {
    keys: ['v'],
    label: 'All holds',
    help: "see the last hand's 32 holds",
    synonyms: 'verdict review why explain',
    when: isPlaying,
    blocked: ({ game }) => (game.lastPlayed ? undefined : NO_VERDICT),
    intent: () => ({ screen: { coached: 'own', holdPlace: 0 } }),
  },
  warn: {
    keys: ['w'],
    label: 'Warnings',
    help: 'turn warnings on or off',
    synonyms: 'warn setting mistake retry',
    isHinted: true,
    when: isPlaying,
    intent: ({ game }) => ({ action: { type: 'warn', isOn: !game.warns } }),
  },
  drill: {
    keys: ['m'],
    label: 'Drill',
    help: 'choose what is dealt',
    synonyms: 'drill train',
    when: isPlaying,
    choices: ({ game }) =>
      DRILLS.map((drill) => ({
        label: capitalize(DRILL_NAMES[drill]),
        note: drill === 'mistakes' ? `${grouped(bookOf(game).mistakes.length)} saved` : '',
        isCurrent: drill === game.drill,
        intent: { action: { type: 'drill', drill } },
      })),
  },
  leave: {
    keys: ['escape', 'p'],
    label: 'Back',
    help: 'go back to the dealer',
    when: isPlaying,
    intent: () => ({ action: { type: 'leave' } }),
  },
} satisfies Record<string, CardsBinding>;
