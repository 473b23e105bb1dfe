import { Box, type BoxProps, type DOMElement, Text } from 'ink';
import { memo, type ReactNode, useRef } from 'react';
import type { BoxRef } from './measure.ts';
import { type Target, useTarget } from './targets.ts';

interface ClickableProps extends Pick<Target, 'onClick' | 'meaning'> {
  /** Whether a scroll view should keep it in sight. */
  readonly isFocused?: boolean | undefined;
}

const WHOLE_BOX = { top: 0 };

function useClickable({ onClick, meaning, isFocused }: ClickableProps): BoxRef {
  const box = useRef<DOMElement>(null);
  useTarget(box, { onClick, meaning, focus: isFocused ? WHOLE_BOX : undefined });
  return box;
}

/** A box that answers to the mouse. */
export function Clickable({
  onClick,
  meaning,
  isFocused,
  children,
  ...style
}: ClickableProps & BoxProps & { readonly children?: ReactNode }): ReactNode {
  return (
    <Box ref={useClickable({ onClick, meaning, isFocused })} flexShrink={0} {...style}>
      {children}
    </Box>
  );
}

const Label = memo(({ text, box }: { readonly text: string; readonly box: BoxRef }) => (
  <Box ref={box} flexShrink={0}>
    <Text wrap="truncate">{text}</Text>
  </Box>
));

/** A line of styled text that answers to the mouse. A new handler alone does not render it again. */
export function ClickableText({ text, ...clickable }: ClickableProps & { readonly text: string }): ReactNode {
  return <Label text={text} box={useClickable(clickable)} />;
}
