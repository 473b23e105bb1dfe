import type { ReactNode } from 'react';
import type { Notice } from '#core/model.ts';
import type { Report } from '#core/report.ts';
import type { Binding } from './binding.ts';

/** The text field that has the focus. A `Field` or a `FieldRow` with the same id must be on screen. */
export interface FocusedField<Intent = unknown> {
  readonly id: string;
  readonly text: string;
  /** Whether `q`, `?` and `:` are text in it too. */
  readonly takesEveryCharacter?: boolean;
  edit(text: string): Intent;
}

/** What a view draws from. It listens to no keys, and sends nothing while it renders. */
export type ViewProps<State, Intent> = State & {
  readonly notice: Notice | undefined;
  /** For clicks on things that are not buttons. */
  send(intent: Intent): void;
};

/** One level of the screen: a tab, or something over it. The top layer gets keys and clicks first. */
export interface Layer<State, Intent> {
  readonly bindings: Readonly<Record<string, Binding<State, Intent>>>;
  field?(state: State): FocusedField<Intent> | undefined;
  View(props: ViewProps<State, Intent>): ReactNode;
}

/** What a tab's bindings and views can see. Sizes are not part of it. */
export interface TabState<Game, Screen> {
  /** The state of the tool's model. */
  readonly game: Game;
  /** Focus, selection and the open page. */
  readonly screen: Screen;
  /** The seed that this run was given, safe to show. */
  readonly seed: string | undefined;
  /** The lifetime statistics, for a tab with `showsStatistics`. */
  statistics(): Report;
}

/** One line of text under a title. */
export interface Printout {
  readonly title: string;
  readonly text: string;
}

/** What a key or a click asks for. The parts happen in this order, and a refused action stops the rest. */
export interface TabIntent<Game, Action, Screen> {
  /** Goes to the model. */
  readonly action?: Action;
  /** Changes the screen's state. */
  readonly screen?: Partial<Screen>;
  readonly resetsStatistics?: boolean;
  /** A new file for the working folder. If its name is taken, it gets a number. */
  readonly writes?: { readonly name: string; readonly text: string };
  /** Text to be copied, such as a command. It is shown on the terminal's own screen, where a drag selects it. */
  readonly prints?: Printout;
  /** Closes the dialog on top. */
  readonly closes?: boolean;
  /** Opens a dialog over the tab. Esc closes any dialog. */
  readonly opens?: TabLayer<Game, Action, Screen>;
  /** A line to show until the next key. */
  readonly notice?: Notice;
}

/** A tab's own layer, or one of its dialogs. */
export type TabLayer<Game, Action, Screen> = Layer<TabState<Game, Screen>, TabIntent<Game, Action, Screen>>;

/** A binding of a tab or of its dialogs. */
export type TabBinding<Game, Action, Screen> = Binding<
  TabState<Game, Screen>,
  TabIntent<Game, Action, Screen>
>;

/** The props of a tab's view, or of its dialogs' views. */
export type TabProps<Game, Action, Screen> = ViewProps<
  TabState<Game, Screen>,
  TabIntent<Game, Action, Screen>
>;

/** What came of an action. */
export interface GameChange<Game, Action> {
  readonly action: Action;
  readonly before: Game;
  readonly after: Game;
  readonly isRefused: boolean;
}

/** A tool on screen. */
export interface Tab<Game = unknown, Action = unknown, Screen = unknown>
  extends TabLayer<Game, Action, Screen> {
  /** The screen's state when the tab is first shown. */
  startScreen(game: Game): Screen;
  /** The screen's reducer: how it follows an action that was sent to the model. */
  reduceScreen?(screen: Screen, change: GameChange<Game, Action>): Screen;
  /** The rules, which help opens on. */
  Rules(state: TabState<Game, Screen>): ReactNode;
  /** Whether its view shows the notice. Otherwise the shell does, above the key bar. */
  readonly showsNotice?: boolean;
  /** Whether the journal is brought up to date before each of its keys, and before the frame that follows them. */
  readonly showsStatistics?: boolean;
}
