import { grouped } from '#lib/format.ts';
import { clamp } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { stepsOf } from '#ui/scrolling.ts';
import { DRILL_NAMES, DRILLS } from '../model/drills.ts';
import { HAND_SIZE } from '../model/poker/games.ts';
import { holdProblem, type PracticeMove } from '../model/practice.ts';
import { bookOf, NO_VERDICT } from '../model/state.ts';
import { type CardsBinding, type CardsIntent, type CardsState, inMode } from './screen.ts';

const practise = (move: PracticeMove): CardsIntent => ({ action: { type: 'practice', move } });
const isPlaying = inMode('choosing', 'verdict');
const isChoosing = inMode('choosing');
const needsOpenHand = ({ game }: CardsState): string | undefined => holdProblem(game);

/** Holds the practice card at an index, or lets it go. */
export function holding(index: number): CardsIntent {
  return { ...practise({ kind: 'hold', index }), screen: { cursor: index } };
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
    blocked: needsOpenHand,
    intent: (_state, digit) => holding(Number(digit) - 1),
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
    intent: ({ screen }) => holding(screen.cursor),
  },
  drawHeld: {
    keys: ['enter', 'd'],
    label: 'Draw',
    help: 'draw, and judge the hold',
    when: isChoosing,
    intent: () => practise({ kind: 'draw' }),
  },
  nextHand: {
    keys: ['enter', 'n'],
    label: 'Deal',
    help: 'deal the next hand',
    when: inMode('verdict'),
    intent: () => practise({ kind: 'deal' }),
  },
  review: {
    keys: ['v'],
    label: 'All holds',
    help: "the last hand's 32 holds",
    synonyms: 'verdict review why explain',
    when: isPlaying,
    blocked: ({ game }) => (game.lastPlayed ? undefined : NO_VERDICT),
    intent: () => ({ screen: { coached: 'own', holdPlace: 0 } }),
  },
  warn: {
    keys: ['w'],
    label: 'Warn me',
    help: 'warn me of a wrong hold',
    synonyms: 'warnings setting mistake retry',
    isHinted: true,
    when: (state) => isPlaying(state) && !state.game.warns,
    intent: () => practise({ kind: 'warn', isOn: true }),
  },
  stopWarning: {
    keys: ['w'],
    label: 'Stop warning',
    help: 'stop the warnings',
    synonyms: 'setting off',
    isHinted: true,
    when: (state) => isPlaying(state) && state.game.warns,
    intent: () => practise({ kind: 'warn', isOn: false }),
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
        note: drill === 'mistakes' ? `${grouped(bookOf(game).mistakes.length)} kept` : '',
        isCurrent: drill === game.drill,
        intent: practise({ kind: 'drill', drill }),
      })),
  },
  leave: {
    keys: ['escape', 'p'],
    label: 'Back',
    help: 'back to the dealer',
    when: isPlaying,
    intent: () => practise({ kind: 'leave' }),
  },
} satisfies Record<string, CardsBinding>;
