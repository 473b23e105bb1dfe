import { Box } from 'ink';
import { type ReactNode, useContext } from 'react';
import { type Binding, type Control, ControlsContext, keysLabelOf } from './binding.ts';
import { ClickableText } from './clickable.tsx';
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

/** A row of buttons, each drawn from its binding. It wraps where it has to. */
export function Buttons({ of, selected, isCentred }: ButtonsProps): ReactNode {
  const available = useContext(ControlsContext);
  const pad = useRoom().columns ? ' ' : '';
  const controls = of.flatMap((binding) => available.filter((control) => control.binding === binding));
  return (
    <Box flexShrink={0} flexWrap="wrap" columnGap={1} justifyContent={isCentred ? 'center' : 'flex-start'}>
      {controls.map((control) => (
        <ClickableText
          key={control.binding.help}
          text={face(control, control.binding === selected, pad)}
          meaning={control.binding.help}
          onClick={control.click}
        />
      ))}
    </Box>
  );
}
