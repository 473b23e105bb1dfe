import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Clickable } from '../ui/clickable.tsx';
import type { Control } from '../ui/controls.ts';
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

interface WarningProps {
  readonly text: string;
  readonly width: number;
  /** Given where the warning has taken the key bar's row, so that help is still in sight. */
  readonly help?: Control | undefined;
}

/** A warning about the saved data. Where it does not fit, its error code goes first. */
export function Warning({ text, width, help }: WarningProps): ReactNode {
  const room = width - (help ? 2 : 0);
  const warning = shortened(` ! ${text.length + 3 <= room ? text : text.replace(/ \(.*/, '')}`, room);
  const label = help && warning.length + 8 <= width ? ' help ' : '';
  return (
    <Box height={1} flexShrink={0} justifyContent="space-between">
      <Row line={[toned('loss', warning)]} />
      {help && <Clickable onClick={() => help.run()} lines={[[toned('key', help.keysLabel), label]]} />}
    </Box>
  );
}
