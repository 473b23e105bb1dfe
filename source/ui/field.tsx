import { Box, Text, Transform } from 'ink';
import TextInput from 'ink-text-input';
import { type Context, createContext, type ReactNode, useContext } from 'react';

import stringWidth from 'string-width';
import { type Line, shortened, sliceCells, toned } from './line.ts';
import { TONES } from './theme.ts';

/** The field that is being edited. */
export interface Editing {
  readonly id: string;
  readonly text: string;
  readonly caret: number;
  /** Changes when the text was not typed but replaced, which puts the caret at the end. */
  readonly generation: number;
  onChange(text: string): void;
}

/** Tells the focused field what it holds. */
export const EditingContext: Context<Editing | undefined> = createContext<Editing | undefined>(undefined);

function flushRight(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - stringWidth(text))) + text;
}

function keepCaretInSight(drawn: string, { text, caret }: Editing, width: number): string {
  // The caret takes a cell of its own only at the end.
  const padded = caret < text.length ? `${drawn} ` : drawn;
  const hidden = stringWidth(padded) - width;
  if (hidden <= 0) return flushRight(padded, width);
  const start = Math.min(hidden, stringWidth(text.slice(0, caret)));
  return flushRight(sliceCells(padded, start, width), width);
}

/** A field without the focus: its text flush right between brackets `width` apart. */
export function restingField(text: string, width: number): Line {
  return [toned('muted', '['), flushRight(`${shortened(text, width - 1)} `, width), toned('muted', ']')];
}

/** The field with the focus: an ink-text-input, flush right, which scrolls to follow its caret. */
export function Field({ width }: { readonly width: number }): ReactNode {
  const editing = useContext(EditingContext);
  if (!editing) return null;
  return (
    <Box flexShrink={0} width={width + 2}>
      <Text wrap="truncate">
        {TONES.key('[')}
        <Transform transform={(drawn) => keepCaretInSight(drawn, editing, width)}>
          <TextInput key={editing.generation} value={editing.text} onChange={editing.onChange} />
        </Transform>
        {TONES.key(']')}
      </Text>
    </Box>
  );
}
