import { Box } from 'ink';
import type { ReactNode } from 'react';
import { at, clamp } from '../../lib/list.ts';
import type { Size } from '../../lib/size.ts';
import type { DealerAction } from '../../models/dealer/model.ts';
import { type Dealer, holdsOf } from '../../models/dealer/state.ts';
import { HAND_SIZE, holdLabel } from '../../models/poker/holds.ts';
import { Buttons } from '../../ui/buttons.tsx';
import { extentLabel, inside, isCompact, pageStart, withinMargins } from '../../ui/layout.ts';
import { apart, type Line, noticeLines, paragraph, toned } from '../../ui/line.ts';
import { Lines } from '../../ui/lines.tsx';
import { Panel, Sheet } from '../../ui/panel.tsx';
import type { ViewProps } from '../../ui/tab.ts';
import { FACES, Faces, facesHeight } from './faces.tsx';
import { HandList, HoldList, handTextLines } from './lists.tsx';
import { nameLine, oddsLines, outcomeLines, outcomeSentence } from './odds.ts';

type Props = ViewProps<Dealer, DealerAction>;

const SIDE_WIDTH = 32;
const BUTTONS = ['draw', 'discard', 'new'];
const INVITATION =
  'Draw some cards. They are named as a poker hand, with the odds that the next card improves it.';

function counts({ table }: Dealer): string {
  return `Deck ${table.deck.length} · Discards ${table.discards.length}`;
}

function messageLines({ state, notice }: Props, width: number): Line[] | undefined {
  if (notice) return noticeLines(notice, width);
  return state.typed === ''
    ? undefined
    : paragraph(`Discard position ${state.typed}? Enter confirms, Esc cancels.`, width, 'key');
}

/** The cards on the table, and under them whatever there is to say of them. */
function Spread({ state, size, dispatch, below }: Props & { readonly below: readonly Line[] }): ReactNode {
  const { hand } = state.table;
  const area = { width: size.width, height: size.height - below.length };
  const hasFaces = area.height >= FACES.small.height;
  const room = size.height - (hasFaces ? facesHeight(hand.length, area) : 0);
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
      <Lines lines={hasFaces && room > below.length ? [[], ...below] : below.slice(0, room)} />
    </>
  );
}

function TablePanel(props: Props): ReactNode {
  const { state, size } = props;
  const { table, isCoaching, coached } = state;
  const room = inside(size);
  const hold = isCoaching ? at(holdsOf(table), coached) : undefined;
  const below = (): Line[] =>
    hold
      ? [
          [toned('strong', `Hold ${holdLabel(hold)}`), `: ${hold.ev.toFixed(6)} a coin`],
          ...outcomeLines(hold, room.width),
        ]
      : [nameLine(table), ...oddsLines(table, room.width)];
  return (
    <Panel title={hold ? 'Coach' : 'Table'} note={hold && '9/6 Jacks or Better'} size={size}>
      {table.hand.length > 0 ? (
        <Spread {...props} size={room} below={below()} />
      ) : (
        <Lines lines={paragraph(INVITATION, room.width, 'muted')} />
      )}
    </Panel>
  );
}

function Side(props: Props): ReactNode {
  const { state, size } = props;
  const count = state.table.hand.length;
  const hand: Size = { ...size, height: state.isCoaching ? HAND_SIZE + 2 : size.height };
  const holds: Size = { ...size, height: size.height - hand.height };
  const rows = inside(hand).height;
  return (
    <Box flexDirection="column">
      <Panel title="Hand" note={extentLabel(count, pageStart(count, state.selected, rows), rows)} size={hand}>
        <HandList {...props} size={inside(hand)} />
      </Panel>
      {state.isCoaching && (
        <Panel title="Best holds" note={`${state.coached + 1} of ${2 ** HAND_SIZE}`} size={holds}>
          <HoldList {...props} size={inside(holds)} />
        </Panel>
      )}
    </Box>
  );
}

function Full(props: Props): ReactNode {
  const { state, size } = props;
  const { width } = inside(size);
  const text = handTextLines(state, { width, height: Math.max(2, Math.floor((size.height - 13) / 4)) });
  const textRows = Math.max(2, text.length);
  const deck = { width: size.width, height: textRows + 4 };
  const height = size.height - deck.height;
  return (
    <Box flexDirection="column">
      <Box>
        <Side {...props} size={{ width: SIDE_WIDTH, height }} />
        <TablePanel {...props} size={{ width: size.width - SIDE_WIDTH, height }} />
      </Box>
      <Panel title={counts(state)} size={deck}>
        <Lines lines={text} height={textRows} />
        <Lines lines={messageLines(props, width) ?? []} height={1} />
        <Buttons ids={[...BUTTONS, 'undo', 'coach']} width={width} />
      </Panel>
    </Box>
  );
}

function CompactCoach(props: Props): ReactNode {
  const { state, size } = props;
  const { width, height } = size;
  const detail =
    messageLines(props, width) ?? outcomeSentence(at(holdsOf(state.table), state.coached), width);
  const detailRows = Math.ceil(200 / width);
  return (
    <>
      <Lines
        lines={[
          apart([toned('strong', 'Best holds')], [toned('muted', 'return a coin')], Math.min(38, width)),
        ]}
      />
      <HoldList {...props} size={{ width, height: height - detailRows - 1 }} />
      <Lines lines={detail} height={detailRows} />
    </>
  );
}

function CompactHand(props: Props): ReactNode {
  const { state, size } = props;
  const { table } = state;
  const { width, height } = size;
  const textRows = height < 14 ? 2 : 3;
  const text = messageLines(props, width) ?? handTextLines(state, { width, height: textRows });
  const room = height - 1 - Math.max(textRows, text.length);
  const listRows =
    table.hand.length === 0 ? room : clamp(table.hand.length, 4, Math.max(4, Math.ceil(room / 2) - 1));
  const spread = { width, height: room - listRows };
  return (
    <>
      <Lines lines={[[toned('strong', counts(state))]]} />
      <HandList {...props} size={{ width, height: listRows }} />
      {table.hand.length > 0 && (
        <Box flexDirection="column" flexShrink={0} {...spread}>
          <Spread {...props} size={spread} below={[nameLine(table), ...oddsLines(table, width)]} />
        </Box>
      )}
      <Lines lines={text} height={textRows} />
    </>
  );
}

/** The dealer: the hand, the table, and the coach when it is open. */
export function DealerView(props: Props): ReactNode {
  if (!isCompact(props.size)) return <Full {...props} />;
  const room = withinMargins(props.size);
  return (
    <Sheet size={props.size}>
      {props.state.isCoaching ? (
        <CompactCoach {...props} size={room} />
      ) : (
        <>
          <CompactHand {...props} size={{ ...room, height: room.height - 1 }} />
          <Buttons ids={BUTTONS} width={room.width} />
        </>
      )}
    </Sheet>
  );
}
