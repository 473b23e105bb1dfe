import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '../lib/size.ts';
import { centred, paragraph } from '../ui/line.ts';
import { Lines } from '../ui/lines.tsx';
import { LEAST_SIZE } from './state.ts';

/** Says what size is needed, in whatever room there is. */
export function TooSmall({ size }: { readonly size: Size }): ReactNode {
  const { width, height } = size;
  const lines = [
    ...paragraph(`Needs ${LEAST_SIZE.width}x${LEAST_SIZE.height}`, width, 'strong'),
    ...paragraph(`Too small at ${width}x${height}`, width),
    ...paragraph('q quits', width, 'muted'),
  ];
  return (
    <Box {...size} flexDirection="column" paddingTop={Math.max(0, Math.floor((height - lines.length) / 2))}>
      <Lines lines={lines.slice(0, height).map((line) => centred(line, width))} />
    </Box>
  );
}
