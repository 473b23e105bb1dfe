import { type Context, createContext, type ReactNode, useContext } from 'react';
import type { Size } from '#lib/size.ts';

/** The kinds of room that a view can ask for, each with the smallest terminal that has it. */
const LEAST_SIZES = {
  /** More than the bare minimum. */
  medium: { width: 56, height: 18 },
  /** Columns stand side by side. */
  columns: { width: 76, height: 0 },
  /** Panels have frames. */
  full: { width: 76, height: 22 },
  wide: { width: 116, height: 0 },
  tall: { width: 0, height: 34 },
  large: { width: 116, height: 34 },
  huge: { width: 156, height: 44 },
} as const satisfies Record<string, Size>;

/** A kind of room. */
export type Need = keyof typeof LEAST_SIZES;

/** Which kinds of room the terminal has. */
export type Room = Readonly<Record<Need, boolean>>;

/** The room in a terminal of some size. */
export function roomIn({ width, height }: Size): Room {
  const entries = Object.entries(LEAST_SIZES).map(([need, least]) => [
    need,
    width >= least.width && height >= least.height,
  ]);
  return Object.fromEntries(entries) as Room;
}

/** What the terminal can draw. */
export interface Graphics {
  /** Whether it has the half and eighth blocks. */
  readonly hasBlocks: boolean;
  /** Whether colour alone can tell two areas apart: there is colour, and there are blocks to draw it with. */
  readonly hasShading: boolean;
}

/** What the kit adapts to. */
export interface Display extends Graphics {
  readonly room: Room;
}

/** Tells the kit about the terminal. */
export const DisplayContext: Context<Display> = createContext<Display>({
  room: roomIn({ width: 80, height: 24 }),
  hasBlocks: true,
  hasShading: true,
});

/** Which kinds of room the terminal has. */
export function useRoom(): Room {
  return useContext(DisplayContext).room;
}

interface RoomyProps {
  readonly needs?: Need;
  /** What to show where the room is lacking. */
  readonly otherwise?: ReactNode;
  readonly children?: ReactNode;
}

/**
 * Content that is left out where space is short.
 *
 * @example
 * <Roomy needs="tall" otherwise={<Paragraph>{total}</Paragraph>}><BigText text={total} /></Roomy>
 */
export function Roomy({ needs = 'full', otherwise, children }: RoomyProps): ReactNode {
  return useRoom()[needs] ? children : otherwise;
}
