import { Box } from 'ink';
import type { ReactNode } from 'react';
import { shortened } from '#ui/cells.ts';
import { useRoom } from '#ui/room.ts';
import { NoticeText } from '#ui/text.tsx';
import { isNoticeOnTab } from './layers.tsx';
import type { Store } from './store.ts';

/** A warning names a folder, which can be of any length. */
const MOST_WARNING_ROWS = 2;

/** A notice, and any warning about the saved data. Where there is room it keeps a row, so that the screen stays still. */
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
    </Box>
  );
}
