import chalk from 'chalk';
import { Text, Transform } from 'ink';
import TextInput from 'ink-text-input';
import { type Context, createContext, type ReactNode, useContext, useLayoutEffect } from 'react';
import stringWidth from 'string-width';
import { graphemesOf, isPlainAscii } from '#lib/text.ts';
import { padded, shortened, sliceCells } from './cells.ts';
import { Clickable, ClickableText } from './clickable.tsx';
import { paint, TONES } from './theme.ts';

/** The field that is being edited. */
export interface Editing {
  readonly id: string;
  readonly text: string;
  readonly caret: number;
  /** Whether all the text is selected, so that typing replaces it. */
  readonly isSelected: boolean;
  /** Changes when the text was replaced and not typed, so that ink-text-input starts afresh. */
  readonly generation: number;
}

/** The shell's side of editing. */
export interface FieldEditor {
  /** Only the top layer is given this. */
  readonly editing: Editing | undefined;
  onChange(text: string): void;
  /** A new ink-text-input is on screen, with its caret at the end. */
  onMount(): void;
  placeCaret(id: string, caret: number): void;
}

const ignore = (): void => {};

/** Connects fields with the shell's editor. */
export const EditorContext: Context<FieldEditor> = createContext<FieldEditor>({
  editing: undefined,
  onChange: ignore,
  onMount: ignore,
  placeCaret: ignore,
});

/** The first column in sight: as far right as the text needs, but never past the caret. */
function scrollOf({ text, caret }: Editing, width: number): number {
  // The caret takes a cell of its own only at the end.
  const hidden = stringWidth(text) + Number(caret === text.length) - width;
  return Math.max(0, Math.min(hidden, stringWidth(text.slice(0, caret))));
}

function caretAt(text: string, column: number): number {
  let before = '';
  for (const grapheme of graphemesOf(text)) {
    if (stringWidth(before + grapheme) > column) break;
    before += grapheme;
  }
  return before.length;
}

/** The text with its caret, for where ink-text-input would misplace that: it takes every character for one code unit. */
function withCaret({ text, caret }: Editing): string {
  const [underCaret = ' ', ...rest] = graphemesOf(text.slice(caret));
  return text.slice(0, caret) + chalk.inverse(underCaret) + rest.join('');
}

function Input({ editing }: { readonly editing: Editing }): ReactNode {
  const { onChange, onMount } = useContext(EditorContext);
  useLayoutEffect(onMount, [onMount]);
  return (
    <Text {...TONES[editing.isSelected ? 'focus' : 'plain']}>
      <TextInput value={editing.text} onChange={onChange} showCursor={!editing.isSelected} />
    </Text>
  );
}

interface FieldProps {
  readonly id: string;
  readonly text: string;
  /** The cells for its text. Its brackets take three more. */
  readonly width: number;
  /** Shown while it is empty and has no focus. */
  readonly placeholder?: string | undefined;
  /** Whether its text ends one cell short of the bracket, leaving that cell to the caret. */
  readonly isRightAligned?: boolean;
  /** Styled text on either side, as part of the same clickable row. */
  readonly before?: string;
  readonly after?: string;
  /** Moves the focus here, when it is clicked. */
  onFocus?(): void;
}

/** A text field. With the focus it is an ink-text-input, which scrolls to follow its caret. */
export function Field({
  id,
  text,
  width,
  placeholder = '',
  isRightAligned = false,
  before = '',
  after = '',
  onFocus,
}: FieldProps): ReactNode {
  const { editing, placeCaret } = useContext(EditorContext);
  const isEditing = editing?.id === id;
  const scroll = isEditing ? scrollOf(editing, width) : 0;
  const indentOf = (shown: string): string =>
    ' '.repeat(isRightAligned ? Math.max(0, width - 1 - stringWidth(shown)) : 0);
  const onClick = ({ x }: { readonly x: number }): void => {
    const column = x - stringWidth(before) - '[ '.length;
    onFocus?.();
    if (column >= -1) placeCaret(id, caretAt(text, scroll + column - indentOf(text).length));
  };
  if (!isEditing) {
    const shown = text ? shortened(text, width) : paint.muted(shortened(placeholder, width));
    return (
      <ClickableText
        text={before + paint.muted('[ ') + padded(indentOf(shown) + shown, width) + paint.muted(']') + after}
        onClick={onClick}
        meaning={id}
      />
    );
  }
  const isDrawnRight = editing.isSelected || isPlainAscii(editing.text);
  const fit = (input: string): string => {
    const drawn = isDrawnRight ? input : withCaret(editing);
    const isCut = stringWidth(drawn) > width;
    return padded(isCut ? sliceCells(drawn, scroll, width) : indentOf(editing.text) + drawn, width);
  };
  return (
    <Clickable onClick={onClick} meaning={id} isFocused>
      {/* Ink measures text again only when its characters change, so a new width needs a new node. */}
      <Text key={width} wrap="truncate">
        {before + paint.key('[ ')}
        <Transform transform={fit}>
          <Input key={editing.generation} editing={editing} />
        </Transform>
        {paint.key(']') + after}
      </Text>
    </Clickable>
  );
}
