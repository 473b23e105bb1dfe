import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { grouped } from '../../lib/format.ts';
import { explanationOf, lastRoundOf, repeatsOf } from '../../models/rpsls/match.ts';
import { ROUND_HEADLINES, type Round, verdictOf, winnerOf } from '../../models/rpsls/rules.ts';
import { roundsOf } from '../../models/rpsls/score.ts';
import { BigText } from '../../ui/big-text.tsx';
import { Gap } from '../../ui/layout.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Roomy, useRoom } from '../../ui/room.ts';
import { NoticeText, Paragraph } from '../../ui/text.tsx';
import { TONES } from '../../ui/theme.ts';
import { Duel } from './duel.tsx';
import { ForecastRow } from './forecast.tsx';
import { WINNER_COLOURS, WINNER_TONES } from './outcome.ts';
import { ScoreRow, termsNote } from './score.tsx';
import type { RpslsProps } from './screen.ts';

interface VerdictProps {
  readonly round: Round | undefined;
  readonly repeats: number;
}

function Verdict({ round, repeats }: VerdictProps): ReactNode {
  if (!round) return <Paragraph isCentred>The computer has picked. Now you.</Paragraph>;
  const winner = winnerOf(round);
  return (
    <Paragraph isCentred>
      <Text {...TONES[WINNER_TONES[winner]]}>{`${ROUND_HEADLINES[winner]}: `}</Text>
      {verdictOf(round)}
      {repeats > 1 && <Text bold>{` ×${repeats}`}</Text>}
    </Paragraph>
  );
}

/** The last round: both picks, who won and why, and the Learner's reasons. */
export function Arena({ game, screen, notice }: RpslsProps): ReactNode {
  const room = useRoom();
  const round = lastRoundOf(game);
  const winner = round && winnerOf(round);
  const repeats = repeatsOf(game);
  const isLearner = game.opponent === 'learner';
  const hasLargeHeadline = room.full || (room.medium && !isLearner);
  return (
    <Panel
      title={round ? `Round ${grouped(roundsOf(game.score))}` : 'New match'}
      note={termsNote(game)}
      colour={winner && WINNER_COLOURS[winner]}
      grow={2}
    >
      <Roomy needs="columns" otherwise={<ScoreRow match={game} />} />
      <Duel round={round} selected={screen.selected} isTurned={repeats % 2 === 0 && repeats > 0} />
      <Gap needs="tall" />
      {hasLargeHeadline && (
        <BigText
          text={winner ? ROUND_HEADLINES[winner] : 'Your move'}
          tone={winner ? WINNER_TONES[winner] : 'accent'}
          minHeight={room.large ? 5 : 3}
        />
      )}
      <Gap needs="large" />
      {notice ? <NoticeText notice={notice} isCentred /> : <Verdict round={round} repeats={repeats} />}
      {isLearner && (
        <Box flexDirection="column" flexShrink={0}>
          <Roomy needs="columns" otherwise={<ForecastRow match={game} />} />
          <Paragraph tone="rival" isCentred minHeight={room.wide || !room.medium ? 2 : 4}>
            {explanationOf(game).join(' ') ||
              'The Learner studies how you play. After each round it shows what it foresaw.'}
          </Paragraph>
        </Box>
      )}
    </Panel>
  );
}
