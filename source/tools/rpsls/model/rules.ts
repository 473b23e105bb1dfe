import { capitalize } from '#lib/text.ts';

/** Every gesture, in the order of the buttons. The first three make the classic game. */
export const GESTURES = ['rock', 'paper', 'scissors', 'lizard', 'spock'] as const;

/** One of the five gestures. */
export type Gesture = (typeof GESTURES)[number];

/** Which game is played: all five gestures, or rock, paper and scissors only. */
export type Variant = 'five' | 'classic';

/** Who took a round. */
export type Winner = 'player' | 'computer' | 'tie';

/** The two picks of one round. */
export interface Round {
  readonly player: Gesture;
  readonly computer: Gesture;
}

/** The letter that stands for each gesture, on the keyboard and in saved data. */
export const GESTURE_KEYS: Record<Gesture, string> = {
  rock: 'r',
  paper: 'p',
  scissors: 's',
  lizard: 'l',
  spock: 'k',
};

const CLASSIC_GESTURES = GESTURES.slice(0, 3);

const VERBS: Record<Gesture, Partial<Record<Gesture, string>>> = {
  rock: { scissors: 'crushes', lizard: 'crushes' },
  paper: { rock: 'covers', spock: 'disproves' },
  scissors: { paper: 'cuts', lizard: 'decapitates' },
  lizard: { paper: 'eats', spock: 'poisons' },
  spock: { scissors: 'smashes', rock: 'vaporizes' },
};

/** The gestures that a variant allows. */
export function gesturesOf(variant: Variant): readonly Gesture[] {
  return variant === 'classic' ? CLASSIC_GESTURES : GESTURES;
}

/** A gesture's name as a sentence shows it: `Spock`. */
export function gestureName(gesture: Gesture): string {
  return capitalize(gesture);
}

/** Whether the first gesture defeats the second. */
export function beats(gesture: Gesture, other: Gesture): boolean {
  return VERBS[gesture][other] !== undefined;
}

/** Who wins a round. */
export function winnerOf({ player, computer }: Round): Winner {
  if (player === computer) return 'tie';
  return beats(player, computer) ? 'player' : 'computer';
}

/** How a round was decided: `Spock vaporizes Rock`. */
export function verdictOf({ player, computer }: Round): string {
  if (player === computer) return `Both picked ${gestureName(player)}`;
  const winner = beats(player, computer) ? player : computer;
  const loser = winner === player ? computer : player;
  return `${gestureName(winner)} ${VERBS[winner][loser]} ${gestureName(loser)}`;
}

/** What each gesture beats, a line each. */
export function describeRules(variant: Variant): string {
  const gestures = gesturesOf(variant);
  const victories = (gesture: Gesture): string[] =>
    gestures
      .filter((other) => beats(gesture, other))
      .map((other) => `${VERBS[gesture][other]} ${gestureName(other)}`);
  return gestures.map((gesture) => `${gestureName(gesture)} ${victories(gesture).join(' and ')}.`).join('\n');
}

/** How a round or a match ended for the player. */
export const OUTCOMES: Record<Winner, string> = { player: 'won', computer: 'lost', tie: 'tied' };

/** What each winner is called. */
export const WINNER_NAMES: Record<Winner, string> = { player: 'You', computer: 'Computer', tie: 'Tie' };
