import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import type { Point } from '#lib/input.ts';
import { ClickableText } from './clickable.tsx';

/** A piece of styled text, and what a click on it does. */
export interface Link {
  readonly text: string;
  /** A double click acts once if this changes between its clicks. */
  readonly meaning?: string;
  readonly onClick?: (() => void) | undefined;
}

/** Clickable pieces of text in one row that never wraps. They share a node, since bars of them render at every key. */
export function Links({ of, gap = 0 }: { readonly of: readonly Link[]; readonly gap?: number }): ReactNode {
  function linkAt({ x }: Point): Link | undefined {
    let start = 0;
    return of.find(({ text }) => {
      const isUnder = x >= start && x < start + stringWidth(text);
      start += stringWidth(text) + gap;
      return isUnder;
    });
  }
  return (
    <ClickableText
      text={of.map(({ text }) => text).join(' '.repeat(gap))}
      meaning={(point) => linkAt(point)?.meaning}
      onClick={(point) => linkAt(point)?.onClick?.()}
    />
  );
}
