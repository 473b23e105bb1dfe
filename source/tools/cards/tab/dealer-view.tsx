import { Box, Text } from 'ink';
import { memo, type ReactNode, useMemo } from 'react';
import stringWidth from 'string-width';
import { at } from '#lib/list.ts';
import type { Size } from '#lib/size.ts';
import { Buttons } from '#ui/buttons.tsx';
import { Canvas } from '#ui/canvas.tsx';
import { Column, Columns, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy, useRoom } from '#ui/room.ts';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint, TONES } from '#ui/theme.ts';
import { type Card, cardName, suitSymbol } from '../model/playing-cards/card.ts';
import { gameName } from '../model/poker/pays.ts';
import { HOLD_COUNT } from '../model/poker/rank-holds.ts';
import { type DealerTable, holdsOf } from '../model/table.ts';
import type { Spread } from './art/spread.ts';
import { bindings } from './bindings.ts';
import { selecting } from './dealer-bindings.ts';
import { HoldList, OutcomesPanel, outcomesSentence } from './holds.tsx';
import { DeckMap, Odds, OddsLine, Rarities } from './odds.tsx';
import type { CardsProps } from './screen.ts';
import { Stage } from './stage.tsx';
import { inSuitColour, onSelectedRow } from './suits.ts';

interface HandProps {
  readonly hand: readonly Card[];
  readonly selected: number;
}

const COLUMNS: readonly TableColumn[] = [{ align: 'right' }, {}];
const MORE = ' …';

/** The hand as a numbered list with a selection. */
function HandList({ hand, selected, onSelect }: HandProps & { onSelect(index: number): void }): ReactNode {
  const rows = hand.map((card, index) => [
    `${index + 1}`,
    index === selected
      ? `${onSelectedRow(card, suitSymbol(card))} ${cardName(card)}`
      : inSuitColour(card, `${suitSymbol(card)} ${cardName(card)}`),
  ]);
  return (
    <Panel title="Hand" grow>
      {hand.length === 0 ? (
        <Paragraph tone="muted">Empty. Press d to draw.</Paragraph>
      ) : (
        <Table columns={COLUMNS} rows={rows} minRows={2} selected={selected} onSelect={onSelect} />
      )}
    </Panel>
  );
}

/** Packs entries into rows of a width, and gives the row that each one went to. */
function packed(entries: readonly string[], width: number): { rows: string[]; places: number[] } {
  const rows = [''];
  const places = entries.map((entry) => {
    const row = rows.pop() ?? '';
    return rows.push(...(stringWidth(row + entry) <= width ? [row + entry] : [row, entry])) - 1;
  });
  return { rows, places };
}

/** The hand in words, broken between cards. Where it has too many rows, those up to the selected card. */
function handTextRows({ hand, selected }: HandProps, { width, height }: Size): string[] {
  if (hand.length === 0) return ['[ ]'];
  const entries = hand.map(
    (card, index) =>
      `${index === 0 ? '[' : ' '}${inSuitColour(card, cardName(card))}${index === hand.length - 1 ? ']' : ';'}`,
  );
  const whole = packed(entries, width).rows;
  if (whole.length <= height) return whole;
  const { rows, places } = packed(entries, width - MORE.length);
  const first = Math.max(0, at(places, selected) - height + 1);
  return rows.slice(first, first + height).map((row, place) => {
    const text = place === 0 && first > 0 ? paint.muted('…') + row.slice(1) : row;
    return place === height - 1 && first + height < rows.length ? text + paint.muted(MORE) : text;
  });
}

/** The hand written out: `[4 of hearts; ace of clubs]`. */
const HandText = memo((props: HandProps): ReactNode => {
  const { tall } = useRoom();
  return (
    <Canvas
      draw={(size) => handTextRows(props, size)}
      minHeight={tall && props.hand.length > 10 ? 4 : 2}
      grow={false}
    />
  );
});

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

function countsOf({ deck, discards }: DealerTable): string {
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
