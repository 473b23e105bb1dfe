import { Box } from 'ink';
import type { ReactNode } from 'react';
import { sum } from '../lib/list.ts';
import { Clickable } from '../ui/clickable.tsx';
import type { Control } from '../ui/controls.ts';
import { type Line, toned, widthOf } from '../ui/line.ts';

interface KeyBarProps {
  /** The most useful first, since the last are dropped where there is no room. */
  readonly local: readonly Control[];
  readonly global: readonly Control[];
  readonly width: number;
}

const GAP = 2;

function hintOf({ keysLabel, label, isBlocked }: Control): Line {
  return [
    toned(isBlocked ? 'muted' : 'key', keysLabel),
    toned(isBlocked ? 'muted' : 'plain', ` ${label.toLowerCase()}`),
  ];
}

function roomFor(controls: readonly Control[]): number {
  return sum(controls.map((control) => widthOf(hintOf(control)) + GAP));
}

function hints(controls: readonly Control[]): ReactNode {
  return (
    <Box columnGap={GAP}>
      {controls.map((control) => (
        <Clickable key={control.id} onClick={() => control.run()} lines={[hintOf(control)]} />
      ))}
    </Box>
  );
}

/** The keys worth knowing just now, each of them clickable. */
export function KeyBar({ local, global, width }: KeyBarProps): ReactNode {
  const left = local.filter((_, index) => roomFor([...local.slice(0, index + 1), ...global]) <= width);
  return (
    <Box height={1} flexShrink={0} paddingX={1} justifyContent="space-between">
      {hints(left)}
      {hints(global)}
    </Box>
  );
}
