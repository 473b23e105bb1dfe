import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Buttons } from '#ui/buttons.tsx';
import { Column, Columns, Gap, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy, useRoom } from '#ui/room.ts';
import { Paragraph } from '#ui/text.tsx';
import { canTellLuck } from '../model/luck.ts';
import { listSuspects, MYSTERY_RULE } from '../model/mystery.ts';
import { OPPONENT_SENTENCES } from '../model/opponent.ts';
import { type MatchResult, resultOf } from '../model/result.ts';
import { gesturesOf } from '../model/rules.ts';
import { roundsOf } from '../model/score.ts';
import { bindings } from './bindings.ts';
import { ForecastPanel, ForecastRow, ReadMeter } from './learner.tsx';
import { WINNER_COLOURS } from './outcome.ts';
import { LeadChart, RoundsPanel, RoundsStrip, RoundsTable } from './rounds.tsx';
import { RulesPanel } from './rules.tsx';
import { ScorePanel } from './score.tsx';
import type { MatchProps, RpslsProps } from './screen.ts';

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

/** What there is to know about the opponent: its forecast, its possible habits, or who else can be played. */
function OpponentPanel({ match }: MatchProps): ReactNode {
  if (match.opponent === 'learner') return <ForecastPanel match={match} />;
  return match.mystery ? (
    <Panel title="Its habit is one of these" grow>
      <Paragraph>{listSuspects(match.variant)}</Paragraph>
    </Panel>
  ) : (
    <Panel title="Opponents" grow isCentred>
      <Paragraph>{OPPONENT_SENTENCES.join('\n')}</Paragraph>
    </Panel>
  );
}

/** What stands under the score where panels fit side by side. A tall terminal has room for more of them. */
function Panels({ match, grow }: MatchProps & { readonly grow: boolean }): ReactNode {
  const { tall, large } = useRoom();
  const { opponent, mystery, rounds, score, variant } = match;
  const isListBeside = large || mystery !== undefined || (opponent === 'random' && rounds !== '' && !tall);
  return (
    <>
      <Columns grow={grow && isListBeside}>
        <Column width={35} wideWidth={large ? 49 : 64}>
          <RulesPanel variant={variant} grow={!large} />
          {large && <OpponentPanel match={match} />}
        </Column>
        <Column>{isListBeside ? <RoundsPanel match={match} /> : <OpponentPanel match={match} />}</Column>
        {large && !mystery && canTellLuck(score) && (
          <Column share={1.4}>
            <Panel title="Luck or skill?" grow>
              <LeadChart match={match} />
            </Panel>
          </Column>
        )}
      </Columns>
      {tall && !isListBeside && <RoundsPanel match={match} />}
    </>
  );
}

/** The same in a small terminal, a few rows each. */
function Rows({ match }: MatchProps): ReactNode {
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
        <RulesPanel variant={match.variant} />
      </Roomy>
      <Roomy needs="tall">
        <RoundsPanel match={match} />
      </Roomy>
    </>
  );
}

/** The end of a match. Its buttons are well above where the gestures were, so that one click too many misses them. */
function Result({ match, winner, headline, why, luck }: MatchProps & MatchResult): ReactNode {
  const { medium, columns, tall } = useRoom();
  return (
    <Panel title={headline} colour={WINNER_COLOURS[winner]} grow={tall}>
      <Gap needs="tall" />
      <Paragraph isCentred>{why}</Paragraph>
      <Gap />
      {medium && <Buttons of={[bindings.rematch, bindings.learner, bindings.mystery]} isCentred />}
      <Gap />
      {medium && !tall && <RoundsStrip match={match} />}
      {!tall && luck && (
        <Paragraph tone="muted" isCentred>
          {luck}
        </Paragraph>
      )}
      {tall && luck && <LeadChart match={match} />}
      {tall && !luck && (
        <Box flexDirection="column" flexGrow={1} alignSelf="center" width={columns ? 58 : '100%'}>
          <RoundsTable match={match} />
        </Box>
      )}
    </Panel>
  );
}

/** The RPSLS tab: the score, and under it the match in play or the result of one that is over. */
export function RpslsView(props: RpslsProps): ReactNode {
  const { game } = props;
  const { medium, columns, tall, large, huge } = useRoom();
  const result = resultOf(game);
  const hasPanels = medium && columns;
  // Spare rows go to the pictures, unless those are as large as they get or a list needs the rows more.
  const hasClues = hasPanels && game.opponent === 'mystery' && game.rounds !== '';
  const isBelowGrowing = result ? tall : large ? huge : tall || hasClues;
  return (
    <Page footer={!result && <Controls {...props} />}>
      <ScorePanel match={game} grow={!isBelowGrowing} />
      {result ? (
        <Result match={game} {...result} />
      ) : (
        <>
          <ReadMeter match={game} />
          {hasPanels ? <Panels match={game} grow={isBelowGrowing} /> : <Rows match={game} />}
        </>
      )}
    </Page>
  );
}
