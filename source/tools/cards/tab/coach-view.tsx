import { type ReactNode, useMemo } from 'react';
import { at } from '#lib/list.ts';
import { Buttons } from '#ui/buttons.tsx';
import { Column, Columns, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy, useRoom } from '#ui/room.ts';
import { Paragraph } from '#ui/text.tsx';
import { gameName } from '../model/poker/pays.ts';
import { HOLD_COUNT } from '../model/poker/rank-holds.ts';
import { bestHandIn } from '../model/poker/wild-hand.ts';
import { chartPlayText, judge, ruleText, type Verdict } from '../model/verdict.ts';
import { heldSpread, type LaidCard, type Spread } from './art/spread.ts';
import { bindings } from './bindings.ts';
import { selecting } from './dealer-bindings.ts';
import { countsOf, TypedPosition } from './dealer-view.tsx';
import { HoldList, OutcomesPanel } from './holds.tsx';
import { type CardsProps, rankingOf } from './screen.ts';
import { Stage, type StageProps } from './stage.tsx';
import { colouredCards } from './suits.ts';
import { GRADE_LOOKS, gradeText, useChartPlay } from './verdict.ts';

const { playHold, pays, chart, closeCoach, closeAsked, endReview } = bindings;

interface HoldsPageProps extends Pick<StageProps, 'note' | 'spread' | 'meaning' | 'onPick'> {
  readonly view: CardsProps;
  readonly activity: string;
  readonly verdict?: Verdict;
  /** Stands above the list. */
  readonly children?: ReactNode;
}

/** Five cards, their 32 holds, and what the selected hold can come to. */
function HoldsPage({ view, activity, verdict, children, ...felt }: HoldsPageProps): ReactNode {
  const { typed, holdPlace } = view.screen;
  const { medium, columns } = useRoom();
  const { game, holds } = rankingOf(view);
  const pages = columns ? [pays, chart] : medium ? [pays] : [];
  const footer = <Buttons of={[playHold, ...pages, closeCoach, closeAsked, endReview]} isCentred />;
  return (
    <Page footer={typed ? <TypedPosition typed={typed} /> : footer}>
      <Stage {...felt} game={game} title={`${activity} · ${gameName(game)}`} restRows={10}>
        <Columns needs="large">
          <Column share={3}>
            <Panel
              title={verdict ? gradeText(verdict) : 'Best holds, by return for one coin'}
              note={`${holdPlace + 1} of ${HOLD_COUNT}`}
              titleNeeds="medium"
              grow
            >
              {children}
              <HoldList
                game={game}
                holds={holds}
                yours={verdict?.chosen}
                tone={verdict && GRADE_LOOKS[verdict.grade].tone}
                selected={holdPlace}
                onSelect={(place) => view.send({ screen: { holdPlace: place, typed: '' } })}
              />
            </Panel>
          </Column>
          <Roomy needs="large">
            <Column share={2}>
              <OutcomesPanel game={game} hold={at(holds, holdPlace)} />
            </Column>
          </Roomy>
        </Columns>
      </Stage>
    </Page>
  );
}

/** The coach, on the dealer's five cards. */
export function CoachView(view: CardsProps): ReactNode {
  const { table } = view.game;
  const { selected, holdPlace } = view.screen;
  const { cards } = at(rankingOf(view).holds, holdPlace);
  return (
    <HoldsPage
      view={view}
      activity="Coach"
      note={countsOf(table)}
      spread={useMemo(() => heldSpread(table.hand, cards, 'hold', selected), [table, cards, selected])}
      meaning="select"
      onPick={(index) => view.send(selecting(index))}
    />
  );
}

/** The coach, on a hand that was typed. */
export function AskedView(view: CardsProps): ReactNode {
  const { askedHand = [], holdPlace } = view.screen;
  const { holds } = rankingOf(view);
  const { cards } = at(holds, holdPlace);
  return (
    <HoldsPage
      view={view}
      activity="Typed hand"
      note={bestHandIn(view.game.game, askedHand).name}
      spread={useMemo(() => heldSpread(askedHand, cards, 'hold'), [askedHand, cards])}
    />
  );
}

/** The hand as it was dealt, with your cards raised and those of the best hold marked. */
function verdictSpread({ deal, chosen, best }: Verdict): Spread {
  const cards = deal.hand.map((card): LaidCard => {
    const [isRaised, isBest] = [chosen.cards.includes(card), best.cards.includes(card)];
    if (!isRaised) return { card, isRaised, caption: isBest ? '▲ best' : '', tone: 'marked' };
    return { card, isRaised, caption: `${isBest ? '✓' : '✗'} held`, tone: isBest ? 'right' : 'wrong' };
  });
  return { cards, focus: 0 };
}

/** The coach, on the last hand of practice: the rule that decided it, and your hold among the others. */
export function ReviewView(view: CardsProps): ReactNode {
  const verdict = judge(at(view.game.played, 0));
  const charted = useChartPlay(verdict.game, verdict);
  const spread = useMemo(() => verdictSpread(verdict), [verdict]);
  return (
    <HoldsPage view={view} activity="As dealt" note="" spread={spread} verdict={verdict}>
      <Paragraph tone="strong">{ruleText(verdict, colouredCards)}</Paragraph>
      {charted && charted.cost > 0 && <Paragraph>{chartPlayText(charted, colouredCards)}</Paragraph>}
    </HoldsPage>
  );
}
