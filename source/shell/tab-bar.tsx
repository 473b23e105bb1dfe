import { Box } from 'ink';
import type { ReactNode } from 'react';
import stringWidth from 'string-width';
import { sum } from '#lib/list.ts';
import type { Tool } from '#tool.ts';
import type { Control } from '#ui/binding.ts';
import { shortened } from '#ui/cells.ts';
import { Links } from '#ui/links.tsx';
import { paint } from '#ui/theme.ts';
import type { Store } from './store.ts';

interface TabBarProps {
  readonly store: Store;
  /** The menu's control, and then the one that quits. */
  readonly buttons: readonly Control[];
}

const BRAND = ' parlor  ';
const BUTTON_LABELS = ['Menu', 'Exit'];
const LEAST_SEED_WIDTH = 6;

/** The tabs, the seed and the buttons. As the terminal narrows it drops its name and padding, then Exit, then letters. */
export function TabBar({ store, buttons }: TabBarProps): ReactNode {
  const { tools, active, size } = store.shell;
  const titles = sum(tools.map(({ title }) => title.length));
  const isRoomy = size.width >= BRAND.length + titles + 3 * tools.length + '[ Menu ] [ Exit ] '.length;
  const spare = size.width - '[Menu]'.length - tools.length - 2;
  const letters =
    spare >= titles ? undefined : Math.floor((spare - active.title.length) / (tools.length - 1));
  const label = (tool: Tool): string => {
    if (tool === active) return `${paint.focus(`[${tool.title}]`)} `;
    return isRoomy ? ` ${tool.title}  ` : `${tool.title.slice(0, letters)} `;
  };

  const pad = isRoomy ? ' ' : '';
  const faces = BUTTON_LABELS.slice(0, spare - titles > '[Exit]'.length ? 2 : 1).map(
    (text) => paint.muted(`[${pad}`) + text + paint.muted(`${pad}]`),
  );
  const start = isRoomy ? BRAND : ' '.repeat(Number(spare - titles > '[Exit] '.length));
  const used = stringWidth(start + tools.map(label).join('') + faces.join(' ') + pad);
  const { seed } = store.tabState;
  const hasSeed = seed !== undefined && size.width - used > LEAST_SEED_WIDTH;
  const tabs = tools.map((tool) => ({
    text: label(tool),
    meaning: tool.id,
    onClick: () => store.update({ type: 'show', tool }),
  }));
  const seedLabel = hasSeed ? [{ text: paint.muted(shortened(`seed ${seed}`, size.width - used - 1)) }] : [];
  const ends = faces.map((text, index) => ({ text, meaning: text, onClick: buttons[index]?.click }));
  return (
    <Box height={1} flexShrink={0} paddingRight={pad.length} justifyContent="space-between">
      <Links of={[{ text: paint.key(start) }, ...tabs]} />
      <Links of={[...seedLabel, ...ends]} gap={1} />
    </Box>
  );
}
