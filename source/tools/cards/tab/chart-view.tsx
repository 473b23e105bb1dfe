import { Box, Text } from 'ink';
import { Fragment, memo, type ReactNode } from 'react';
import { capitalize } from '#lib/text.ts';
import { Buttons } from '#ui/buttons.tsx';
import { Column, Columns, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy, useRoom } from '#ui/room.ts';
import { ScrollView } from '#ui/scroll-view.tsx';
import { Paragraph } from '#ui/text.tsx';
import { paint, TONES } from '#ui/theme.ts';
import { type TaskStatus, useTask } from '#ui/use-task.ts';
import { without } from '../model/playing-cards/card.ts';
import type { Game } from '../model/poker/games.ts';
import { gameName, tableKey } from '../model/poker/pays.ts';
import { type Chart, type ChartRule, partHeading } from '../model/poker/strategy/chart.ts';
import { deriveChart } from '../model/poker/strategy/derive.ts';
import { chartWorthText, printCommand, workingText } from '../model/poker/wording.ts';
import { Doubt } from './doubt.tsx';
import { pokerBindings } from './poker-bindings.ts';
import type { CardsProps } from './screen.ts';
import { colouredCards } from './suits.ts';

/** Five cards of which four are tens, and the brackets. */
const EXAMPLE_WIDTH = 20;

function exampleText({ example, hold }: ChartRule): string {
  const kept = hold.length > 0 ? [paint.strong(`[${colouredCards(hold)}]`)] : [];
  return [...kept, colouredCards(without(example, hold))].join(' ').trimEnd();
}

function Rule({ rule, place }: { readonly rule: ChartRule; readonly place: number }): ReactNode {
  const { medium, columns } = useRoom();
  const isBeside = medium || columns;
  return (
    <Box flexShrink={0} columnGap={2}>
      <Text {...TONES.muted}>{`${place + 1}`.padStart(2)}</Text>
      <Box flexGrow={1} flexBasis={0} flexDirection={isBeside ? 'row' : 'column-reverse'} columnGap={1}>
        <Box width={EXAMPLE_WIDTH} flexShrink={0}>
          <Text>{exampleText(rule)}</Text>
        </Box>
        <Box flexDirection="column" flexGrow={1} flexBasis={isBeside ? 0 : undefined}>
          <Paragraph>{capitalize(rule.shortName)}</Paragraph>
        </Box>
      </Box>
    </Box>
  );
}

const Rules = memo(
  ({ chart }: { readonly chart: Chart }): ReactNode =>
    chart.rules.map((rule, place) => {
      const heading = partHeading(chart, place);
      return (
        <Fragment key={place}>
          {heading && <Paragraph tone="key">{heading}</Paragraph>}
          <Rule rule={rule} place={place} />
        </Fragment>
      );
    }),
);

/** A pay table's strategy chart, worked out between keys. */
export function useChart(game: Game): TaskStatus<Chart> {
  return useTask(`chart of ${tableKey(game)}`, () => deriveChart(game));
}

/** The strategy chart of the pay table: its rules in order, each with an example, and how to read them. */
export function ChartView({ game: { game } }: CardsProps): ReactNode {
  const { result: chart, progress } = useChart(game);
  const { large } = useRoom();
  const title = `Strategy · ${gameName(game)}`;
  const { printChart, pays, closePage } = pokerBindings;
  const footer = (
    <>
      <Roomy needs="medium">
        <Paragraph tone="muted" isCentred>{`To print it, run: ${printCommand(game)}`}</Paragraph>
      </Roomy>
      <Buttons of={[printChart, pays, closePage]} isCentred />
    </>
  );
  return (
    <Page footer={footer}>
      <Doubt gameReturn={chart?.perfectReturn} />
      {chart ? (
        <Columns needs="large">
          <Column>
            <Panel title={title} note="[cards to keep]" grow>
              <ScrollView>
                {!large && (
                  <Paragraph>{`${chartWorthText(chart)} ${paint.muted('Keep the cards of the first rule that fits.')}`}</Paragraph>
                )}
                <Rules chart={chart} />
                {!large && <Paragraph>{['', ...chart.notes].join('\n')}</Paragraph>}
              </ScrollView>
            </Panel>
          </Column>
          <Roomy needs="large">
            <Column width={44}>
              <Panel title="How to read it" grow>
                <Paragraph>{[chartWorthText(chart), ...chart.notes].join('\n\n')}</Paragraph>
              </Panel>
            </Column>
          </Roomy>
        </Columns>
      ) : (
        <Panel title={title} isCentred grow>
          <Paragraph isCentred>{workingText(progress)}</Paragraph>
        </Panel>
      )}
    </Page>
  );
}
