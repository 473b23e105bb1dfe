import type { Model } from '#core/model.ts';
import { nextBelow, type Random } from '#lib/random.ts';

/** A die, and the stream that rolls it. */
export interface Dice {
  /** Nothing before the first roll. */
  readonly face: number | undefined;
  readonly random: Random;
}

/** All that can be done with it. */
export type DiceAction = 'roll';

/** The rules in words, for help and for the prompt. */
export const RULES = 'Roll one die. Each of its six faces is as likely as any other.';

/** The rules, as a pure reducer. */
export const dice: Model<Dice, DiceAction> = {
  id: 'dice',
  start: (random) => ({ face: undefined, random }),
  reduce(state) {
    const [index, random] = nextBelow(state.random, 6);
    return { state: { face: index + 1, random } };
  },
};
