import { Box, Text } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { Buttons } from '#ui/buttons.tsx';
import { ClickableText } from '#ui/clickable.tsx';
import { Column, Columns, Page } from '#ui/layout.tsx';
import { type Room, Roomy, useRoom } from '#ui/room.ts';
import { ScrollView } from '#ui/scroll-view.tsx';
import { paint, TONES } from '#ui/theme.ts';
import { type Card, cardName, cardsText } from '../model/playing-cards/card.ts';
import { evaluate } from '../model/poker/hand-value.ts';
import { heldSpread, type Spread } from './art/spread.ts';
import { bindings } from './bindings.ts';
import { selecting } from './dealer-bindings.ts';
import { DeckMap, Odds, OddsLine, Rarities } from './odds.tsx';
import type { CardsProps } from './screen.ts';
import { Stage } from './stage.tsx';
import { inSuitColour } from './suits.ts';

const { draw, discard, startOver, coach, practice } = bindings;
const BUTTONS = <Buttons of={[draw, discard, startOver, coach, practice]} isCentred />;

function spreadOf(hand: readonly Card[], selected: number): Spread {
  if (hand.length === 0) return { cards: [{ caption: 'Draw', isRaised: false }], focus: 0 };
  return heldSpread(hand, hand.slice(selected, selected + 1), `${selected + 1}`, selected);
}

interface HandListProps {
  readonly hand: readonly Card[];
  readonly selected: number;
  onSelect(index: number): void;
}

/** The rows that the list of a hand gets. Even the smallest terminal has room for the whole list of five cards. */
function listRows(cards: number, { medium, tall }: Room): number {
  if (tall && cards > 20) return 6;
  if (medium) return cards > 7 ? 4 : 2;
  return cards > 3 ? 3 : 2;
}

/** The hand written out, `[4 of hearts; ace of clubs]`. It breaks between cards, and scrolls to the selected one. */
function HandList({ hand, selected, onSelect }: HandListProps): ReactNode {
  const rows = listRows(hand.length, useRoom());
  return (
    <Box height={rows} flexDirection="column" flexShrink={0}>
      <ScrollView isPassive>
        <Box flexWrap="wrap" columnGap={1} justifyContent="center">
          {hand.length === 0 && <Text>{cardsText(hand)}</Text>}
          {hand.map((card, index) => {
            const name = inSuitColour(card, cardName(card));
            const open = index === 0 ? '[' : '';
            const close = index === hand.length - 1 ? ']' : ';';
            return (
              <ClickableText
                key={card}
                text={open + (index === selected ? paint.strong(name) : name) + close}
                isFocused={index === selected}
                onClick={() => onSelect(index)}
              />
            );
          })}
        </Box>
      </ScrollView>
    </Box>
  );
}

/** Stands in for the buttons while a position is being typed. */
function TypedPosition({ typed }: { readonly typed: string }): ReactNode {
  return (
    <Box columnGap={1} flexWrap="wrap" justifyContent="center">
      <Text {...TONES.key}>Discard position {typed}?</Text>
      <Buttons of={[bindings.discardTyped, bindings.cancelTyped]} />
    </Box>
  );
}

/** The plain dealer: the cards, the hand as a list, and the odds. */
export function DealerView({ game: { table }, screen: { selected, typed }, send }: CardsProps): ReactNode {
  const { hand } = table;
  const { medium, columns } = useRoom();
  const select = (index: number): void => send(selecting(index));
  return (
    <Page footer={typed ? <TypedPosition typed={typed} /> : BUTTONS}>
      <Stage
        title="Table"
        note={`Deck ${table.deck.length} · Discards ${table.discards.length}`}
        spread={useMemo(() => spreadOf(hand, selected), [hand, selected])}
        meaning={hand.length === 0 ? 'draw' : 'select'}
        onPick={hand.length === 0 ? () => send(draw.intent()) : select}
        underCards={<HandList hand={hand} selected={selected} onSelect={select} />}
        restRows={7}
      >
        {medium || columns ? (
          <Columns needs="large">
            <Column>
              <Odds table={table} />
              <Roomy needs="tall">
                <Roomy needs="columns">
                  <DeckMap table={table} />
                </Roomy>
              </Roomy>
            </Column>
            <Roomy needs="large">
              <Column width={36}>
                <Rarities own={hand.length > 0 ? evaluate(hand).category : undefined} />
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
