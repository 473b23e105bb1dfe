import type { ReactNode } from 'react';
import { type Line, type Span, shortened, toned, widthOf } from '../ui/line.ts';
import { Row } from '../ui/lines.tsx';
import type { Store } from './store.ts';

/** The other tools' live state, as much of it as fits. */
export function Strip({ store }: { readonly store: Store }): ReactNode {
  const { tabs, active, size } = store.shell;
  const parts = tabs.flatMap((tab): Line[] =>
    tab === active || !tab.summary
      ? []
      : [[toned('muted', `${tab.title}: `), tab.summary(store.stateOf(tab))]],
  );
  const line: Span[] = [' '];
  for (const part of parts) {
    const addition = line.length > 1 ? [toned('muted', ' · '), ...part] : part;
    if (widthOf(line) + widthOf(addition) < size.width) line.push(...addition);
  }
  return <Row line={line} />;
}

/** A warning about the saved data. */
export function Warning({ text, width }: { readonly text: string; readonly width: number }): ReactNode {
  return <Row line={[toned('loss', shortened(` ! ${text}`, width))]} />;
}
