import {
  beats,
  type Gesture,
  gestureName,
  gesturesOf,
  type Round,
  type Variant,
  type Winner,
  winnerOf,
} from './rules.ts';

/** A pick of the player's, with the round before it. */
export interface Choice {
  readonly previous: Round;
  readonly pick: Gesture;
}

/** A way of playing that can be looked for. */
export interface Habit {
  readonly words: string;
  /** Whether a round gives the habit a chance to show in the next. */
  readonly applies: (previous: Round) => boolean;
  readonly holds: (choice: Choice) => boolean;
  /** Set if the habit is just a liking for one gesture, which even a first round can show. */
  readonly favourite?: Gesture;
}

const RESULTS: readonly (readonly [Winner, string])[] = [
  ['player', 'a win'],
  ['computer', 'a loss'],
  ['tie', 'a tie'],
];

/** Every habit looked for, the plainest first, because the first wins a tie. */
export function candidatesOf(variant: Variant): Habit[] {
  const gestures = gesturesOf(variant);
  const always = (): boolean => true;
  const repeats = ({ previous, pick }: Choice): boolean => pick === previous.player;
  const switches = (choice: Choice): boolean => !repeats(choice);
  const picks = (gesture: Gesture) => (choice: Choice) => choice.pick === gesture;
  const habit = (words: string, applies: Habit['applies'], holds: Habit['holds']): Habit => ({
    words,
    applies,
    holds,
  });
  return [
    ...gestures.map((gesture) => ({
      ...habit(`You pick ${gestureName(gesture)}`, always, picks(gesture)),
      favourite: gesture,
    })),
    habit('You repeat your last pick', always, repeats),
    habit('You change your pick', always, switches),
    habit("You copy the computer's last pick", always, ({ previous, pick }) => pick === previous.computer),
    habit("You counter the computer's last pick", always, (choice) =>
      beats(choice.pick, choice.previous.computer),
    ),
    habit('You pick what beats your last pick', always, (choice) =>
      beats(choice.pick, choice.previous.player),
    ),
    habit('You pick what your last pick beats', always, (choice) =>
      beats(choice.previous.player, choice.pick),
    ),
    ...RESULTS.flatMap(([winner, result]) => {
      const ended = (previous: Round): boolean => winnerOf(previous) === winner;
      return [
        habit(`After ${result} you repeat your pick`, ended, repeats),
        habit(`After ${result} you change your pick`, ended, switches),
        ...gestures.map((gesture) =>
          habit(
            `After ${result} you switch to ${gestureName(gesture)}`,
            (previous) => ended(previous) && previous.player !== gesture,
            picks(gesture),
          ),
        ),
      ];
    }),
    ...gestures.flatMap((last) =>
      gestures.map((gesture) =>
        habit(
          `After ${gestureName(last)} you pick ${gestureName(gesture)}`,
          (previous) => previous.player === last,
          picks(gesture),
        ),
      ),
    ),
  ];
}
