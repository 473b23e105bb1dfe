import { inform } from '#core/model.ts';
import { grouped } from '#lib/format.ts';
import { cycle } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { stepsOf } from '#ui/scrolling.ts';
import { CHALLENGE, matchWinnerOf } from '../model/match.ts';
import { gestureProblem, NOTHING_TO_UNDO } from '../model/model.ts';
import { OPPONENT_STYLES, OPPONENTS } from '../model/opponent.ts';
import { describeGesture, GESTURE_KEYS, type Gesture, gestureName, gesturesOf } from '../model/rules.ts';
import type { RpslsState } from '../model/state.ts';
import { luckDialog } from './luck.tsx';
import { proofDialog } from './proof.tsx';
import type { RpslsBinding } from './screen.ts';

const MATCH_LENGTHS = [3, 5, 10, 20, 50, 100];

function isOver({ game }: { readonly game: RpslsState }): boolean {
  return matchWinnerOf(game) !== undefined;
}

function isInPlay(state: { readonly game: RpslsState }): boolean {
  return !isOver(state);
}

// No key that plays a round starts the rematch, so that one tap too many cannot sweep the result away.
function whileOver(state: { readonly game: RpslsState }): string | undefined {
  return isOver(state) ? 'The match is over: n starts a rematch.' : undefined;
}

function playing(gesture: Gesture): RpslsBinding {
  return {
    keys: [GESTURE_KEYS[gesture]],
    label: gestureName(gesture),
    help: `play ${gestureName(gesture)}`,
    blocked: (state) => whileOver(state) ?? gestureProblem(state.game, gesture),
    intent: () => ({ action: { type: 'play', gesture } }),
  };
}

/** Everything that can be done on the RPSLS tab. */
export const bindings = {
  rock: playing('rock'),
  paper: playing('paper'),
  scissors: playing('scissors'),
  lizard: playing('lizard'),
  spock: playing('spock'),
  challenge: {
    keys: ['t'],
    label: `Take on the Learner, first to ${CHALLENGE.firstTo}`,
    help: 'take on the Learner',
    when: ({ game }) => game.opponent !== CHALLENGE.opponent || game.firstTo !== CHALLENGE.firstTo,
    intent: () => ({ action: { type: 'configure', ...CHALLENGE } }),
  },
  rematch: {
    keys: ['n'],
    label: 'Rematch',
    help: 'start a rematch',
    isHinted: true,
    when: isOver,
    intent: () => ({ action: { type: 'new' } }),
  },
  opponent: {
    keys: ['o'],
    label: 'Opponent',
    help: 'change the opponent',
    isHinted: true,
    choices: ({ game }) =>
      OPPONENTS.map((opponent) => ({
        label: capitalize(opponent),
        note: OPPONENT_STYLES[opponent],
        isCurrent: opponent === game.opponent,
        intent: { action: { type: 'configure', opponent } },
      })),
    intent: ({ game }) => ({ action: { type: 'configure', opponent: cycle(OPPONENTS, game.opponent) } }),
  },
  length: {
    keys: ['f'],
    label: 'First to',
    help: 'set the length of a match',
    isHinted: true,
    choices: ({ game }) =>
      [
        undefined,
        ...new Set([...MATCH_LENGTHS, game.firstTo ?? CHALLENGE.firstTo].sort((a, b) => a - b)),
      ].map((firstTo) => ({
        label: firstTo === undefined ? 'Endless' : `First to ${grouped(firstTo)}`,
        isCurrent: firstTo === game.firstTo,
        intent: { action: { type: 'configure', firstTo: firstTo ?? 'endless' } },
      })),
  },
  new: {
    keys: ['n'],
    label: 'New',
    help: 'start a new match',
    isHinted: true,
    when: isInPlay,
    intent: () => ({ action: { type: 'new' } }),
  },
  classic: {
    keys: ['c'],
    label: 'Classic',
    help: 'switch to 3 or 5 gestures',
    isHinted: true,
    intent: ({ game }) => ({
      action: { type: 'configure', variant: game.variant === 'five' ? 'classic' : 'five' },
    }),
  },
  undo: {
    keys: ['u'],
    label: 'Undo',
    help: 'bring back the last match',
    blocked: ({ game }) => (game.setAside.length === 0 ? NOTHING_TO_UNDO : undefined),
    intent: () => ({ action: { type: 'undo' } }),
  },
  luck: {
    keys: ['w'],
    label: 'Luck?',
    help: 'see if it is luck or skill',
    intent: () => ({ opens: luckDialog }),
  },
  proof: {
    keys: ['v'],
    label: 'Proof',
    help: 'see proof that it picks first',
    intent: () => ({ opens: proofDialog }),
  },
  choose: {
    keys: ['right', 'left', 'down', 'up'],
    keysLabel: '←→',
    label: 'Choose',
    help: 'choose a gesture',
    isNavigation: true,
    when: isInPlay,
    intent({ game: { variant }, screen }, key) {
      const selected = cycle(gesturesOf(variant), screen.selected, stepsOf(key));
      return { screen: { selected }, notice: inform(describeGesture(selected, variant)) };
    },
  },
  play: {
    keys: ['enter', ' '],
    label: 'Play',
    help: 'play the chosen gesture',
    blocked: whileOver,
    intent: ({ screen }) => ({ action: { type: 'play', gesture: screen.selected } }),
  },
} satisfies Record<string, RpslsBinding>;
