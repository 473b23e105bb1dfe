import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { shortened } from '#ui/cells.ts';
import { useRoom } from '#ui/room.ts';
import { NoticeText } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { isNoticeOnTab } from './layers.tsx';
import type { Store } from './store.ts';

/** A warning names a folder, which can be of any length. */
const MOST_WARNING_ROWS = 2;

/** The live state of the other tools that have been used, as much of it as fits. */
export function stripOf(store: Store): string {
  const { tools, active, size } = store.shell;
  const parts: string[] = [];
  const join = (list: readonly string[]): string => list.join(paint.muted(' · '));
  for (const tool of tools) {
    const tab = store.tabs.get(tool);
    if (tool === active || !tab?.summary || !tool.model || !store.session.isUsed(tool.model)) continue;
    const part = paint.muted(`${tool.title}: `) + tab.summary(store.gameOf(tool));
    if (stringWidth(join([...parts, part])) <= size.width - 2) parts.push(part);
  }
  return join(parts);
}

/** A notice, a warning about the saved data, or else the strip. With nothing to say it has no row in a small terminal. */
export function StatusLine({ store }: { readonly store: Store }): ReactNode {
  const { full } = useRoom();
  const { journalNotice, size } = store.shell;
  const notice = isNoticeOnTab(store) ? undefined : store.shell.notice;
  const warning = store.session.warning ?? journalNotice;
  return (
    <Box flexDirection="column" flexShrink={0} minHeight={Number(full)} paddingX={1}>
      {notice && <NoticeText notice={notice} />}
      {warning && (
        <NoticeText
          notice={{ tone: 'refusal', text: shortened(warning, MOST_WARNING_ROWS * (size.width - 4)) }}
        />
      )}
      {full && !notice && !warning && <Text>{stripOf(store)}</Text>}
    </Box>
  );
}
