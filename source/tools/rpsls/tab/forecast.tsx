import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { percent } from '#lib/format.ts';
import { barCell } from '#ui/bars.ts';
import { Gap } from '#ui/layout.tsx';
import { LiveText } from '#ui/live-text.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy, useRoom } from '#ui/room.ts';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { paint, TONES } from '#ui/theme.ts';
import { describePredictions, explanationOf, lastRoundOf, type Match } from '../model/match.ts';
import { gestureName, gesturesOf } from '../model/rules.ts';

interface Props {
  readonly match: Match;
}

/** What the Learner made of one gesture before the last round. */
interface Forecasted {
  readonly name: string;
  readonly figure: string;
  /** The length of its bar, from 0 to 1. */
  readonly length: number;
  readonly wasPlayed: boolean;
}

const COLUMNS: readonly TableColumn[] = [{}, { align: 'right' }, { fill: 5 }];
const RISING_BARS = '▁▂▃▄▅▆▇█';
/** A full bar stands for this chance, or for the largest if that is more. Most forecasts stay under it. */
const USUAL_SCALE = 0.5;

function forecastOf(match: Match): Forecasted[] {
  const forecast = match.reveal?.forecast;
  const played = forecast && lastRoundOf(match)?.player;
  const scale = Math.max(USUAL_SCALE, ...Object.values(forecast ?? {}));
  return gesturesOf(match.variant).map((gesture) => ({
    name: gestureName(gesture),
    figure: forecast ? percent(forecast[gesture] ?? 0, 1) : '–',
    length: (forecast?.[gesture] ?? 0) / scale,
    wasPlayed: gesture === played,
  }));
}

/** The Learner's last forecast as bars, with the gesture that you played marked, and how its predictions have fared. */
export function ForecastPanel({ match, grow }: Props & { readonly grow: boolean }): ReactNode {
  const rows = forecastOf(match).map(({ name, figure, length, wasPlayed }) => [
    wasPlayed ? paint.key(`>${name}`) : ` ${name}`,
    figure.padStart('20%'.length),
    barCell(length, wasPlayed ? 'accent' : 'rival'),
  ]);
  return (
    <Panel title="Its forecast of you" grow={grow}>
      <Table columns={COLUMNS} rows={rows} />
      <Gap />
      <Roomy>
        <LiveText
          text={describePredictions(match) ?? 'It claims a read only when it is beating chance.'}
          tone="muted"
          minHeight={2}
        />
      </Roomy>
    </Panel>
  );
}

/** The same forecast as small upright bars, where there is no room for its panel. */
export function ForecastRow({ match }: Props): ReactNode {
  const { medium } = useRoom();
  return (
    <Box flexShrink={0} flexWrap="wrap" justifyContent="center" columnGap={1} minHeight={2}>
      {match.reveal && (
        <Box flexBasis={medium ? '100%' : undefined} justifyContent="center">
          <Text {...TONES.muted}>{medium ? 'Its forecast of you' : 'Forecast'}</Text>
        </Box>
      )}
      {match.reveal &&
        forecastOf(match).map(({ name, figure, length, wasPlayed }) => {
          const bar = RISING_BARS.charAt(Math.round(length * (RISING_BARS.length - 1)));
          return (
            <Text key={name}>
              {paint.rival(bar) + paint[wasPlayed ? 'key' : 'plain'](`${name} ${figure}`)}
            </Text>
          );
        })}
    </Box>
  );
}

/** What the Learner expected, and why it picked as it did. It keeps its rows, so that the pictures keep their size. */
export function Explanation({ match }: Props): ReactNode {
  const { huge, wide, medium, columns } = useRoom();
  const isCramped = !medium && !columns;
  const sentences = explanationOf(match).slice(0, isCramped ? 1 : undefined);
  return (
    <LiveText
      text={
        sentences.join(' ') || 'The Learner studies how you play, and shows its forecast after each round.'
      }
      tone={match.reveal?.opened.decision?.hasRead ? 'rival' : 'muted'}
      isCentred
      minHeight={huge || isCramped ? 2 : wide || !medium ? 3 : 4}
    />
  );
}
