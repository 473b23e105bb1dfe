import type { ReactNode } from 'react';
import { Buttons } from '#ui/buttons.tsx';
import { Column, Columns, Gap, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy, useRoom } from '#ui/room.ts';
import { CHALLENGE, matchWinnerOf } from '../model/match.ts';
import { gesturesOf } from '../model/rules.ts';
import { roundsOf } from '../model/score.ts';
import { Arena } from './arena.tsx';
import { bindings } from './bindings.ts';
import { ForecastPanel } from './forecast.tsx';
import { LuckPanel } from './luck.tsx';
import { ResultCard } from './result-card.tsx';
import { RecentRounds } from './rounds.tsx';
import { RulesTable } from './rules.tsx';
import { ScorePanel } from './score.tsx';
import type { RpslsProps } from './screen.ts';

/** Undo keeps a button for this many rounds, which is long enough to notice a stray key. */
const ROUNDS_WITH_UNDO = 5;

function Controls({ game, screen }: RpslsProps): ReactNode {
  const { columns, medium } = useRoom();
  const offers = [
    ...(game.opponent === CHALLENGE.opponent ? [] : [bindings.challenge]),
    ...(game.setAside.length > 0 && roundsOf(game.score) < ROUNDS_WITH_UNDO ? [bindings.undo] : []),
  ];
  const all = [...offers, bindings.luck, bindings.proof];
  return (
    <>
      <Buttons
        of={gesturesOf(game.variant).map((gesture) => bindings[gesture])}
        selected={bindings[screen.selected]}
        isCentred
      />
      <Gap needs="huge" />
      <Buttons of={columns ? all : medium ? all.slice(0, 2) : offers.slice(-1)} isCentred />
    </>
  );
}

/** The RPSLS tab: the match in play, or the result of one that is over. */
export function RpslsView(props: RpslsProps): ReactNode {
  const { game } = props;
  const { tall } = useRoom();
  const winner = matchWinnerOf(game);
  if (winner) return <ResultCard {...props} winner={winner} />;
  const isLearner = game.opponent === 'learner';
  return (
    <Page footer={<Controls {...props} />}>
      <Columns>
        <Column>
          <Arena {...props} />
          <LuckPanel match={game} />
        </Column>
        <Roomy needs="columns">
          <Column width={30} wideWidth={42}>
            <ScorePanel score={game.score} />
            {isLearner && <ForecastPanel match={game} grow={!tall} />}
            {(!isLearner || tall) &&
              (roundsOf(game.score) > 0 ? (
                <RecentRounds match={game} selected={props.screen.selected} />
              ) : (
                <Panel title="Rules" grow>
                  <RulesTable variant={game.variant} />
                </Panel>
              ))}
          </Column>
        </Roomy>
      </Columns>
    </Page>
  );
}
