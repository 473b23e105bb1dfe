import { grouped } from '../../lib/format.ts';
import { cycle } from '../../lib/list.ts';
import { type RpslsAction, rpsls } from '../../models/rpsls/model.ts';
import { commitmentOf, OPPONENTS } from '../../models/rpsls/opponent.ts';
import { beats, GESTURE_KEYS, GESTURES, gestureName, gesturesOf } from '../../models/rpsls/rules.ts';
import type { RpslsState as Match } from '../../models/rpsls/state.ts';
import type { Binding, Tab } from '../../ui/tab.ts';
import { lastRound } from './arena.ts';
import { RpslsView } from './view.tsx';

const bindings: Binding<Match, RpslsAction>[] = [
  ...GESTURES.map(
    (gesture): Binding<Match, RpslsAction> => ({
      id: gesture,
      keys: [GESTURE_KEYS[gesture]],
      label: gestureName(gesture),
      help: `play ${gestureName(gesture)}`,
      action: () => ({ type: 'play', gesture }),
    }),
  ),
  {
    id: 'opponent',
    keys: ['o'],
    label: 'Opponent',
    help: 'new match: other opponent',
    isHinted: true,
    action: ({ opponent }) => ({ type: 'configure', opponent: cycle(OPPONENTS, opponent) }),
  },
  {
    id: 'new',
    keys: ['n'],
    label: 'New',
    help: 'start a new match',
    isHinted: true,
    action: () => ({ type: 'new' }),
  },
  {
    id: 'classic',
    keys: ['c'],
    label: 'Classic',
    help: 'new match: 3 or 5 gestures',
    isHinted: true,
    action: ({ variant }) => ({ type: 'configure', variant: variant === 'five' ? 'classic' : 'five' }),
  },
  {
    id: 'play',
    keys: ['enter', ' '],
    label: 'Play',
    help: 'play the chosen gesture',
    isHinted: true,
    action: (match) => ({ type: 'play', gesture: lastRound(match)?.player ?? 'rock' }),
  },
];

function rules({ variant, reveal, sealed }: Match): string[] {
  const gestures = gesturesOf(variant);
  const wins = gestures.map(
    (gesture) =>
      `${gestureName(gesture)} beats ${gestures
        .filter((other) => beats(gesture, other))
        .map(gestureName)
        .join(' and ')}.`,
  );
  const proof = reveal
    ? `To check the last round:\nprintf ${reveal.opened.gesture}:${reveal.opened.nonce} | sha256sum\n${commitmentOf(reveal.opened)}`
    : `To check a round: printf GESTURE:NONCE | sha256sum\n${commitmentOf(sealed)}`;
  return [
    wins.join(' '),
    'Random picks by chance. The Learner studies your rounds and says why it picked.',
    `Both pick before you do. "Sealed" is the SHA-256 of that pick and a nonce, which is revealed after the round. ${proof}`,
  ];
}

/** Rock-Paper-Scissors-Lizard-Spock. */
export const tab: Tab<Match, RpslsAction> = {
  title: 'RPSLS',
  model: rpsls,
  bindings,
  View: RpslsView,
  rules,
  summary: ({ score }) => `${grouped(score.player)}–${grouped(score.computer)}`,
};
