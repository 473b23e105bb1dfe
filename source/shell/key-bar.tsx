import { Box } from 'ink';
import type { ReactNode } from 'react';
import { sum } from '#lib/list.ts';
import { type Control, keysLabelOf } from '#ui/binding.ts';
import { type Link, Links } from '#ui/links.tsx';
import { paint } from '#ui/theme.ts';

interface KeyBarProps {
  /** The most useful first, since the last are dropped where there is no room. */
  readonly local: readonly Control[];
  readonly global: readonly Control[];
  readonly width: number;
}

const GAP = 2;

function roomFor(controls: readonly Control[]): number {
  return sum(controls.map(({ binding }) => keysLabelOf(binding).length + 1 + binding.label.length + GAP));
}

function hintOf({ binding, problem, click }: Control): Link {
  const keys = keysLabelOf(binding);
  const label = ` ${binding.label.toLowerCase()}`;
  return {
    text: problem ? paint.muted(keys + label) : paint.key(keys) + label,
    meaning: binding.help,
    onClick: click,
  };
}

/** The keys worth knowing just now, each of them clickable. */
export function KeyBar({ local, global, width }: KeyBarProps): ReactNode {
  const fitting = local.filter((_, index) => roomFor([...local.slice(0, index + 1), ...global]) <= width);
  return (
    <Box height={1} flexShrink={0} paddingX={1} justifyContent="space-between">
      <Links of={fitting.map(hintOf)} gap={GAP} />
      <Links of={global.map(hintOf)} gap={GAP} />
    </Box>
  );
}
