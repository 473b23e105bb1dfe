import { Box } from 'ink';
import { type ReactNode, useContext } from 'react';
import { sum } from '../lib/list.ts';
import { Clickable } from './clickable.tsx';
import { type Control, ControlsContext } from './controls.ts';
import { type Line, toned, widthOf } from './line.ts';

interface ButtonsProps {
  /** The bindings to show. Those that are not in the present mode are left out. */
  readonly ids: readonly string[];
  /** Buttons lose their padding where it would not fit in this. */
  readonly width: number;
  /** The button that Enter presses. */
  readonly selected?: string;
  readonly isCentred?: boolean;
}

function face({ keysLabel, label, isBlocked }: Control, isSelected: boolean, pad: string): Line {
  if (isSelected) return [toned('focus', `>${pad}${keysLabel} ${label}${pad}<`)];
  if (isBlocked) return [toned('muted', `[${pad}${keysLabel} ${label}${pad}]`)];
  return [toned('muted', `[${pad}`), toned('key', keysLabel), ` ${label}`, toned('muted', `${pad}]`)];
}

/** A row of buttons, each drawn from its binding. */
export function Buttons({ ids, width, selected, isCentred }: ButtonsProps): ReactNode {
  const available = useContext(ControlsContext);
  const controls = ids.flatMap((id) => available.filter((control) => control.id === id));
  const spare = width - sum(controls.map((control) => widthOf(face(control, false, ' '))));
  const gaps = controls.length - 1;
  const pad = spare >= gaps ? ' ' : '';
  return (
    <Box
      flexShrink={0}
      columnGap={spare >= 2 * gaps ? 2 : 1}
      justifyContent={isCentred ? 'center' : 'flex-start'}
    >
      {controls.map((control) => (
        <Clickable
          key={control.id}
          onClick={() => control.run()}
          lines={[face(control, control.id === selected, pad)]}
        />
      ))}
    </Box>
  );
}
