import type { GameChange, TabBinding, TabLayer, TabProps } from '#ui/tab.ts';
import { type Game, isOver } from '../model/game.ts';
import type { GuessAction, Guessing } from '../model/state.ts';

/** What the Guess tab shows beside the game. */
export interface GuessScreen {
  /** The text of the field. */
  readonly entry: string;
  /** The game before this one, whose result stays in sight in case Enter was pressed twice. */
  readonly lastGame?: Game | undefined;
}

/** A binding of the Guess tab. */
export type GuessBinding = TabBinding<Guessing, GuessAction, GuessScreen>;

/** A dialog of the Guess tab. */
export type GuessDialog = TabLayer<Guessing, GuessAction, GuessScreen>;

/** The props of the Guess tab's views. */
export type GuessProps = TabProps<Guessing, GuessAction, GuessScreen>;

/** The id of the field for a guess. */
export const ENTRY_FIELD = 'guess';

/** Clears the field for each new try, and keeps the game that has given way to another. */
export function reduceScreen(
  screen: GuessScreen,
  { action, before, after }: GameChange<Guessing, GuessAction>,
): GuessScreen {
  const lastGame = isOver(before.game) && after.game !== before.game ? before.game : screen.lastGame;
  return { entry: ['hint', 'swap', 'overtaken'].includes(action.type) ? screen.entry : '', lastGame };
}
