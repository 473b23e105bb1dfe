import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Clickable } from './clickable.tsx';
import { frameOf, Heading } from './panel.tsx';
import { useRoom } from './room.ts';
import { ScrollView } from './scroll-view.tsx';
import { COLOURS } from './theme.ts';

interface DialogProps {
  readonly title: string;
  readonly note?: string | undefined;
  /** Its width, where the terminal has that much. */
  readonly width?: number;
  /** A height to keep while its content changes. Without one it is as tall as its content. */
  readonly height?: number;
  /** Stays in sight under the content. */
  readonly footer?: ReactNode;
  readonly children: ReactNode;
}

const ignore = (): void => {};

/** The view of a layer over a tab. It has a frame where there is room for one. */
export function Dialog({ title, note, width = 72, height, footer, children }: DialogProps): ReactNode {
  const { full } = useRoom();
  return (
    <Box flexGrow={1} flexBasis={0} flexDirection="column" justifyContent="center">
      <Box flexGrow={Number(!full)} justifyContent="center" height={full ? height : undefined}>
        <Clickable
          onClick={ignore}
          flexDirection="column"
          flexShrink={1}
          flexBasis={full ? width : '100%'}
          paddingX={1}
        >
          <Heading title={title} note={note} colour={COLOURS.blue} hasFrame={full} />
          <Box flexDirection="column" flexGrow={1} {...(full && frameOf(COLOURS.blue))}>
            <ScrollView minHeight={full && height === undefined ? 'content' : 1}>{children}</ScrollView>
            {footer}
          </Box>
        </Clickable>
      </Box>
    </Box>
  );
}
