import type { GameChange, TabBinding, TabIntent, TabLayer, TabProps } from '#ui/tab.ts';
import { lastRoundOf, type Match } from '../model/match.ts';
import type { RpslsAction } from '../model/model.ts';
import { type Gesture, gesturesOf } from '../model/rules.ts';
import type { RpslsState } from '../model/state.ts';

/** What the tab keeps besides the match. */
export interface Screen {
  /** The gesture that Enter plays. */
  readonly selected: Gesture;
}

/** A binding of this tab. */
export type RpslsBinding = TabBinding<RpslsState, RpslsAction, Screen>;

/** What a binding of this tab asks for. */
export type RpslsIntent = TabIntent<RpslsState, RpslsAction, Screen>;

/** A dialog of this tab. */
export type RpslsLayer = TabLayer<RpslsState, RpslsAction, Screen>;

/** The props of this tab's views. */
export type RpslsProps = TabProps<RpslsState, RpslsAction, Screen>;

/** The props of a part of a view that shows the match. */
export interface MatchProps {
  readonly match: Match;
}

/** The screen for a match as it is first shown. */
export function startScreen(game: RpslsState): Screen {
  return { selected: lastRoundOf(game)?.player ?? 'rock' };
}

/** The selection follows what was played, and stays among the gestures of the match. */
export function reduceScreen(
  screen: Screen,
  { action, after: { variant } }: GameChange<RpslsState, RpslsAction>,
): Screen {
  const wanted = action.type === 'play' ? [action.gesture, screen.selected] : [screen.selected];
  const selected = wanted.find((gesture) => gesturesOf(variant).includes(gesture)) ?? 'rock';
  return selected === screen.selected ? screen : { selected };
}
