import { ENTRY_LIMIT } from '../lib/typed-number.ts';
import type { Editing } from '../ui/field.tsx';
import type { FocusedField } from '../ui/tab.ts';
import { isTabInReach } from './state.ts';
import type { Store } from './store.ts';
import { type Edit, editFor, insertion, move } from './strokes.ts';

/** How the editor reaches the ink-text-input on screen. */
export interface Typewriter {
  /** Makes sure that the focused field is mounted and current. */
  prepare(): void;
  strike(stroke: string): void;
}

/**
 * Drives the focused ink-text-input, which loses fast keys and lacks Home, End and Delete. It gets one
 * stroke at a time, and the editor keeps track of where its caret must be.
 */
export class Editor {
  readonly #store: Store;
  readonly #typewriter: Typewriter;
  #editing: Editing | undefined;
  #generation = 0;

  constructor(store: Store, typewriter: Typewriter) {
    this.#store = store;
    this.#typewriter = typewriter;
  }

  /** The field being edited. A new focus, or text that was not typed, starts afresh. */
  current(): Editing | undefined {
    const field = this.#field();
    if (field?.id !== this.#editing?.id || field?.text !== this.#editing?.text) {
      this.#generation += 1;
      const onChange = (text: string): void => this.#change(text);
      this.#editing = field && {
        id: field.id,
        text: field.text,
        caret: field.text.length,
        generation: this.#generation,
        onChange,
      };
    }
    return this.#editing;
  }

  /** Gives a key to the focused field, and says whether the field took it. */
  press(key: string): boolean {
    const editing = this.current();
    if (!editing) return false;
    const edit = editFor(key, editing.caret, editing.text.length);
    if (edit) this.#apply(editing, edit);
    return edit !== undefined;
  }

  /** Mounts the field anew with its caret where it was, since another layout may not have kept it. */
  remount(): void {
    const caret = this.#editing?.caret;
    this.#editing = undefined;
    const editing = this.current();
    if (editing && caret !== undefined) this.#apply(editing, move(editing.caret, caret));
  }

  /** Inserts pasted text. With no text, the paste was too long to keep. */
  paste(text: string | undefined): void {
    const editing = this.current();
    if (!editing) this.#store.refuse('Paste ignored: no text field has the focus.');
    else if (text === undefined) this.#refuseLength();
    else this.#apply(editing, insertion(text.trim(), editing.caret));
  }

  #field(): FocusedField | undefined {
    const { shell } = this.#store;
    return isTabInReach(shell) ? shell.active.field?.(this.#store.stateOf(shell.active)) : undefined;
  }

  #refuseLength(): void {
    this.#store.refuse(`Too long: a field holds at most ${ENTRY_LIMIT} characters.`);
  }

  #apply(editing: Editing, { strokes, caret, growth }: Edit): void {
    if (editing.text.length + growth > ENTRY_LIMIT) {
      this.#refuseLength();
      return;
    }
    this.#typewriter.prepare();
    this.#editing = { ...editing, caret };
    for (const stroke of strokes) this.#typewriter.strike(stroke);
  }

  #change(text: string): void {
    const field = this.#field();
    if (!field || !this.#editing) return;
    this.#editing = { ...this.#editing, text };
    this.#store.dispatch(field.edit(text));
  }
}
