import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { percent } from '#lib/format.ts';
import { clamp } from '#lib/list.ts';
import { barCell } from '#ui/bars.ts';
import { LiveText } from '#ui/live-text.tsx';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { paint, type Tone } from '#ui/theme.ts';
import { describeRead, lastRoundOf } from '../model/match.ts';
import { ODDS_NEEDED, type Read, readOf } from '../model/read.ts';
import { GESTURE_KEYS, gestureName, gesturesOf } from '../model/rules.ts';
import type { MatchProps } from './screen.ts';

const FORECAST_COLUMNS: readonly TableColumn[] = [{}, { align: 'right' }, { fill: 5 }];
/** A full bar stands for this chance, or for the largest if that is more. Most forecasts stay under it. */
const USUAL_SCALE = 0.5;
const READ_TONES: Record<Read['level'], Tone> = { none: 'muted', hunch: 'rival', read: 'loss' };

/** A meter of how near the Learner is to reading you, which is full at a read, and its one line. */
export function ReadMeter({ match }: MatchProps): ReactNode {
  const { medium, columns, wide } = useRoom();
  if (!match.purses) return null;
  const { level, odds } = readOf(match.purses, match.variant);
  const width = wide ? 24 : medium ? 10 : 5;
  const filled = Math.floor(width * clamp(Math.log(odds) / Math.log(ODDS_NEEDED.read), 0, 1));
  const meter = paint[READ_TONES[level]]('█'.repeat(filled)) + paint.muted('·'.repeat(width - filled));
  return (
    <Box flexShrink={0} columnGap={1} paddingX={columns ? 2 : 0}>
      <Box flexShrink={0}>
        <Text>{`${medium ? 'Read ' : ''}[${meter}]`}</Text>
      </Box>
      <Box flexDirection="column" flexGrow={1} flexBasis={0}>
        <LiveText text={describeRead(match)} tone={READ_TONES[level]} minHeight={columns ? 1 : 2} />
      </Box>
    </Box>
  );
}

/** The Learner's forecast for the last round as bars, with the gesture that you played marked. */
export function ForecastPanel({ match }: MatchProps): ReactNode {
  const forecast = match.reveal?.forecast;
  const played = forecast && lastRoundOf(match)?.player;
  const scale = Math.max(USUAL_SCALE, ...Object.values(forecast ?? {}));
  const rows = gesturesOf(match.variant).map((gesture) => [
    gesture === played ? paint.key(`>${gestureName(gesture)}`) : ` ${gestureName(gesture)}`,
    (forecast ? percent(forecast[gesture] ?? 0, 1) : '–').padStart('20%'.length),
    barCell((forecast?.[gesture] ?? 0) / scale, gesture === played ? 'accent' : 'rival'),
  ]);
  return (
    <Panel title="Its forecast of your last pick" grow isCentred>
      <Table columns={FORECAST_COLUMNS} rows={rows} />
    </Panel>
  );
}

/** The same forecast on one row, by the gestures' keys, where there is no room for its panel. */
export function ForecastRow({ match }: MatchProps): ReactNode {
  const forecast = match.reveal?.forecast;
  const played = lastRoundOf(match)?.player;
  const chances = gesturesOf(match.variant).map((gesture) =>
    paint[gesture === played ? 'key' : 'plain'](
      `${GESTURE_KEYS[gesture]} ${percent(forecast?.[gesture] ?? 0, 1)}`,
    ),
  );
  return <LiveText text={forecast ? `${paint.muted('Expected')} ${chances.join(' ')}` : ''} />;
}
