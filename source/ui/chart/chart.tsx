import { Box, Text } from 'ink';
import { memo, type ReactNode, useCallback, useContext } from 'react';
import { Canvas, type Surface } from '../canvas.tsx';
import { DisplayContext } from '../room.ts';
import { paint, styled } from '../theme.ts';
import { patternsOf } from './areas.ts';
import { drawChart } from './draw.ts';
import type { ChartSpec } from './spec.ts';

interface ChartProps {
  /** It is drawn again when this is a new object, so keep it with `useMemo`. */
  readonly spec: ChartSpec;
  /** The rows that the plot and its axis always get. */
  readonly minHeight?: number;
}

/** Areas and curves on a scale, with a legend. It takes all the spare room. */
export const Chart = memo(({ spec, minHeight = 5 }: ChartProps): ReactNode => {
  const { hasShading } = useContext(DisplayContext);
  const draw = useCallback((surface: Surface) => drawChart(spec, surface), [spec]);
  const entries = [
    ...(spec.areas ?? []).map((area, index) => ({
      ...area,
      sign: hasShading ? '■' : (patternsOf(spec.areas ?? [])[index] ?? ''),
    })),
    ...(spec.curves ?? []).map((curve) => ({ ...curve, sign: curve.isThin ? '─' : '▄' })),
  ];
  return (
    <Box flexDirection="column" flexGrow={1} flexShrink={0}>
      <Canvas draw={draw} minHeight={minHeight} />
      <Box flexShrink={0} flexWrap="wrap" columnGap={2} justifyContent="flex-end">
        {entries.map(
          ({ label, colour, sign }) =>
            label && <Text key={label}>{`${styled({ colour }, sign)} ${paint.muted(label)}`}</Text>,
        )}
      </Box>
    </Box>
  );
});
