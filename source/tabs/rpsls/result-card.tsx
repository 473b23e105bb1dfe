import { Box, Text } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { lastRoundOf, type Side } from '../../models/rpsls/match.ts';
import { resultOf, shareLineOf } from '../../models/rpsls/result.ts';
import { scoreText } from '../../models/rpsls/score.ts';
import { BigText } from '../../ui/big-text.tsx';
import { Buttons } from '../../ui/buttons.tsx';
import { Gap, Page } from '../../ui/layout.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Roomy } from '../../ui/room.ts';
import { NoticeText, Paragraph } from '../../ui/text.tsx';
import { bindings } from './bindings.ts';
import { Duel } from './duel.tsx';
import { WINNER_COLOURS, WINNER_TONES } from './outcome.ts';
import { LeadChart, ResultStrip } from './run.tsx';
import { termsNote } from './score.tsx';
import type { RpslsProps } from './screen.ts';

/** The end of a match. Its buttons are well above where the gestures were, so that one click too many misses them. */
export function ResultCard({
  game,
  seed,
  notice,
  winner,
}: RpslsProps & { readonly winner: Side }): ReactNode {
  const { headline, story, luck, habit } = useMemo(() => resultOf(game, winner), [game, winner]);
  const tone = WINNER_TONES[winner];
  const footer = (
    <>
      {notice ? (
        <NoticeText notice={notice} isCentred />
      ) : (
        <Paragraph tone="muted" isCentred>
          To pass on:
        </Paragraph>
      )}
      <Paragraph isCentred>{shareLineOf(game, seed)}</Paragraph>
    </>
  );
  return (
    <Page footer={footer}>
      <Panel title="Result" note={termsNote(game)} colour={WINNER_COLOURS[winner]} grow={2}>
        <Duel round={lastRoundOf(game)}>
          <Roomy needs="medium">
            <Box flexDirection="column" flexGrow={1.4} flexBasis={0}>
              <BigText text={scoreText(game.score)} tone={tone} minHeight={1} grow />
            </Box>
          </Roomy>
        </Duel>
        <Gap />
        <Paragraph tone={tone} isCentred>{`${headline} ${scoreText(game.score)}`}</Paragraph>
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
      <Roomy needs="tall">
        <Panel title="Luck or skill?" grow>
          <LeadChart match={game} />
        </Panel>
      </Roomy>
    </Page>
  );
}
