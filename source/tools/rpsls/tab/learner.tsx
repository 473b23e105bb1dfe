import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { percent } from '#lib/format.ts';
import { clamp } from '#lib/list.ts';
import { barCell } from '#ui/bars.ts';
import { LiveText } from '#ui/live-text.tsx';
import { Panel } from '#ui/panel.tsx';
import { type Room, useRoom } from '#ui/room.ts';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { paint, type Tone } from '#ui/theme.ts';
import { lastRoundOf } from '../model/match.ts';
import { ODDS_NEEDED, type Read } from '../model/read.ts';
import { describeRead, explainMismatch, readIn } from '../model/reasons.ts';
import { GESTURE_KEYS, gestureName, gesturesOf } from '../model/rules.ts';
import type { MatchProps } from './screen.ts';

const FORECAST_COLUMNS: readonly TableColumn[] = [{}, { align: 'right' }, { fill: 5 }];
/** A full bar stands for this chance, or for the largest if that is more. Most forecasts stay under it. */
const USUAL_SCALE = 0.5;
const READ_TONES: Record<Read['level'], Tone> = { none: 'muted', hunch: 'rival', read: 'loss' };

function meterWidth({ medium, wide }: Room): number {
  if (wide) return 24;
  return medium ? 10 : 5;
}

/** A meter of how near the Learner is to reading you, which is full at a read, and its one line. */
export function ReadMeter({ match }: MatchProps): ReactNode {
  const room = useRoom();
  const read = readIn(match);
  if (!read) return null;
  const { medium, columns } = room;
  const { level, odds } = read;
  const width = meterWidth(room);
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
    <Panel title={explainMismatch(match) ?? 'Its forecast of your last pick'} grow isCentred>
      <Table columns={FORECAST_COLUMNS} rows={rows} />
    </Panel>
  );
}

/** The same forecast on one row, by the gestures' keys, where there is no room for its panel. */
export function ForecastRow({ match }: MatchProps): ReactNode {
  const { medium, columns } = useRoom();
  const forecast = match.reveal?.forecast;
  if (!forecast) return <LiveText text="" />;
  const played = lastRoundOf(match)?.player;
  const chances = gesturesOf(match.variant).map((gesture) => {
    const text = `${GESTURE_KEYS[gesture]} ${percent(forecast[gesture] ?? 0, 1)}`;
    return gesture === played ? paint.key(text) : text;
  });
  const figures = `${paint.muted('Forecast')} ${chances.join(' ')}`;
  const mismatch = explainMismatch(match);
  if (!mismatch) return <LiveText text={figures} />;
  // The smallest terminal has one row for this, and the figures alone would mislead.
  const hasRoomForBoth = medium || columns;
  return <LiveText text={hasRoomForBoth ? `${figures}. ${mismatch}.` : `${mismatch}.`} />;
}
