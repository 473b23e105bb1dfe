import { type Input, layoutProblem, type Point, shortcutOf } from '#lib/input.ts';
import type { Control } from '#ui/binding.ts';
import type { clickAt } from '#ui/targets.ts';
import type { Editor } from './editor.ts';
import type { LayerStack } from './layers.tsx';

/** What the router needs of the dashboard. */
export interface RouterHost {
  stack(): LayerStack;
  refuse(text: string): void;
  clearNotice(): void;
  /** What a click on a cell would do, on the screen as it now stands. */
  clickAt(point: Point): ReturnType<typeof clickAt>;
  /** The time in milliseconds. */
  now(): number;
}

const DOUBLE_CLICK_MS = 400;

function find(controls: readonly Control[], key: string): Control | undefined {
  return controls.find(({ binding }) => binding.keys.includes(shortcutOf(key)));
}

/** Decides who gets each input: the top layer's field, then its bindings, then those that work everywhere. */
export class Router {
  readonly #host: RouterHost;
  readonly #editor: Editor;
  #lastClick: (Point & { readonly time: number; readonly meaning: unknown }) | undefined;

  constructor(host: RouterHost, editor: Editor) {
    this.#host = host;
    this.#editor = editor;
  }

  /** Handles one input. */
  route(input: Input): void {
    if (input.type === 'click') this.#click(input);
    else {
      this.#lastClick = undefined;
      this.#host.clearNotice();
      if (input.type === 'key') this.#press(input.name);
      else this.#editor.paste(input.type === 'paste' ? input.text : undefined);
    }
    // The editor has to see every loss of focus, even one that a later key of this read takes back.
    this.#editor.current();
  }

  #press(key: string): void {
    const { top, globalControls } = this.#host.stack();
    const isReserved = find(globalControls, key) && key.length === 1 && !top?.field?.takesEveryCharacter;
    if (!isReserved && this.#editor.press(key)) return;

    const controls = [...(top?.controls ?? []), ...globalControls];
    const control = find(controls, key);
    const endsTyping = control && top?.controls.includes(control) && !control.binding.isNavigation;
    if (endsTyping) this.#editor.finish();
    if (control) control.press(shortcutOf(key));
    else if (key.startsWith('alt+'))
      this.#pressAfterEscape(key.slice('alt+'.length), controls, globalControls);
    else {
      const problem = layoutProblem(key);
      if (problem) this.#host.refuse(problem);
    }
  }

  /**
   * Escape and a quick key arrive just as Alt with that key does, and tmux makes half a second quick. So a digit
   * or a key that works everywhere still counts, unless Escape would have closed something.
   */
  #pressAfterEscape(key: string, controls: readonly Control[], globalControls: readonly Control[]): void {
    const wouldHaveClosed = find(controls, 'escape') !== undefined;
    const stillCounts = find(globalControls, key) !== undefined || /^\d$/.test(key);
    if (stillCounts && !wouldHaveClosed) this.#press(key);
  }

  #click({ x, y }: Point): void {
    const click = this.#host.clickAt({ x, y });
    const last = this.#lastClick;
    const time = this.#host.now();
    const meaning = click?.meaning;
    const isDouble = last?.x === x && last.y === y && time - last.time < DOUBLE_CLICK_MS;
    // The first click put something else under the pointer, which the user has not yet seen.
    if (isDouble && meaning !== last.meaning) return;
    this.#lastClick = { x, y, time, meaning };
    this.#host.clearNotice();
    if (click) this.#editor.finish();
    click?.run();
  }
}
