import { Box } from 'ink';
import { createContext, type ReactNode, useContext } from 'react';
import { type Need, useRoom } from './room.ts';
import { ScrollView } from './scroll-view.tsx';

interface PageProps {
  /** Stays in sight under the page, however far that is scrolled: as a rule, the buttons. */
  readonly footer?: ReactNode;
  readonly children: ReactNode;
}

/**
 * The root of a tab's view. Whatever does not fit the terminal can be scrolled to.
 *
 * @example
 * <Page footer={<Buttons of={[bindings.roll]} />}><Panel title="Dice" grow>…</Panel></Page>
 */
export function Page({ footer, children }: PageProps): ReactNode {
  const { full } = useRoom();
  return (
    <Box flexDirection="column" flexGrow={1} flexBasis={0} paddingX={full ? 0 : 1}>
      <ScrollView hasInnerScrollbar={full}>{children}</ScrollView>
      {footer && (
        <Box flexDirection="column" flexShrink={0} paddingX={full ? 1 : 0}>
          {footer}
        </Box>
      )}
    </Box>
  );
}

const BesideContext = createContext(false);

interface ColumnsProps {
  /** The room in which they stand side by side. */
  readonly needs?: Need;
  /** Whether they take spare rows. */
  readonly grow?: boolean;
  /** The cells between them. Unless it is given, frames touch and bare columns stand two apart. */
  readonly gap?: number;
  readonly children: ReactNode;
}

/**
 * Each `Column` beside the next, or under it in a narrow terminal.
 *
 * @example
 * <Columns><Column width={30}>…</Column><Column>…</Column></Columns>
 */
export function Columns({ needs = 'columns', grow = true, gap, children }: ColumnsProps): ReactNode {
  const room = useRoom();
  return (
    <Box
      flexDirection={room[needs] ? 'row' : 'column'}
      flexGrow={Number(grow)}
      flexShrink={0}
      columnGap={gap ?? (room.full ? 0 : 2)}
    >
      <BesideContext value={room[needs]}>{children}</BesideContext>
    </Box>
  );
}

interface ColumnProps {
  /** Its width in cells. Columns without one share the rest of the width, or of the height when stacked. */
  readonly width?: number;
  /** Its width in a wide terminal. */
  readonly wideWidth?: number;
  /** Its weight among those that share. */
  readonly share?: number;
  readonly children: ReactNode;
}

/** A stack of panels inside `Columns`. */
export function Column({ width, wideWidth = width, share = 1, children }: ColumnProps): ReactNode {
  const fixed = useRoom().wide ? wideWidth : width;
  const flexBasis = useContext(BesideContext) ? (fixed ?? 0) : undefined;
  return (
    <Box
      flexDirection="column"
      flexGrow={fixed === undefined ? share : 0}
      flexShrink={0}
      flexBasis={flexBasis}
    >
      {children}
    </Box>
  );
}

/** A blank row, where there is room for one. */
export function Gap({ needs = 'full' }: { readonly needs?: Need }): ReactNode {
  return useRoom()[needs] && <Box height={1} flexShrink={0} />;
}
