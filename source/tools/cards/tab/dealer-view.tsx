import { Box, Text } from 'ink';
import { memo, type ReactNode, useMemo } from 'react';
import { at } from '#lib/list.ts';
import { Buttons } from '#ui/buttons.tsx';
import { Column, Columns, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy, useRoom } from '#ui/room.ts';
import { Paragraph } from '#ui/text.tsx';
import { TONES } from '#ui/theme.ts';
import { holdsOf } from '../model/odds.ts';
import type { Card } from '../model/playing-cards/card.ts';
import { gameName } from '../model/poker/pays.ts';
import { HOLD_COUNT } from '../model/poker/rank-holds.ts';
import type { Table } from '../model/table.ts';
import type { Spread } from './art/spread.ts';
import { bindings } from './bindings.ts';

import { selecting } from './dealer-bindings.ts';
import { HandList, HandText } from './hand.tsx';
import { HoldList } from './holds.tsx';
import { DeckMap, Odds, OddsLine, Rarities } from './odds.tsx';
import { OutcomesPanel, outcomesSentence } from './outcomes.tsx';
import type { CardsProps } from './screen.ts';
import { Stage } from './stage.tsx';

const { draw, discard, startOver, undo, coach, practice, playHold, pays, chart, closeCoach } = bindings;

const THE_DECK: Spread = { cards: [{ caption: 'Draw', tone: 'marked', isRaised: false }], focus: 0 };

/** The hand over its positions. Without a hold the selected card is raised, and with one the cards held. */
function spreadOf(hand: readonly Card[], selected: number, held?: readonly Card[]): Spread {
  const cards = hand.map((card, index) => {
    const isRaised = held ? held.includes(card) : index === selected;
    const caption = `${index === selected ? '▲ ' : ''}${held && isRaised ? 'hold' : index + 1}`;
    return { card, caption, tone: isRaised ? 'marked' : 'plain', isRaised } as const;
  });
  return hand.length === 0 ? THE_DECK : { cards, focus: selected };
}

function countsOf({ deck, discards }: Table): string {
  return `Deck ${deck.length} · Discards ${discards.length}`;
}

function TypedPosition({ typed }: { readonly typed: string }): ReactNode {
  return (
    <Box columnGap={1} flexWrap="wrap" justifyContent="center">
      <Text {...TONES.key}>Discard position {typed}?</Text>
      <Buttons of={[bindings.discardTyped, bindings.cancelTyped]} />
    </Box>
  );
}

const DealerButtons = memo((): ReactNode => {
  const { medium, columns, wide } = useRoom();
  // Where Undo would push Practice onto a row of its own, it is left to the key bar.
  const hasUndo = wide || !(medium || columns);
  return <Buttons of={[draw, discard, startOver, ...(hasUndo ? [undo] : []), coach, practice]} isCentred />;
});

/** The plain dealer: the cards, the hand as a list, and the odds. */
export function DealerView({ game: { table }, screen: { selected, typed }, send }: CardsProps): ReactNode {
  const { hand } = table;
  const { medium, columns } = useRoom();
  const select = (index: number): void => send(selecting(index));
  return (
    <Page footer={typed ? <TypedPosition typed={typed} /> : <DealerButtons />}>
      <Stage
        title="Table"
        note={countsOf(table)}
        spread={useMemo(() => spreadOf(hand, selected), [hand, selected])}
        meaning={hand.length === 0 ? 'draw' : 'select'}
        onPick={hand.length === 0 ? () => send(draw.intent()) : select}
        underCards={<HandText hand={hand} selected={selected} />}
        restRows={7}
      >
        {medium || columns ? (
          <Columns needs="medium">
            <Column width={medium ? (columns ? 28 : 26) : undefined}>
              <HandList hand={hand} selected={selected} onSelect={select} />
            </Column>
            <Column share={Number(medium)}>
              <Odds table={table} />
              <Roomy needs="large">
                <DeckMap table={table} />
              </Roomy>
            </Column>
            <Roomy needs="large">
              <Column width={34}>
                <Rarities table={table} />
              </Column>
            </Roomy>
          </Columns>
        ) : (
          <OddsLine table={table} />
        )}
      </Stage>
    </Page>
  );
}

/** The coach: the dealer's five cards, their 32 holds, and what the selected hold can come to. */
export function CoachView({ game: { game, table }, screen, send }: CardsProps): ReactNode {
  const { selected, typed, holdPlace } = screen;
  const { medium, columns, large } = useRoom();
  const holds = holdsOf(game, table);
  const hold = at(holds, holdPlace);
  const pages = columns ? [pays, chart] : medium ? [pays] : [];
  const buttons = <Buttons of={[playHold, undo, ...pages, closeCoach]} isCentred />;
  return (
    <Page footer={typed ? <TypedPosition typed={typed} /> : buttons}>
      <Stage
        title={`Coach · ${gameName(game)}`}
        note={countsOf(table)}
        spread={useMemo(() => spreadOf(table.hand, selected, hold.cards), [table, selected, hold])}
        meaning="select"
        onPick={(index) => send(selecting(index))}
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
              <HoldList
                game={game}
                holds={holds}
                selected={holdPlace}
                onSelect={(place) => send({ screen: { holdPlace: place, typed: '' } })}
              />
              {(medium || columns) && !large && (
                <Paragraph tone="muted" minHeight={2}>
                  {outcomesSentence(game, hold)}
                </Paragraph>
              )}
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
