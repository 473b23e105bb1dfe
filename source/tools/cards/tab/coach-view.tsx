import { type ReactNode, useMemo } from 'react';
import { grouped } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { Buttons } from '#ui/buttons.tsx';
import { Column, Columns, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy, useRoom } from '#ui/room.ts';
import { Paragraph } from '#ui/text.tsx';
import { bestHandIn } from '../model/poker/hand-value.ts';
import { gameName } from '../model/poker/pays.ts';
import { HOLD_COUNT } from '../model/poker/rank-holds.ts';
import { otherDeckText } from '../model/table.ts';
import { chartPlayInFull, comparisonText, type Verdict } from '../model/verdict.ts';
import { heldSpread } from './art/spread.ts';
import { bindings } from './bindings.ts';
import { isCoachingDealer } from './dealer-bindings.ts';
import { HoldList, OutcomesPanel } from './holds.tsx';
import { type CardsProps, rankingOf } from './screen.ts';
import { Stage } from './stage.tsx';
import { colouredCards } from './suits.ts';
import { gradeText, useChartPlay } from './verdict.ts';

const { playHold, pays, chart, closeCoach } = bindings;

/** The rule that decided a hand of practice, and your hold, which may be far down the list. */
function Review({ verdict }: { readonly verdict: Verdict }): ReactNode {
  const { game, chosen } = verdict;
  const charted = useChartPlay(game, verdict);
  const yours = `You held ${colouredCards(chosen.cards) || 'nothing'}, worth ${grouped(chosen.ev.toFixed(4))}.`;
  return (
    <>
      <Paragraph>{`${gradeText(verdict, yours)} ${comparisonText(verdict, colouredCards)}`}</Paragraph>
      {charted && charted.cost > 0 && <Paragraph>{chartPlayInFull(charted, colouredCards)}</Paragraph>}
    </>
  );
}

/** The coach: five cards, their 32 holds, and what the selected hold can come to. */
export function CoachView(view: CardsProps): ReactNode {
  const { coached, holdPlace } = view.screen;
  const { medium, columns } = useRoom();
  const { game, hand, holds, verdict } = useMemo(() => rankingOf(view), [view.game, coached]);
  const hold = at(holds, holdPlace);
  const roomForPays = medium || columns;
  const pages = [...(roomForPays ? [pays] : []), ...(columns ? [chart] : [])];
  const caveat = isCoachingDealer(view) ? otherDeckText(game) : undefined;
  return (
    <Page footer={<Buttons of={[playHold, ...pages, closeCoach]} isCentred />}>
      <Stage
        title={`${verdict ? 'As dealt' : 'Coach'} · ${gameName(game)}`}
        note={bestHandIn(game, hand).name}
        game={game}
        spread={useMemo(() => heldSpread(hand, hold.cards, 'hold'), [hand, hold])}
        restRows={10}
      >
        <Columns needs="large">
          <Column share={3}>
            <Panel
              title="Best holds, by return for one coin"
              note={`${holdPlace + 1} of ${HOLD_COUNT}`}
              titleNeeds="medium"
              grow
            >
              {caveat && <Paragraph tone="caution">{caveat}</Paragraph>}
              {verdict && <Review verdict={verdict} />}
              <HoldList
                game={game}
                holds={holds}
                minRows={verdict || caveat ? 1 : 3}
                selected={holdPlace}
                onSelect={(place) => view.send({ screen: { holdPlace: place } })}
              />
            </Panel>
          </Column>
          <Roomy needs="large">
            <Column share={2}>
              <OutcomesPanel game={game} hold={hold} />
            </Column>
          </Roomy>
        </Columns>
      </Stage>
    </Page>
  );
}
