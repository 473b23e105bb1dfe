import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { type Binding, keysLabelOf } from '#ui/binding.ts';
import { Clickable } from '#ui/clickable.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Heading } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { SCROLL_KEYS } from '#ui/scrolling.ts';
import type { ViewProps } from '#ui/tab.ts';
import { Paragraph } from '#ui/text.tsx';
import { TONES } from '#ui/theme.ts';
import { FIELD_KEYS } from './edits.ts';
import type { OverlayState, ShellIntent, ShellLayer } from './state.ts';

interface KeyEntry {
  readonly binding: Pick<Binding, 'keys' | 'keysLabel' | 'help'>;
  click?(): void;
}

interface KeyListProps {
  readonly title: string;
  readonly entries: readonly KeyEntry[];
  send(intent: ShellIntent): void;
}

const KEY_WIDTH = 10;

/** Two entries stand side by side where they fit. */
const ENTRY_WIDTH = 50;

/** What a dialog takes for its margins, frame and padding. */
const FRAME_WIDTH = 6;

/** Keys with what they do. A click on one closes help and does what the key would. */
function KeyList({ title, entries, send }: KeyListProps): ReactNode {
  const { columns } = useRoom();
  return (
    <Box flexDirection="column" flexShrink={0} marginTop={1}>
      <Heading title={title} />
      <Box flexWrap="wrap">
        {entries.map(({ binding, click }) => (
          <Clickable
            key={binding.help}
            width={columns ? ENTRY_WIDTH : '100%'}
            onClick={click && (() => send({ type: 'close-and-run', run: click }))}
          >
            <Box minWidth={KEY_WIDTH} flexShrink={0} paddingRight={1}>
              <Text {...TONES[binding.keys.length > 0 ? 'key' : 'muted']}>
                {keysLabelOf(binding) || 'menu'}
              </Text>
            </Box>
            <Box flexDirection="column" flexGrow={1} flexBasis={0} paddingRight={1}>
              <Paragraph>{binding.help}</Paragraph>
            </Box>
          </Clickable>
        ))}
      </Box>
    </Box>
  );
}

function HelpView({
  shell,
  tab,
  tabState,
  localControls,
  globalControls,
  hasField,
  send,
}: ViewProps<OverlayState, ShellIntent>): ReactNode {
  return (
    <Dialog
      title={`Help: ${shell.active.title}`}
      note={tabState.seed && `seed ${tabState.seed}`}
      width={2 * ENTRY_WIDTH + FRAME_WIDTH}
    >
      <tab.Rules {...tabState} />
      <KeyList title="Keys" entries={localControls} send={send} />
      {hasField && (
        <KeyList title="In a field" entries={FIELD_KEYS.map((binding) => ({ binding }))} send={send} />
      )}
      <KeyList
        title="Everywhere"
        entries={globalControls.filter(
          ({ binding }) => !binding.keys.some((key) => key === '?' || key === 'escape'),
        )}
        send={send}
      />
    </Dialog>
  );
}

/** The rules of the tab in front, and then its keys. */
export const HELP: ShellLayer = {
  bindings: {
    scroll: {
      keys: SCROLL_KEYS,
      keysLabel: '↑↓',
      label: 'Scroll',
      help: 'scroll help',
      isHinted: true,
      intent: (_state, key) => ({ type: 'scroll', key }),
    },
  },
  View: HelpView,
};
