import { Box } from 'ink';
import type { ReactNode } from 'react';
import { sum } from '../lib/list.ts';
import { Clickable } from '../ui/clickable.tsx';
import { type Line, toned } from '../ui/line.ts';
import { Row } from '../ui/lines.tsx';
import type { Tab } from '../ui/tab.ts';
import type { Shell } from './state.ts';

interface TabBarProps {
  readonly shell: Shell;
  show(tab: Tab): void;
  exit(): void;
}

const BRAND = ' parlor  ';

/** The tabs and the Exit button. As the terminal narrows it drops its name, then its padding, then letters. */
export function TabBar({ shell: { tabs, active, size }, show, exit }: TabBarProps): ReactNode {
  const titles = sum(tabs.map(({ title }) => title.length));
  const isRoomy = size.width >= BRAND.length + titles + 3 * tabs.length + '[ Exit ] '.length;
  const spare = size.width - '[Exit]'.length - tabs.length - 2;
  const letters = spare >= titles ? undefined : Math.floor((spare - active.title.length) / (tabs.length - 1));
  const label = (tab: Tab): Line => {
    if (tab === active) return [toned('focus', `[${tab.title}]`), ' '];
    return [isRoomy ? ` ${tab.title}  ` : `${tab.title.slice(0, letters)} `];
  };
  const pad = isRoomy ? ' ' : '';
  return (
    <Box height={1} flexShrink={0} paddingRight={pad.length} paddingLeft={Number(!isRoomy && spare > titles)}>
      {isRoomy && <Row line={[toned('key', BRAND)]} />}
      {tabs.map((tab) => (
        <Clickable key={tab.model.id} onClick={() => show(tab)} lines={[label(tab)]} />
      ))}
      <Box flexGrow={1} />
      <Clickable onClick={exit} lines={[[toned('muted', `[${pad}`), 'Exit', toned('muted', `${pad}]`)]]} />
    </Box>
  );
}
