import { Box, Transform } from 'ink';
import { memo, type ReactNode, useCallback, useContext, useLayoutEffect, useRef } from 'react';
import stringWidth from 'string-width';
import { type Binding, type Control, ControlsContext, keysLabelOf } from './binding.ts';
import { Clickable } from './clickable.tsx';
import { useRoom } from './room.ts';
import { paint } from './theme.ts';

interface ButtonsProps {
  /** The bindings to show. Those that are not in the present mode are left out. */
  readonly of: readonly Binding[];
  /** The button that Enter presses. */
  readonly selected?: Binding | undefined;
  readonly isCentred?: boolean;
}

function face({ binding, problem }: Control, isSelected: boolean, pad: string): string {
  const keys = keysLabelOf(binding);
  const label = keys ? ` ${binding.label}` : binding.label;
  if (problem) return paint.muted(`[${pad}${keys}${label}${pad}]`);
  if (isSelected) return paint.focus(`>${pad}${keys}${label}${pad}<`);
  return paint.muted(`[${pad}`) + paint.key(keys) + label + paint.muted(`${pad}]`);
}

const Button = memo(
  ({
    binding,
    text,
    press,
  }: {
    readonly binding: Binding;
    readonly text: string;
    press(binding: Binding): void;
  }): ReactNode => (
    // Ink lays out a mark that is swapped for the text, so moving the selection needs no new layout.
    <Clickable width={stringWidth(text)} meaning={binding.help} onClick={() => press(binding)}>
      <Transform transform={() => text}>*</Transform>
    </Clickable>
  ),
);

/** A row of buttons, each drawn from its binding. It wraps where it has to. */
export function Buttons({ of, selected, isCentred }: ButtonsProps): ReactNode {
  const available = useContext(ControlsContext);
  const pad = useRoom().columns ? ' ' : '';
  const controls = of.flatMap((binding) => available.filter((control) => control.binding === binding));
  // Controls are new at every key. Looking one up when it is clicked spares the buttons a render.
  const latest = useRef(controls);
  useLayoutEffect(() => {
    latest.current = controls;
  });
  const press = useCallback(
    (binding: Binding) => latest.current.find((control) => control.binding === binding)?.click(),
    [],
  );
  return (
    <Box flexShrink={0} flexWrap="wrap" columnGap={1} justifyContent={isCentred ? 'center' : 'flex-start'}>
      {controls.map((control) => (
        <Button
          key={control.binding.help}
          binding={control.binding}
          text={face(control, control.binding === selected, pad)}
          press={press}
        />
      ))}
    </Box>
  );
}
