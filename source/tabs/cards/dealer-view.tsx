import { Box } from 'ink';
import type { ReactNode } from 'react';
import { at } from '../../lib/list.ts';
import type { Size } from '../../lib/size.ts';
import type { DealerAction } from '../../models/dealer/model.ts';
import { type Dealer, holdsOf } from '../../models/dealer/state.ts';
import { CATEGORIES } from '../../models/poker/hand-value.ts';
import { HAND_SIZE, holdLabel } from '../../models/poker/holds.ts';
import { Buttons } from '../../ui/buttons.tsx';
import { Clickable } from '../../ui/clickable.tsx';
import { extentLabel, inside, pageStart } from '../../ui/layout.ts';
import { centred, type Line, paragraph, toned } from '../../ui/line.ts';
import { Lines } from '../../ui/lines.tsx';
import { Panel } from '../../ui/panel.tsx';
import type { ViewProps } from '../../ui/tab.ts';
import { deckMapLines } from './deck-map.ts';
import { backLines, FACES } from './face.ts';
import { ladderLines } from './ladder.ts';
import { HandList, HoldList, handTextLines } from './lists.tsx';
import { nameLine, oddsLines, outcomeLines } from './odds.ts';
import { counts, messageLines, Spread } from './spread.tsx';

type Props = ViewProps<Dealer, DealerAction>;

const SIDE_WIDTH = 32;
const LEAST_HAND_ROWS = 8;
const LEAST_TABLE_HEIGHT = 17;
const INVITATION =
  'Draw some cards. They are named as a poker hand, with the odds that the next card improves it.';

function EmptyTable({ size, dispatch }: Props): ReactNode {
  const invitation = [[], ...paragraph(INVITATION, size.width, 'muted')];
  const face = Object.values(FACES).find(({ height }) => height + invitation.length <= size.height);
  return (
    <Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center">
      <Clickable
        lines={backLines(face ?? FACES.small)}
        onClick={() => dispatch({ type: 'draw', count: 1 })}
      />
      <Lines lines={invitation.map((line) => centred(line, size.width))} />
    </Box>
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
        <EmptyTable {...props} size={room} />
      )}
    </Panel>
  );
}

function Side(props: Props): ReactNode {
  const { state, size } = props;
  const count = state.table.hand.length;
  const withLadder = size.height - CATEGORIES.length - 2;
  const hasLadder = !state.isCoaching && withLadder - 2 >= Math.max(count, LEAST_HAND_ROWS);
  const hand: Size = {
    ...size,
    height: state.isCoaching ? HAND_SIZE + 2 : hasLadder ? withLadder : size.height,
  };
  const rest: Size = { ...size, height: size.height - hand.height };
  const rows = inside(hand).height;
  return (
    <Box flexDirection="column">
      <Panel title="Hand" note={extentLabel(count, pageStart(count, state.selected, rows), rows)} size={hand}>
        <HandList {...props} size={inside(hand)} />
      </Panel>
      {state.isCoaching && (
        <Panel title="Best holds" note={`${state.coached + 1} of ${2 ** HAND_SIZE}`} size={rest}>
          <HoldList {...props} size={inside(rest)} />
        </Panel>
      )}
      {hasLadder && (
        <Panel title="Dealt in five cards" size={rest}>
          <Lines lines={ladderLines(state.table.hand, inside(rest).width)} />
        </Panel>
      )}
    </Box>
  );
}

/** The dealer: the hand, the table, and the coach when it is open. */
export function DealerView(props: Props): ReactNode {
  const { state, size } = props;
  const { width } = inside(size);
  const text = handTextLines(state, { width, height: Math.max(2, Math.floor((size.height - 13) / 4)) });
  const textRows = Math.max(2, text.length);
  const deck = { width: size.width, height: textRows + 4 };
  const height = size.height - deck.height;
  const right = size.width - SIDE_WIDTH;
  const map = deckMapLines(state.table, { width: right - 4, height: height - LEAST_TABLE_HEIGHT - 2 });
  const mapHeight = map.length > 0 ? map.length + 2 : 0;
  return (
    <Box flexDirection="column">
      <Box>
        <Side {...props} size={{ width: SIDE_WIDTH, height }} />
        <Box flexDirection="column">
          <TablePanel {...props} size={{ width: right, height: height - mapHeight }} />
          {mapHeight > 0 && (
            <Panel title="Where the cards are" size={{ width: right, height: mapHeight }}>
              <Lines lines={map} />
            </Panel>
          )}
        </Box>
      </Box>
      <Panel title={counts(state)} size={deck}>
        <Lines lines={text} height={textRows} />
        <Lines lines={messageLines(props, width) ?? []} height={1} />
        <Buttons ids={['draw', 'discard', 'new', 'undo', 'coach']} width={width} />
      </Panel>
    </Box>
  );
}
