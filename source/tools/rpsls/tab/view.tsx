import { type ReactNode, useMemo } from 'react';
import { Buttons } from '#ui/buttons.tsx';
import { Column, Columns, Gap, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy, useRoom } from '#ui/room.ts';
import { Paragraph } from '#ui/text.tsx';
import { canTellLuck } from '../model/luck.ts';
import { type Match, matchWinnerOf, type Side } from '../model/match.ts';
import { listSuspects, MYSTERY_RULE } from '../model/mystery.ts';
import { resultOf } from '../model/result.ts';
import { gesturesOf } from '../model/rules.ts';
import { roundsOf } from '../model/score.ts';
import { bindings } from './bindings.ts';
import { ForecastPanel, ForecastRow, ReadMeter } from './learner.tsx';
import { LeadChart } from './luck.tsx';
import { WINNER_COLOURS } from './outcome.ts';
import { RoundsPanel, RoundsStrip } from './rounds.tsx';
import { RulesTable } from './rules.tsx';
import { ScorePanel } from './score.tsx';
import type { RpslsProps } from './screen.ts';

interface Props {
  readonly match: Match;
}

/** Undo keeps a button for this many rounds, which is long enough to notice a stray key. */
const ROUNDS_WITH_UNDO = 5;

function Controls({ game: { opponent, setAside, score, variant }, screen }: RpslsProps): ReactNode {
  const { columns, medium } = useRoom();
  const offers = [
    ...(opponent === 'random' ? [bindings.learner, bindings.mystery] : []),
    ...(setAside.undo.length > 0 && roundsOf(score) < ROUNDS_WITH_UNDO ? [bindings.undo] : []),
    ...(setAside.redo.length > 0 ? [bindings.redo] : []),
  ];
  const gestures = gesturesOf(variant).map((gesture) => bindings[gesture]);
  return (
    <>
      <Buttons of={gestures} selected={bindings[screen.selected]} isCentred />
      <Gap needs="huge" />
      {(medium || opponent === 'random') && <Buttons of={columns ? offers : offers.slice(-2)} isCentred />}
    </>
  );
}

/** What stands under the score where panels fit side by side. A tall terminal has room for more of them. */
function Panels({ match }: Props): ReactNode {
  const { tall, wide } = useRoom();
  const { opponent } = match;
  const hasMore = tall && opponent !== 'random';
  return (
    <Columns grow={tall || opponent === 'mystery'}>
      <Column width={35} wideWidth={tall ? 48 : 64}>
        <Panel title="Rules" grow={!hasMore} isCentred>
          <RulesTable variant={match.variant} />
        </Panel>
        {hasMore && opponent === 'learner' && <ForecastPanel match={match} />}
        {hasMore && opponent === 'mystery' && (
          <Panel title="Its habit is one of these" grow>
            <Paragraph>{listSuspects(match.variant)}</Paragraph>
          </Panel>
        )}
      </Column>
      <Column>
        {opponent === 'learner' && !tall ? <ForecastPanel match={match} /> : <RoundsPanel match={match} />}
      </Column>
      {tall && wide && opponent !== 'mystery' && canTellLuck(match.score) && (
        <Column share={1.4}>
          <Panel title="Luck or skill?" grow>
            <LeadChart match={match} />
          </Panel>
        </Column>
      )}
    </Columns>
  );
}

/** The same in a small terminal, a few rows each. */
function Rows({ match }: Props): ReactNode {
  const { opponent, rounds } = match;
  return (
    <>
      {opponent === 'learner' && <ForecastRow match={match} />}
      {opponent === 'mystery' &&
        (rounds ? (
          <RoundsStrip match={match} />
        ) : (
          <Paragraph tone="accent" isCentred minHeight={3}>
            {MYSTERY_RULE}
          </Paragraph>
        ))}
      <Roomy needs="medium">
        <Panel title="Rules">
          <RulesTable variant={match.variant} />
        </Panel>
      </Roomy>
      <Roomy needs="tall">
        <RoundsPanel match={match} />
      </Roomy>
    </>
  );
}

/** The end of a match. Its buttons are well above where the gestures were, so that one click too many misses them. */
function Result({ match, winner }: Props & { readonly winner: Side }): ReactNode {
  const { medium, tall } = useRoom();
  const { headline, why, luck } = useMemo(() => resultOf(match, winner), [match, winner]);
  const hasChart = tall && luck !== undefined;
  return (
    <Panel title={headline} colour={WINNER_COLOURS[winner]} grow={hasChart}>
      <Gap needs="tall" />
      <Paragraph isCentred>{why}</Paragraph>
      <Gap />
      {medium && <Buttons of={[bindings.rematch, bindings.learner, bindings.mystery]} isCentred />}
      <Gap />
      {medium && <RoundsStrip match={match} />}
      {luck && !tall && (
        <Paragraph tone="muted" isCentred>
          {luck}
        </Paragraph>
      )}
      {hasChart && <LeadChart match={match} />}
    </Panel>
  );
}

/** The RPSLS tab: the score, and under it the match in play or the result of one that is over. */
export function RpslsView(props: RpslsProps): ReactNode {
  const { game } = props;
  const { medium, columns, tall } = useRoom();
  const winner = matchWinnerOf(game);
  const hasPanels = medium && columns;
  // Spare rows go to the pictures, unless a list or a chart can use them.
  const isBelowGrowing = winner
    ? tall && canTellLuck(game.score)
    : tall || (hasPanels && game.opponent === 'mystery');
  return (
    <Page footer={!winner && <Controls {...props} />}>
      <ScorePanel match={game} grow={!isBelowGrowing} />
      {winner ? (
        <Result match={game} winner={winner} />
      ) : (
        <>
          <ReadMeter match={game} />
          {hasPanels ? <Panels match={game} /> : <Rows match={game} />}
        </>
      )}
    </Page>
  );
}
