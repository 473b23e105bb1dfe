// The habits that Mystery can have, and the words for them. Their rules are in the table of habits.
import { cycle } from '#lib/list.ts';
import { listChoices } from '#lib/text.ts';
import { ringOf } from './learner/ring.ts';
import { beats, GESTURE_KEYS, type Gesture, gestureName, gesturesOf, type Variant } from './rules.ts';

/** A habit that Mystery can have. */
export interface Secret {
  /** Its id in the table of habits. */
  readonly id: string;
  /** What the clues and the result call it, in at most 28 characters that follow "it". */
  readonly label: string;
  /** Its `name` in JSON, which scripts may compare. */
  readonly name: string;
  /** How to beat it, in words that follow "To beat it,". */
  readonly advice: string;
}

function favourite(gesture: Gesture, variant: Variant): Secret {
  const counters = gesturesOf(variant).filter((other) => beats(other, gesture));
  return {
    id: `favour-${gesture}`,
    label: `favours ${gestureName(gesture)}`,
    name: `it favours ${gestureName(gesture)}`,
    advice: `play ${listChoices(counters.map(gestureName))}`,
  };
}

/** The gestures in a circle, in which each beats everything that beats the one before it. */
function outwittingCircle(variant: Variant): string {
  const ring = ringOf(variant);
  const step = (ring.length + 1) / 2;
  return ring.map((_, place) => gestureName(cycle(ring, 'rock', place * step))).join(', ');
}

function tableOf(variant: Variant): Secret[] {
  const keys = gesturesOf(variant).map((gesture) => GESTURE_KEYS[gesture]);
  const circle = outwittingCircle(variant);
  const shared = [
    ...gesturesOf(variant).map((gesture) => favourite(gesture, variant)),
    {
      id: 'repeat',
      label: 'repeats its previous pick',
      name: 'it repeats its pick',
      advice: 'play what beats its previous pick',
    },
    {
      id: 'cycle',
      label: `goes in order: ${keys.join(' ')}`,
      name: 'it picks the gestures in order',
      advice: 'play what beats the next in that order',
    },
    {
      id: 'reverse',
      label: `goes backwards: ${keys.toReversed().join(' ')}`,
      name: 'it picks the gestures backwards',
      advice: 'play what beats the next in that order',
    },
    {
      id: 'win-stay',
      label: 'repeats a win, else in order',
      name: 'it stays after a win, or else picks in order',
      advice: `expect a winning pick again, and otherwise the next of ${keys.join(' ')}`,
    },
    {
      id: 'copy',
      label: 'copies your previous pick',
      name: 'it copies your last pick',
      advice: 'play what beats your own previous pick',
    },
    {
      id: 'counter',
      label: 'beats your previous pick',
      name: 'it picks what beats your last pick',
      advice: `keep going round ${circle}`,
    },
    {
      id: 'concede',
      label: 'loses to your previous pick',
      name: 'it picks what your last pick beats',
      advice: 'keep playing the same gesture',
    },
  ];
  const climb = {
    id: 'climb',
    label: 'beats its own previous pick',
    name: 'it picks what beats its last pick',
    advice: `play what follows that pick in the circle ${circle}`,
  };
  return variant === 'five' ? [...shared, climb] : shared;
}

/** The habits that Mystery can have in each game. What a seed deals depends on their order. */
export const SECRETS: Record<Variant, readonly Secret[]> = {
  five: tableOf('five'),
  classic: tableOf('classic'),
};

/** The secret with an id that the caller knows to exist. The game with five gestures has them all. */
export function secretById(id: string, variant: Variant = 'five'): Secret {
  const found = SECRETS[variant].find((secret) => secret.id === id);
  if (!found) throw new RangeError(`Mystery has no habit ${id}.`);
  return found;
}
