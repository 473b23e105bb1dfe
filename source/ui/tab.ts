import type { ReactNode } from 'react';
import type { Size } from '../lib/size.ts';
import type { Model, Notice } from '../models/model.ts';
import type { Report } from '../models/stats/report.ts';

/** One thing that the user can do. The same row drives the key, its button, the key bar, help and the manual. */
export interface Binding<State = unknown, Action = unknown> {
  /** How a view asks for this binding's button. */
  readonly id: string;
  /** A click stands for the first. */
  readonly keys: readonly string[];
  /** The keys as the user is shown them, where the first alone will not do. */
  readonly keysLabel?: string;
  /** A word or two, for a button. */
  readonly label: string;
  /** A few words, for help and the manual. */
  readonly help: string;
  /** Whether the key bar shows it. */
  readonly isHinted?: boolean;
  /** Whether it belongs to the tab's present mode. */
  when?(state: State): boolean;
  /** Why it cannot be done just now, if it cannot. */
  blocked?(state: State): string | undefined;
  action(state: State, key: string, size: Size): Action;
}

/** The text field that has the focus. */
export interface FocusedField<Action = unknown> {
  readonly id: string;
  readonly text: string;
  edit(text: string): Action;
}

/** What a view draws from. It holds no game state and listens to no keys. */
export interface ViewProps<State = unknown, Action = unknown> {
  readonly state: State;
  /** The area to fill, exactly. */
  readonly size: Size;
  readonly notice: Notice | undefined;
  /** For clicks on things that are not buttons. */
  dispatch(action: Action): void;
}

/** A tool on screen. */
export interface Tab<State = unknown, Action = unknown> {
  readonly title: string;
  readonly model: Model<State, Action>;
  readonly bindings: readonly Binding<State, Action>[];
  View(props: ViewProps<State, Action>): ReactNode;
  /** The paragraphs of its help. */
  rules(state: State): string[];
  /** Its live state in a few characters, shown while another tab is in front. */
  summary?(state: State): string;
  field?(state: State): FocusedField<Action> | undefined;
  /** The action that hands it the lifetime statistics, whenever they change while it is in front. */
  watch?(report: Report): Action;
}
