import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '#lib/size.ts';
import { ScrollView } from '#ui/scroll-view.tsx';
import { Paragraph } from '#ui/text.tsx';
import { LEAST_SIZE } from './state.ts';

/** Says what size is needed, in whatever room there is. */
export function TooSmall({ size }: { readonly size: Size }): ReactNode {
  return (
    <Box {...size} flexDirection="column" justifyContent="center">
      <ScrollView minHeight="content" hasInnerScrollbar>
        <Paragraph tone="strong" isCentred>{`Needs ${LEAST_SIZE.width}x${LEAST_SIZE.height}`}</Paragraph>
        <Paragraph isCentred>{`Too small at ${size.width}x${size.height}`}</Paragraph>
        <Paragraph tone="muted" isCentred>
          q quits
        </Paragraph>
      </ScrollView>
    </Box>
  );
}
