import { Text } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { Buttons } from '#ui/buttons.tsx';
import { Gap, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy } from '#ui/room.ts';
import { Paragraph } from '#ui/text.tsx';
import { lastRoundOf, type Side } from '../model/match.ts';
import { resultOf, shareLineOf } from '../model/result.ts';
import { bindings } from './bindings.ts';
import { Duel } from './duel.tsx';
import { LuckPanel, useChartGrows } from './luck.tsx';
import { WINNER_COLOURS, WINNER_TONES } from './outcome.ts';
import { ResultStrip } from './rounds.tsx';
import { Scoreline, termsNote } from './score.tsx';
import type { RpslsProps } from './screen.ts';

/** The end of a match. Its buttons are well above where the gestures were, so that one click too many misses them. */
export function ResultCard({
  game,
  seed,
  notice,
  winner,
}: RpslsProps & { readonly winner: Side }): ReactNode {
  const { headline, story, luck, habit } = useMemo(() => resultOf(game, winner), [game, winner]);
  const chartGrows = useChartGrows();
  const tone = WINNER_TONES[winner];
  const footer = (
    <>
      {notice ? (
        <Paragraph tone="accent" isCentred>
          {notice.text}
        </Paragraph>
      ) : (
        <Roomy needs="medium">
          <Paragraph tone="muted" isCentred>
            A line to pass on:
          </Paragraph>
        </Roomy>
      )}
      <Paragraph isCentred>{shareLineOf(game, seed)}</Paragraph>
    </>
  );
  return (
    <Page footer={footer}>
      <Panel title="Result" note={termsNote(game)} colour={WINNER_COLOURS[winner]} grow={!chartGrows}>
        <Duel round={lastRoundOf(game)} minHeight={chartGrows ? 9 : 0}>
          <Scoreline score={game.score} tone={tone} />
        </Duel>
        <Gap />
        <Paragraph tone={tone} isCentred>
          {headline}
        </Paragraph>
        <Buttons of={[bindings.rematch, bindings.opponent, bindings.luck]} isCentred />
        <Gap />
        <ResultStrip match={game} />
        <Paragraph isCentred>{story}</Paragraph>
        {habit && (
          <Paragraph isCentred>
            <Text bold>Costliest habit.</Text> {habit}
          </Paragraph>
        )}
        <Roomy needs="tall" otherwise={<Paragraph isCentred>{luck}</Paragraph>} />
      </Panel>
      <LuckPanel match={game} />
    </Page>
  );
}
