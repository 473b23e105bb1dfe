import { grouped } from '#lib/format.ts';
import { cycle } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import type { Choice } from '#ui/binding.ts';
import { stepsOf } from '#ui/scrolling.ts';
import { CHALLENGE_LENGTH, matchWinnerOf } from '../model/match.ts';
import { gestureProblem, NOTHING_TO } from '../model/model.ts';
import { OPPONENT_NAMES, OPPONENT_STYLES, OPPONENTS, type Opponent } from '../model/opponent.ts';
import { GESTURE_KEYS, type Gesture, gestureName, gesturesOf } from '../model/rules.ts';
import type { RpslsState } from '../model/state.ts';
import { dialogs } from './dialogs.tsx';
import type { RpslsBinding, RpslsIntent } from './screen.ts';

const MATCH_LENGTHS = [3, 5, 10, 20, 50, 100];

function isOver({ game }: { readonly game: RpslsState }): boolean {
  return matchWinnerOf(game) !== undefined;
}

// No key that plays a round starts the rematch, so that one tap too many cannot sweep the result away.
function whileOver(state: { readonly game: RpslsState }): string | undefined {
  return isOver(state) ? 'The match is over. Press n for a rematch.' : undefined;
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

function challenge(opponent: Opponent): Pick<RpslsBinding, 'label' | 'when' | 'intent'> {
  return {
    label: `Play ${OPPONENT_NAMES[opponent]}`,
    when: ({ game }) => game.opponent !== opponent || game.firstTo !== CHALLENGE_LENGTH,
    intent: () => ({ action: { type: 'configure', opponent, firstTo: CHALLENGE_LENGTH } }),
  };
}

function bringingBack(way: 'undo' | 'redo'): Pick<RpslsBinding, 'label' | 'blocked' | 'intent'> {
  return {
    label: capitalize(way),
    blocked: ({ game }) => (game.setAside[way].length === 0 ? NOTHING_TO[way] : undefined),
    intent: () => ({ action: { type: way } }),
  };
}

/** Endless play and the usual lengths, with the present length among them. */
function lengthChoices(current: number | undefined): Choice<RpslsIntent>[] {
  const lengths = new Set([...MATCH_LENGTHS, current ?? CHALLENGE_LENGTH].sort((a, b) => a - b));
  return [undefined, ...lengths].map((firstTo) => ({
    label: firstTo === undefined ? 'Endless' : `First to ${grouped(firstTo)}`,
    isCurrent: firstTo === current,
    intent: { action: { type: 'configure', firstTo: firstTo ?? 'endless' } },
  }));
}

/** Everything that can be done on the RPSLS tab. */
export const bindings = {
  rock: playing('rock'),
  paper: playing('paper'),
  scissors: playing('scissors'),
  lizard: playing('lizard'),
  spock: playing('spock'),
  learner: { keys: ['t'], help: 'take on the Learner', ...challenge('learner') },
  mystery: { keys: ['m'], help: "find Mystery's secret habit", ...challenge('mystery') },
  rematch: {
    keys: ['n'],
    label: 'Rematch',
    help: 'start a rematch',
    isHinted: true,
    when: isOver,
    intent: () => ({ action: { type: 'new' } }),
  },
  reasons: {
    keys: ['e'],
    label: 'Reasons',
    help: "see the Learner's reasons",
    synonyms: 'why explain forecast read odds',
    isHinted: true,
    when: ({ game }) => game.opponent === 'learner',
    intent: () => ({ opens: dialogs.Reasons }),
  },
  clues: {
    keys: ['e'],
    label: 'Clues',
    help: "see clues to Mystery's habit",
    synonyms: 'hint suspects history',
    isHinted: true,
    when: ({ game }) => game.opponent === 'mystery',
    intent: () => ({ opens: dialogs.Clues }),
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
    choices: ({ game }) => lengthChoices(game.firstTo),
  },
  new: {
    keys: ['n'],
    label: 'New',
    help: 'start a new match',
    synonyms: 'reset restart',
    isHinted: true,
    when: (state) => !isOver(state),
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
  undo: { keys: ['u'], help: 'bring back the last match', ...bringingBack('undo') },
  redo: { keys: ['y'], help: 'return to the match you undid', ...bringingBack('redo') },
  luck: {
    keys: ['w'],
    label: 'Luck?',
    help: 'see if it is luck or skill',
    intent: () => ({ opens: dialogs.Luck }),
  },
  proof: {
    keys: ['v'],
    label: 'Proof',
    help: 'see proof that it picks first',
    synonyms: 'cheat fair verify seal',
    intent: () => ({ opens: dialogs.Proof }),
  },
  choose: {
    keys: ['right', 'left', 'down', 'up'],
    keysLabel: '←→',
    label: 'Choose',
    help: 'choose a gesture',
    isNavigation: true,
    when: (state) => !isOver(state),
    intent: ({ game, screen }, key) => ({
      screen: { selected: cycle(gesturesOf(game.variant), screen.selected, stepsOf(key)) },
    }),
  },
  play: {
    keys: ['enter', ' '],
    label: 'Play',
    help: 'play the chosen gesture',
    blocked: whileOver,
    intent: ({ screen }) => ({ action: { type: 'play', gesture: screen.selected } }),
  },
} satisfies Record<string, RpslsBinding>;
