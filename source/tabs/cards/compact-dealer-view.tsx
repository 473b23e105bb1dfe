import { Box } from 'ink';
import type { ReactNode } from 'react';
import { at, clamp } from '../../lib/list.ts';
import type { Size } from '../../lib/size.ts';
import type { DealerAction } from '../../models/dealer/model.ts';
import { type Dealer, holdsOf } from '../../models/dealer/state.ts';
import { Buttons } from '../../ui/buttons.tsx';
import { extentLabel, pageStart, withinMargins } from '../../ui/layout.ts';
import { apart, toned } from '../../ui/line.ts';
import { Lines } from '../../ui/lines.tsx';
import { Sheet } from '../../ui/panel.tsx';
import type { ViewProps } from '../../ui/tab.ts';
import { HandList, HoldList, handTextLines } from './lists.tsx';
import { nameLine, oddsLines, outcomeSentence } from './odds.ts';
import { counts, messageLines, Spread } from './spread.tsx';

type Props = ViewProps<Dealer, DealerAction>;

const BUTTONS = ['draw', 'discard', 'new'];
const MORE_BUTTONS = ['undo', 'coach', 'practice'];

function buttonRowsOf({ width, height }: Size): string[][] {
  if (width >= 76) return [[...BUTTONS, ...MORE_BUTTONS]];
  return height >= 12 ? [BUTTONS, MORE_BUTTONS] : [BUTTONS];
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
  const extent = extentLabel(
    table.hand.length,
    pageStart(table.hand.length, state.selected, listRows),
    listRows,
  );
  const spread = { width, height: room - listRows };
  return (
    <>
      <Lines
        lines={[apart([toned('strong', counts(state))], [toned('muted', extent ?? '')], Math.min(38, width))]}
      />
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

/** The dealer with no frames: the hand, or the coach when it is open. */
export function CompactDealerView(props: Props): ReactNode {
  const room = withinMargins(props.size);
  const buttonRows = buttonRowsOf(room);
  return (
    <Sheet size={props.size}>
      {props.state.isCoaching ? (
        <CompactCoach {...props} size={room} />
      ) : (
        <>
          <CompactHand {...props} size={{ ...room, height: room.height - buttonRows.length }} />
          {buttonRows.map((ids) => (
            <Buttons key={ids[0]} ids={ids} width={room.width} />
          ))}
        </>
      )}
    </Sheet>
  );
}
