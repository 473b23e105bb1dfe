import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { percent } from '../../lib/format.ts';
import { describePredictions, lastRoundOf, type Match } from '../../models/rpsls/match.ts';
import { gestureName, gesturesOf } from '../../models/rpsls/rules.ts';
import { barCell } from '../../ui/bars.ts';
import { Panel } from '../../ui/panel.tsx';
import { Roomy } from '../../ui/room.ts';
import { Table } from '../../ui/table.tsx';
import type { TableColumn } from '../../ui/table-layout.ts';
import { Paragraph } from '../../ui/text.tsx';
import { paint } from '../../ui/theme.ts';

interface Props {
  readonly match: Match;
}

const COLUMNS: readonly TableColumn[] = [{}, { align: 'right' }, { fill: 5 }];
const RISING_BARS = '▁▂▃▄▅▆▇█';

/** The chance that the Learner gave each gesture in the last round, with the one that you played marked. */
function chancesOf(match: Match): { name: string; chance: number | undefined; wasPlayed: boolean }[] {
  const forecast = match.reveal?.forecast;
  const played = forecast && lastRoundOf(match)?.player;
  return gesturesOf(match.variant).map((gesture) => ({
    name: gestureName(gesture),
    chance: forecast?.[gesture],
    wasPlayed: gesture === played,
  }));
}

/** The Learner's last forecast as bars, and how its predictions have fared. */
export function ForecastPanel({ match, grow }: Props & { readonly grow: boolean }): ReactNode {
  const rows = chancesOf(match).map(({ name, chance, wasPlayed }) => [
    wasPlayed ? paint.key(`> ${name}`) : `  ${name}`,
    (chance === undefined ? '–' : percent(chance, 1)).padStart('100%'.length),
    barCell(chance ?? 0, wasPlayed ? 'accent' : 'rival'),
  ]);
  return (
    <Panel title="Its forecast of you" grow={grow}>
      <Table columns={COLUMNS} rows={rows} widestGap={1} />
      <Roomy>
        <Paragraph tone="muted">
          {describePredictions(match) ?? 'It claims a read only when it beats chance.'}
        </Paragraph>
      </Roomy>
    </Panel>
  );
}

/** The same forecast as small upright bars, where there is no room for its panel. */
export function ForecastRow({ match }: Props): ReactNode {
  return (
    <Box flexShrink={0} flexWrap="wrap" justifyContent="center" columnGap={1}>
      {chancesOf(match).map(({ name, chance, wasPlayed }) => {
        if (chance === undefined) return null;
        const bar = RISING_BARS.charAt(Math.round(chance * (RISING_BARS.length - 1)));
        return (
          <Text
            key={name}
          >{`${paint.rival(bar)}${paint[wasPlayed ? 'key' : 'plain'](`${name} ${percent(chance, 1)}`)}`}</Text>
        );
      })}
    </Box>
  );
}
