import type { DealerAction } from '../../models/dealer/model.ts';
import { holdProblem, type PracticeMove } from '../../models/dealer/practice-reducer.ts';
import { coachProblem, type Dealer, nextSortOrder, undoProblem } from '../../models/dealer/state.ts';
import { drawProblem, emptyHandProblem } from '../../models/dealer/table.ts';
import { SCROLL_KEYS, stepsOf } from '../../ui/scrolling.ts';
import type { Binding } from '../../ui/tab.ts';

type CardsBinding = Binding<Dealer, DealerAction>;

const PAGE = 10;

const practise = (move: PracticeMove): DealerAction => ({ type: 'practice', move });
const needsCards = ({ table }: Dealer): string | undefined => emptyHandProblem(table);

const DEALING: CardsBinding[] = [
  {
    id: 'draw',
    keys: ['d'],
    label: 'Draw',
    help: 'draw a card',
    blocked: ({ table }) => drawProblem(table, 1),
    action: () => ({ type: 'draw', count: 1 }),
  },
  {
    id: 'discard',
    keys: ['x', 'delete'],
    label: 'Discard',
    help: 'discard the selected card',
    blocked: needsCards,
    action: ({ selected }) => ({ type: 'discard', position: selected + 1 }),
  },
  {
    id: 'new',
    keys: ['n'],
    label: 'Start over',
    help: 'shuffle and start over',
    action: () => ({ type: 'new' }),
  },
  {
    id: 'undo',
    keys: ['u'],
    label: 'Undo',
    help: 'undo',
    blocked: undoProblem,
    action: () => ({ type: 'undo' }),
  },
  {
    id: 'coach',
    keys: ['c'],
    label: 'Coach',
    help: 'best holds of five cards',
    blocked: coachProblem,
    action: () => ({ type: 'coach' }),
  },
  {
    id: 'close-coach',
    keys: ['escape'],
    label: 'Close',
    help: 'close the coach',
    isHinted: true,
    when: ({ isCoaching, typed }) => isCoaching && typed === '',
    action: () => ({ type: 'coach' }),
  },
  {
    id: 'select',
    keys: [...SCROLL_KEYS, 'right', 'left'],
    keysLabel: '↑↓',
    label: 'Select',
    help: 'select a card, or a hold',
    isHinted: true,
    action: ({ isCoaching, coached, selected }, key) =>
      isCoaching && SCROLL_KEYS.includes(key)
        ? { type: 'inspect', index: coached + stepsOf(key, PAGE) }
        : { type: 'select', index: selected + stepsOf(key, PAGE) },
  },
  {
    id: 'position',
    keys: [...'1234567890'],
    keysLabel: '1–52',
    label: 'Discard',
    help: 'type a position, then Enter',
    isHinted: true,
    action: ({ typed }, digit) => ({ type: 'type', digits: typed + digit }),
  },
  {
    id: 'discard-typed',
    keys: ['enter'],
    label: 'Discard',
    help: 'discard at that position',
    blocked: (state) =>
      state.typed === '' ? (needsCards(state) ?? 'Type a position first, or press x.') : undefined,
    action: ({ typed }) => ({ type: 'discard', position: Number(typed) }),
  },
  {
    id: 'untype',
    keys: ['escape', 'backspace'],
    label: 'Cancel',
    help: 'cancel the position',
    when: ({ typed }) => typed !== '',
    action: ({ typed }, key) => ({ type: 'type', digits: key === 'backspace' ? typed.slice(0, -1) : '' }),
  },
  {
    id: 'sort',
    keys: ['s'],
    label: 'Sort',
    help: 'sort by rank, then by suit',
    isHinted: true,
    blocked: needsCards,
    action: ({ table }) => ({ type: 'sort', order: nextSortOrder(table) }),
  },
  {
    id: 'practice',
    keys: ['p'],
    label: 'Practice',
    help: 'practise your holds',
    isHinted: true,
    action: () => practise({ kind: 'enter' }),
  },
];

const PRACTISING: CardsBinding[] = [
  {
    id: 'hold',
    keys: [...'12345'],
    keysLabel: '1–5',
    label: 'Hold',
    help: 'practice: hold or release',
    isHinted: true,
    blocked: holdProblem,
    action: (_state, digit) => practise({ kind: 'hold', index: Number(digit) - 1 }),
  },
  {
    id: 'point',
    keys: ['right', 'left'],
    keysLabel: '←→',
    label: 'Select',
    help: 'practice: select a card',
    isHinted: true,
    blocked: holdProblem,
    action: ({ cursor }, key) => practise({ kind: 'point', index: cursor + stepsOf(key, 1) }),
  },
  {
    id: 'hold-selected',
    keys: [' '],
    label: 'Hold',
    help: 'practice: hold that card',
    isHinted: true,
    blocked: holdProblem,
    action: ({ cursor }) => practise({ kind: 'hold', index: cursor }),
  },
  {
    id: 'practice-draw',
    keys: ['enter', 'd'],
    label: 'Draw',
    help: 'practice: draw; d does too',
    when: ({ deal }) => !deal?.isDrawn,
    action: () => practise({ kind: 'draw' }),
  },
  {
    id: 'deal',
    keys: ['enter', 'n'],
    label: 'Next hand',
    help: 'practice: the next hand',
    when: ({ deal }) => Boolean(deal?.isDrawn),
    action: () => practise({ kind: 'deal' }),
  },
  {
    id: 'leave',
    keys: ['escape', 'p'],
    label: 'Back',
    help: 'practice: leave it',
    action: () => practise({ kind: 'leave' }),
  },
];

function only(isPractising: boolean, bindings: readonly CardsBinding[]): CardsBinding[] {
  return bindings.map((binding) => ({
    ...binding,
    when: (state) => state.isPractising === isPractising && (binding.when?.(state) ?? true),
  }));
}

/** The keys of the dealer and of practice. */
export const bindings: readonly CardsBinding[] = [...only(false, DEALING), ...only(true, PRACTISING)];
