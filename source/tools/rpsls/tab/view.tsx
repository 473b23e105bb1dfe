import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Buttons } from '#ui/buttons.tsx';
import { Column, Columns, Gap, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { type Room, Roomy, useRoom } from '#ui/room.ts';
import { Paragraph } from '#ui/text.tsx';
import { canTellLuck } from '../model/luck.ts';
import { type Match, matchWinnerOf } from '../model/match.ts';
import { MYSTERY_RULE } from '../model/mystery.ts';
import { OPPONENT_SENTENCES } from '../model/opponent.ts';
import { type MatchResult, resultOf } from '../model/result.ts';
import { gesturesOf } from '../model/rules.ts';
import { roundsOf } from '../model/score.ts';
import { bindings } from './bindings.ts';
import { Clues, CluesPanel } from './clues.tsx';
import { ForecastPanel, ForecastRow, ReadMeter } from './learner.tsx';
import { WINNER_COLOURS } from './outcome.ts';
import { LeadChart, RoundsPanel, RoundsStrip, RoundsTable } from './rounds.tsx';
import { RulesPanel } from './rules.tsx';
import { ScorePanel } from './score.tsx';
import type { MatchProps, RpslsProps } from './screen.ts';

/** Undo keeps a button for this many rounds, which is long enough to notice a stray key. */
const ROUNDS_WITH_UNDO = 5;
const REVIEW_WIDTH = 64;

function Controls({ game: { opponent, setAside, score, variant }, screen }: RpslsProps): ReactNode {
  const { columns, medium } = useRoom();
  const mayWantUndo = setAside.undo.length > 0 && roundsOf(score) < ROUNDS_WITH_UNDO;
  const hasRoomForOffers = medium || opponent === 'random';
  const offers = [
    ...(opponent === 'random' ? [bindings.learner, bindings.mystery] : []),
    ...(mayWantUndo ? [bindings.undo] : []),
    ...(setAside.redo.length > 0 ? [bindings.redo] : []),
  ];
  const gestures = gesturesOf(variant).map((gesture) => bindings[gesture]);
  return (
    <>
      <Buttons of={gestures} selected={bindings[screen.selected]} isCentred />
      <Gap needs="huge" />
      {hasRoomForOffers && <Buttons of={columns ? offers : offers.slice(-2)} isCentred />}
    </>
  );
}

/** What there is to know about the opponent: the Learner's forecast, or who else can be played. */
function OpponentPanel({ match }: MatchProps): ReactNode {
  if (match.opponent === 'learner') return <ForecastPanel match={match} />;
  return (
    <Panel title="Opponents" grow isCentred>
      <Paragraph>{OPPONENT_SENTENCES.join('\n')}</Paragraph>
    </Panel>
  );
}

/** What stands under the score where panels fit side by side. A tall terminal has room for more of them. */
function Panels({ match, grow }: MatchProps & { readonly grow: boolean }): ReactNode {
  const { tall, large } = useRoom();
  const { opponent, rounds, score, variant } = match;
  const isPlayingRandom = opponent === 'random' && rounds !== '';
  // Once play against Random has begun, the rounds matter more than the list of opponents.
  const isListBeside = large || (isPlayingRandom && !tall);
  return (
    <>
      <Columns grow={grow && isListBeside}>
        <Column width={35} wideWidth={large ? 49 : 64}>
          <RulesPanel variant={variant} grow={!large} />
          {large && <OpponentPanel match={match} />}
        </Column>
        <Column>{isListBeside ? <RoundsPanel match={match} /> : <OpponentPanel match={match} />}</Column>
        {large && canTellLuck(score) && (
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

/** Mystery's rule, which stands where the rounds will be until the first is played. */
function MysteryRule({ rows }: { readonly rows: number }): ReactNode {
  return (
    <Paragraph tone="accent" isCentred minHeight={rows}>
      {MYSTERY_RULE}
    </Paragraph>
  );
}

/** The panels against Mystery: the rules and the rounds, beside the clues. */
function MysteryPanels({ match, grow }: MatchProps & { readonly grow: boolean }): ReactNode {
  const { tall } = useRoom();
  return (
    <Columns grow={grow}>
      <Column width={35} wideWidth={64}>
        <RulesPanel variant={match.variant} />
        {tall ? (
          <RoundsPanel match={match} />
        ) : (
          <Panel title="So far" grow isCentred>
            {match.rounds ? <RoundsStrip match={match} rows={2} /> : <MysteryRule rows={2} />}
          </Panel>
        )}
      </Column>
      <Column>
        <CluesPanel match={match} shows={tall ? 'picks' : 'habits'} grow />
      </Column>
    </Columns>
  );
}

/** The clues in a narrow terminal: all of them if it is tall, and otherwise those that fit best. */
function NarrowClues({ match }: MatchProps): ReactNode {
  const { medium, tall } = useRoom();
  if (tall) return <CluesPanel match={match} shows="habits" />;
  // Most habits need two rounds to show.
  if (roundsOf(match.score) < 2) return <MysteryRule rows={medium ? 4 : 3} />;
  return medium ? <CluesPanel match={match} shows="best" /> : <Clues match={match} shows="best" />;
}

/** What stands under the score in a terminal that is too small for panels side by side. */
function Rows({ match }: MatchProps): ReactNode {
  const { tall } = useRoom();
  return (
    <>
      {match.opponent === 'learner' && <ForecastRow match={match} />}
      {match.opponent === 'mystery' && <NarrowClues match={match} />}
      <Roomy needs="medium">
        <RulesPanel variant={match.variant} />
      </Roomy>
      {tall && <RoundsPanel match={match} />}
    </>
  );
}

/** A match that is still being played, under its score. */
function InPlay({ match, grow }: MatchProps & { readonly grow: boolean }): ReactNode {
  const { medium, columns } = useRoom();
  if (!(medium && columns)) return <Rows match={match} />;
  return match.mystery ? <MysteryPanels match={match} grow={grow} /> : <Panels match={match} grow={grow} />;
}

/** How a finished match went, in as much detail as fits: Mystery's clues, the chart of the lead, or the rounds. */
function Review({ match, luck }: MatchProps & Pick<MatchResult, 'luck'>): ReactNode {
  const { medium, columns, tall } = useRoom();
  if (tall && luck && !match.mystery) return <LeadChart match={match} />;
  const roundsView = tall ? <RoundsTable match={match} /> : <RoundsStrip match={match} />;
  return (
    <>
      {(medium || tall) && (
        <Box
          flexDirection="column"
          flexGrow={Number(tall)}
          flexShrink={0}
          alignSelf="center"
          width={columns ? REVIEW_WIDTH : '100%'}
        >
          {match.mystery ? <Clues match={match} shows={tall ? 'picks' : 'best'} /> : roundsView}
        </Box>
      )}
      {luck && (
        <Paragraph tone="muted" isCentred>
          {luck}
        </Paragraph>
      )}
    </>
  );
}

/** The end of a match. Its buttons are well above where the gestures were, so that one click too many misses them. */
function Result({ match, winner, headline, why, luck }: MatchProps & MatchResult): ReactNode {
  const { medium, tall } = useRoom();
  return (
    <Panel title={headline} colour={WINNER_COLOURS[winner]} grow={tall}>
      <Gap needs="tall" />
      <Paragraph isCentred>{why}</Paragraph>
      <Gap />
      {medium && <Buttons of={[bindings.rematch, bindings.learner, bindings.mystery]} isCentred />}
      <Gap />
      <Review match={match} luck={luck} />
    </Panel>
  );
}

/** Whether spare rows go to what is under the score. Otherwise they make the pictures larger. */
function isLowerPartGrowing(match: Match, { tall, large, huge }: Room): boolean {
  if (matchWinnerOf(match)) return tall;
  return large ? huge : tall;
}

/** The RPSLS tab: the score, and under it the match in play or the result of one that is over. */
export function RpslsView(props: RpslsProps): ReactNode {
  const { game } = props;
  const result = resultOf(game);
  const isGrowing = isLowerPartGrowing(game, useRoom());
  return (
    <Page footer={!result && <Controls {...props} />}>
      <ScorePanel match={game} grow={!isGrowing} />
      {result ? (
        <Result match={game} {...result} />
      ) : (
        <>
          <ReadMeter match={game} />
          <InPlay match={game} grow={isGrowing} />
        </>
      )}
    </Page>
  );
}
