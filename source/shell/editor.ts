import { ENTRY_LIMIT } from '#lib/typed-number.ts';
import type { Editing, FieldEditor } from '#ui/field.tsx';
import { type Edit, editFor, insertion } from './edits.ts';
import type { LayerStack } from './layers.tsx';

/** What the editor needs of the dashboard. */
export interface EditorHost {
  stack(): LayerStack;
  refuse(text: string): void;
  /** Renders the whole screen. */
  render(): void;
  /** Renders only the focused field again. */
  renderField(): void;
  /** Sends bytes to the ink-text-input on screen. */
  type(stroke: string): void;
}

const LEFT = '\x1b[D';
const RIGHT = '\x1b[C';

/**
 * Drives the focused ink-text-input, which loses fast keys and knows only arrows, Backspace and text. It
 * gets one stroke at a time. For any other edit it is given the new text, and its caret is walked into place.
 */
export class Editor {
  readonly #host: EditorHost;
  /** By layer, so that a field under the menu keeps its caret. */
  #editings = new Map<object, Editing>();
  #generation = 0;
  /** What the ink-text-input on screen was last given, and where its own caret is. */
  #rendered: Editing | undefined;
  #inputCaret = 0;

  constructor(host: EditorHost) {
    this.#host = host;
  }

  /** The field being edited. A new focus, or text that was not typed, starts with all of it selected. */
  current(): Editing | undefined {
    const { layers, top } = this.#host.stack();
    const editings = layers.flatMap(({ identity, field }): [object, Editing][] => {
      if (!field) return [];
      const { id, text } = field;
      const known = this.#editings.get(identity);
      if (known?.id === id && known.text === text) return [[identity, known]];
      return [
        [identity, { id, text, caret: text.length, isSelected: text !== '', generation: ++this.#generation }],
      ];
    });
    this.#editings = new Map(editings);
    return top && this.#editings.get(top.identity);
  }

  /** Ends the edit, so that what is typed next replaces the field's text. */
  finish(): void {
    this.#editings.clear();
  }

  /** What the fields on screen need for a render. */
  connect(): FieldEditor {
    this.#rendered = this.current();
    return {
      editing: this.#rendered,
      onChange: this.#onChange,
      onMount: this.#onMount,
      placeCaret: this.#placeCaret,
    };
  }

  /** Walks ink-text-input's caret to where it belongs. This follows every render. */
  alignCaret(): void {
    const caret = this.#rendered?.caret ?? this.#inputCaret;
    while (this.#inputCaret !== caret) {
      const isLeftward = caret < this.#inputCaret;
      this.#inputCaret += isLeftward ? -1 : 1;
      this.#host.type(isLeftward ? LEFT : RIGHT);
      this.#host.renderField();
    }
  }

  /** Gives a key to the focused field, and says whether the field took it. */
  press(key: string): boolean {
    const editing = this.current();
    const edit = editing && editFor(editing, key);
    if (edit) this.#apply(editing, edit);
    return edit !== undefined;
  }

  /** Inserts pasted text. With no text, the paste was too long to keep. */
  paste(text: string | undefined): void {
    const editing = this.current();
    if (!editing) this.#host.refuse('Paste ignored: no text field has the focus.');
    else if (text === undefined) this.#refuseLength();
    else this.#apply(editing, insertion(editing, text.trim()));
  }

  #refuseLength(): void {
    this.#host.refuse(`Too long: a field holds at most ${ENTRY_LIMIT} characters.`);
  }

  #update(change: Partial<Editing>): void {
    const editing = this.current();
    const { top } = this.#host.stack();
    if (editing && top) this.#editings.set(top.identity, { ...editing, ...change, isSelected: false });
  }

  #apply(editing: Editing, { text, caret, stroke }: Edit): void {
    if (text.length > Math.max(ENTRY_LIMIT, editing.text.length)) this.#refuseLength();
    else if (stroke !== undefined) this.#strike(editing, stroke, caret);
    else if (text === editing.text) this.#update({ caret });
    else this.#change({ text, caret, generation: ++this.#generation });
  }

  #strike(editing: Editing, stroke: string, caretAfter: number): void {
    if (editing.isSelected) this.#update({});
    if (editing.generation !== this.#rendered?.generation) this.#host.render();
    else if (this.current() !== this.#rendered) this.#host.renderField();
    this.alignCaret();
    this.#inputCaret = caretAfter;
    this.#host.type(stroke);
  }

  #change(change: Partial<Editing> & Pick<Editing, 'text'>): void {
    const field = this.#host.stack().top?.field;
    this.#update(change);
    field?.edit(change.text);
  }

  readonly #onChange = (text: string): void => this.#change({ text, caret: this.#inputCaret });

  readonly #onMount = (): void => {
    this.#inputCaret = this.#rendered?.text.length ?? 0;
  };

  readonly #placeCaret = (id: string, caret: number): void => {
    if (this.current()?.id === id) this.#update({ caret });
  };
}
