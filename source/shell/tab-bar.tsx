import { Box } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { sum } from '#lib/list.ts';
import { type Control, keysLabelOf } from '#ui/binding.ts';
import { shortened } from '#ui/cells.ts';
import { Links } from '#ui/links.tsx';
import { paint } from '#ui/theme.ts';
import type { Store } from './store.ts';

interface TabBarProps {
  readonly store: Store;
  readonly exit: Control;
  /** Whether `q` is text just now, and so no key of the Exit button. */
  readonly isTyping: boolean;
}

const BRAND = ' parlor  ';
const LEAST_SEED_WIDTH = 6;

/** The tabs, the seed and the Exit button. As the terminal narrows it drops its name and padding, then letters. */
export function TabBar({ store, exit, isTyping }: TabBarProps): ReactNode {
  const { tools, active, size } = store.shell;
  const titles = sum(tools.map(({ title }) => title.length));
  const isRoomy = size.width >= BRAND.length + titles + 3 * tools.length + '[ q Exit ] '.length;
  const spare = size.width - titles - tools.length - '[] [Exit]'.length;
  const letters =
    spare >= 0 ? undefined : Math.floor((titles + spare - active.title.length) / (tools.length - 1));
  const tabs = tools.map((tool) => {
    const name = isRoomy ? ` ${tool.title} ` : tool.title.slice(0, letters);
    return {
      text: `${tool === active ? paint.focus(`[${tool.title}]`) : name} `,
      meaning: tool.id,
      onClick: () => store.update({ type: 'show', tool }),
    };
  });

  const left = [{ text: isRoomy ? paint.key(BRAND) : ' ' }, ...tabs];
  const pad = isRoomy ? ' ' : '';
  const key = isTyping || spare < 'q '.length ? '' : `${paint.key(keysLabelOf(exit.binding))} `;
  const button = paint.muted(`[${pad}`) + key + exit.binding.label + paint.muted(`${pad}]`);
  const room = size.width - stringWidth(left.map(({ text }) => text).join('') + button + pad) - 1;
  const { seed } = store.tabState;
  const seedLabel =
    seed !== undefined && room >= LEAST_SEED_WIDTH
      ? [{ text: paint.muted(shortened(`seed ${seed}`, room)) }]
      : [];
  return (
    <Box height={1} flexShrink={0} paddingRight={pad.length} justifyContent="space-between">
      <Links of={left} />
      <Links of={[...seedLabel, { text: button, meaning: 'exit', onClick: exit.click }]} gap={1} />
    </Box>
  );
}
