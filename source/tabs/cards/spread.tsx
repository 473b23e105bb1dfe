import type { ReactNode } from 'react';
import type { DealerAction } from '../../models/dealer/model.ts';
import type { Dealer } from '../../models/dealer/state.ts';
import { PAY_TABLE } from '../../models/poker/pay-table.ts';
import { type Line, noticeLines, paragraph } from '../../ui/line.ts';
import { Lines } from '../../ui/lines.tsx';
import type { ViewProps } from '../../ui/tab.ts';
import { FACES } from './face.ts';
import { Faces, facesHeight } from './faces.tsx';

type Props = ViewProps<Dealer, DealerAction>;

const COACH_ROWS = PAY_TABLE.length + 2;

/** How many cards are in the deck and among the discards. */
export function counts({ table }: Dealer): string {
  return `Deck ${table.deck.length} · Discards ${table.discards.length}`;
}

/** A notice, or the position being typed. */
export function messageLines({ state, notice }: Props, width: number): Line[] | undefined {
  if (notice) return noticeLines(notice, width);
  return state.typed === ''
    ? undefined
    : paragraph(`Discard position ${state.typed}? Enter confirms, Esc cancels.`, width, 'key');
}

/** The cards on the table, and under them whatever there is to say of them. */
export function Spread({
  state,
  size,
  dispatch,
  below,
}: Props & { readonly below: readonly Line[] }): ReactNode {
  const { hand } = state.table;
  // Room for the longest list of outcomes keeps the cards still while the coach goes from hold to hold.
  const isReserving = state.isCoaching && size.height - COACH_ROWS >= FACES.small.height;
  const textRows = isReserving ? COACH_ROWS : below.length;
  const area = { width: size.width, height: size.height - textRows };
  const hasFaces = area.height >= FACES.small.height;
  const room = size.height - (hasFaces ? facesHeight(hand.length, area) : 0);
  const hasGap = hasFaces && room > textRows;
  return (
    <>
      {hasFaces && (
        <Faces
          cards={hand}
          selected={state.selected}
          size={area}
          onSelect={(index) => dispatch({ type: 'select', index })}
        />
      )}
      <Lines lines={hasGap ? [[], ...below] : below.slice(0, room)} />
    </>
  );
}
