import type { ReactNode } from 'react';
import { grouped } from '#lib/format.ts';
import { BigText } from '#ui/big-text.tsx';
import { Gap } from '#ui/layout.tsx';
import { LiveText } from '#ui/live-text.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy, useRoom } from '#ui/room.ts';
import { NoticeText } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { lastRoundOf, type Match, repeatsOf } from '../model/match.ts';
import { ROUND_HEADLINES, verdictOf, winnerOf } from '../model/rules.ts';
import { roundsOf } from '../model/score.ts';
import { Duel } from './duel.tsx';
import { Explanation, ForecastRow } from './forecast.tsx';
import { useChartGrows } from './luck.tsx';
import { WINNER_COLOURS, WINNER_TONES } from './outcome.ts';
import { Scoreline, termsNote } from './score.tsx';
import type { RpslsProps } from './screen.ts';

function Verdict({ match }: { readonly match: Match }): ReactNode {
  const round = lastRoundOf(match);
  if (!round) return <LiveText text="The computer has picked. Choose yours." isCentred />;
  const winner = winnerOf(round);
  const repeats = repeatsOf(match);
  const headline = paint[WINNER_TONES[winner]](`${ROUND_HEADLINES[winner]}: `);
  const again = repeats > 1 ? paint.strong(` ×${repeats}`) : '';
  return <LiveText text={headline + verdictOf(round) + again} isCentred />;
}

/** The last round: both picks, who won and why, and the Learner's reasons. */
export function Arena({ game, screen, notice }: RpslsProps): ReactNode {
  const room = useRoom();
  const round = lastRoundOf(game);
  const winner = round && winnerOf(round);
  const isLearner = game.opponent === 'learner';
  const chartGrows = useChartGrows();
  return (
    <Panel
      title={round ? `Round ${grouped(roundsOf(game.score))}` : 'New match'}
      note={termsNote(game)}
      colour={winner && WINNER_COLOURS[winner]}
      grow={!chartGrows}
    >
      <Gap needs={isLearner ? 'huge' : 'full'} />
      <Roomy needs={isLearner ? 'full' : 'medium'}>
        <BigText
          text={winner ? ROUND_HEADLINES[winner] : 'Your move'}
          tone={winner ? WINNER_TONES[winner] : 'accent'}
          minHeight={room.huge ? 5 : 3}
        />
      </Roomy>
      <Gap needs="huge" />
      <Duel
        minHeight={chartGrows ? (isLearner ? 9 : 12) : 0}
        round={round}
        selected={screen.selected}
        isTurned={round && repeatsOf(game) % 2 === 0}
      >
        <Roomy needs="columns" otherwise={<Scoreline score={game.score} />} />
      </Duel>
      <Gap needs="huge" />
      {notice ? <NoticeText notice={notice} isCentred /> : <Verdict match={game} />}
      {isLearner && <Roomy needs="columns" otherwise={<ForecastRow match={game} />} />}
      {isLearner && <Explanation match={game} />}
    </Panel>
  );
}
