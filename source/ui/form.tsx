import { Box, type DOMElement, Text } from 'ink';
import { createContext, type ReactNode, useContext, useMemo, useRef } from 'react';
import { clamp } from '#lib/list.ts';
import { wrapLine } from '#lib/text.ts';
import { padded, shortened } from './cells.ts';
import { Clickable, ClickableText } from './clickable.tsx';
import { Field } from './field.tsx';
import { sizeOf } from './ink-internals.ts';
import { useMeasured } from './measure.ts';
import { paint } from './theme.ts';

const MARKER_WIDTH = 2;
const BRACKETS_WIDTH = 3;
const USUAL_FIELD = { width: 13 };

const GridContext = createContext({ label: 12, field: USUAL_FIELD.width, unit: 2, isRightAligned: false });

interface FormProps {
  /** The cells for the longest label and the gap after it. */
  readonly labelWidth: number;
  /** The most cells that a field takes. */
  readonly fieldWidth?: number;
  /** The cells for the longest unit and the gap before it. */
  readonly unitWidth?: number;
  /** Whether entries line up at their right ends, as figures do. */
  readonly isRightAligned?: boolean;
  readonly children: ReactNode;
}

/** Rows whose labels and fields line up, and share the width that there is. */
export function Form({
  labelWidth,
  fieldWidth = 22,
  unitWidth = 2,
  isRightAligned = false,
  children,
}: FormProps): ReactNode {
  const box = useRef<DOMElement>(null);
  const { width } = useMeasured(USUAL_FIELD, (current) => {
    if (!box.current) return current;
    const spare = sizeOf(box.current).width - MARKER_WIDTH - labelWidth - BRACKETS_WIDTH - unitWidth;
    return { width: clamp(spare, 1, fieldWidth) };
  });
  const grid = useMemo(
    () => ({ label: labelWidth, field: width, unit: unitWidth, isRightAligned }),
    [labelWidth, width, unitWidth, isRightAligned],
  );
  return (
    <Box ref={box} flexDirection="column" flexShrink={0}>
      <GridContext value={grid}>{children}</GridContext>
    </Box>
  );
}

interface RowProps {
  readonly label: string;
  readonly isFocused: boolean;
  /** Moves the focus here, when the row is clicked. */
  onFocus(): void;
}

function marker(isFocused: boolean): string {
  return isFocused ? paint.key('> ') : '  ';
}

function labelText({ label, isFocused }: RowProps, width: number): string {
  return marker(isFocused) + paint[isFocused ? 'strong' : 'plain'](padded(label, width));
}

interface FieldRowProps extends RowProps {
  readonly id: string;
  readonly text: string;
  readonly placeholder?: string | undefined;
  /** Stands after the field, as `%` does. */
  readonly unit?: string | undefined;
  readonly isWrong?: boolean;
}

/** A labelled text field. */
export function FieldRow(props: FieldRowProps): ReactNode {
  const { id, text, placeholder, unit, isWrong, onFocus } = props;
  const { label, field, isRightAligned } = useContext(GridContext);
  const after = isWrong ? paint.loss(' !') : paint.muted(unit ? ` ${unit}` : '');
  return (
    <Field
      id={id}
      text={text}
      placeholder={placeholder}
      width={field}
      isRightAligned={isRightAligned}
      before={labelText(props, label)}
      after={after}
      onFocus={onFocus}
    />
  );
}

interface ChoiceRowProps extends RowProps {
  readonly value: string;
  /** Stands after a value that is only shown. */
  readonly unit?: string | undefined;
  /** Gets -1 for a click on the left arrow, and 1 for one on the value or the right arrow. Without it the value is only shown. */
  onStep?(steps: number): void;
}

/** A labelled value that is picked with the arrows. */
export function ChoiceRow(props: ChoiceRowProps): ReactNode {
  const { value, unit, isFocused, onFocus, onStep } = props;
  const { label, field, isRightAligned } = useContext(GridContext);
  const edge = paint[isFocused ? 'key' : 'muted'];
  const aligned = (width: number): string =>
    isRightAligned
      ? `${padded(shortened(value, width - 1), width - 1, 'right')} `
      : padded(shortened(value, width), width);
  // A value that is only shown has no brackets, so a long one can start straight after its label.
  const start = isRightAligned && !onStep ? props.label.length + 1 : label + 2;
  const text = onStep
    ? labelText(props, label) + edge('‹ ') + aligned(field) + edge('›')
    : labelText(props, start) + paint.muted(aligned(label + 2 + field - start) + (unit ? `  ${unit}` : ''));
  const onClick = ({ x }: { readonly x: number }): void => {
    onFocus();
    const column = x - MARKER_WIDTH - label;
    if (column >= 0) onStep?.(column < 2 ? -1 : 1);
  };
  return <ClickableText text={text} isFocused={isFocused} onClick={onClick} meaning={props.label} />;
}

interface ActionRowProps extends Omit<RowProps, 'onFocus'> {
  /** A few words at the row's other end. */
  readonly note?: string;
  onPress(): void;
}

/** A row of a form that does something, such as adding more rows. */
export function ActionRow({ label, note = '', isFocused, onPress }: ActionRowProps): ReactNode {
  const grid = useContext(GridContext);
  // The last cell stays clear of a scrollbar.
  const width = grid.label + grid.field + BRACKETS_WIDTH + grid.unit - 1;
  const spare = Math.max(1, width - label.length);
  const remark = paint.muted(shortened(note, spare - 1).padStart(spare));
  const text =
    marker(isFocused) + paint[isFocused ? 'focus' : 'accent'](shortened(label, width)) + (note && remark);
  return <ClickableText text={text} isFocused={isFocused} onClick={onPress} meaning={label} />;
}

interface SummaryRowProps extends Omit<RowProps, 'onFocus'> {
  /** The cells for its label and the gap after it. */
  readonly labelWidth: number;
  /** Each starts a line of its own, and takes more if it needs them. */
  readonly lines: readonly string[];
  readonly isWrong?: boolean;
  onPress(): void;
}

/** A row that sums up some fields in words, and opens them. */
export function SummaryRow(props: SummaryRowProps): ReactNode {
  const { label, labelWidth, lines, isWrong, isFocused, onPress } = props;
  const grid = useContext(GridContext);
  const width = grid.label + grid.field + BRACKETS_WIDTH + grid.unit - labelWidth;
  const name =
    marker(isFocused) +
    paint[isFocused ? 'strong' : 'plain'](padded(shortened(label, labelWidth - 1), labelWidth));
  const indent = ' '.repeat(MARKER_WIDTH + labelWidth);
  const rows = lines.flatMap((line, index) => {
    const tone = index === 0 ? 'plain' : 'muted';
    return wrapLine(line, width)
      .split('\n')
      .map((row) => paint[isWrong ? 'loss' : tone](shortened(row, width)));
  });
  return (
    <Clickable flexDirection="column" isFocused={isFocused} onClick={onPress} meaning={label}>
      {rows.map((row, index) => (
        <Text key={index} wrap="truncate">
          {(index === 0 ? name : indent) + row}
        </Text>
      ))}
    </Clickable>
  );
}
