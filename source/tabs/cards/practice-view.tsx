import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '../../lib/size.ts';
import { capitalize } from '../../lib/text.ts';
import type { DealerAction } from '../../models/dealer/model.ts';
import { type Deal, judge, shownCards } from '../../models/dealer/practice.ts';
import type { Dealer } from '../../models/dealer/state.ts';
import { cardLabel } from '../../models/playing-cards/card.ts';
import { evaluate, handName } from '../../models/poker/hand-value.ts';
import { HAND_SIZE, holdLabel } from '../../models/poker/holds.ts';
import { PAY_TABLE, payLineOf } from '../../models/poker/pay-table.ts';
import { Buttons } from '../../ui/buttons.tsx';
import { Clickable } from '../../ui/clickable.tsx';
import { inside, isCompact, withinMargins } from '../../ui/layout.ts';
import { apart, centred, type Line, noticeLines, paragraph, toned, widthOf } from '../../ui/line.ts';
import { Lines } from '../../ui/lines.tsx';
import { Panel, Sheet } from '../../ui/panel.tsx';
import type { ViewProps } from '../../ui/tab.ts';
import { FACES, faceLines } from './face.ts';
import { holdLine } from './lists.tsx';
import { outcomeLines } from './odds.ts';

type Props = ViewProps<Dealer, DealerAction> & { readonly deal: Deal };

const PAYS_WIDTH = 26;
const BUTTONS = ['practice-draw', 'deal', 'leave'];
const VERDICT_ROWS = 4;
const HOLD_WIDTH = 28;

function nameLines(deal: Deal, width: number): Line[] {
  const name = [toned('strong', handName(evaluate(shownCards(deal))))];
  const dealt = [toned('muted', `Dealt ${deal.hand.map(cardLabel).join(' ')}`)];
  if (!deal.isDrawn) return [name];
  return widthOf([...name, ...dealt]) < width ? [apart(name, dealt, Math.min(width, 60))] : [name];
}

function verdictLines(deal: Deal, width: number): Line[] {
  if (!deal.isDrawn) return paragraph('Hold the cards to keep (1 to 5, or click them), then draw.', width);
  const { isBest, best, chosen, cost } = judge(deal);
  if (isBest)
    return paragraph(
      `That was the best hold: it returns ${chosen.ev.toFixed(4)} a coin on average.`,
      width,
      'win',
    );
  const returns = `${best.ev.toFixed(4)} a coin to your ${chosen.ev.toFixed(4)}`;
  return paragraph(`Best was to hold ${holdLabel(best)}: ${returns}, so it cost ${cost.toFixed(4)}.`, width);
}

function rankingLines(deal: Deal, width: number): Line[] {
  if (!deal.isDrawn)
    return [[], ...paragraph('After the draw, all 32 holds are ranked here.', width, 'muted')];
  const { holds, chosen, best } = judge(deal);
  const rows = holds.map((hold) => [
    ...holdLine(hold, HOLD_WIDTH),
    toned('key', (hold === chosen ? ' yours' : '').padEnd(8)),
  ]);
  const ranking = [[toned('muted', 'Best holds'.padEnd(HOLD_WIDTH + 8))], ...rows];
  const beside = width - HOLD_WIDTH - 8;
  const outcomes =
    beside < 44 ? [] : [[toned('muted', `Holding ${holdLabel(best)}`)], ...outcomeLines(best, beside)];
  return [[], ...ranking.map((line, row) => [...line, ...(outcomes[row] ?? [])])];
}

function payLines(deal: Deal, width: number): Line[] {
  const current = payLineOf(shownCards(deal));
  return PAY_TABLE.toReversed().map((line) => {
    const tone = line === current ? 'key' : 'plain';
    return apart(
      [toned(tone, `${line === current ? '>' : ' '} ${capitalize(line.name)}`)],
      [toned(tone, `${line.pays}`)],
      width,
    );
  });
}

function Hand({ state, deal, size, notice, dispatch }: Props): ReactNode {
  const { width, height } = size;
  const fits = (face: Size): boolean =>
    HAND_SIZE * (face.width + 1) <= width + 1 && face.height + 2 + VERDICT_ROWS <= height;
  const face = Object.values(FACES).find(fits) ?? FACES.small;
  const cards = shownCards(deal);
  const room = height - face.height - 1;
  const text = [
    ...nameLines(deal, width),
    ...(notice ? noticeLines(notice, width) : verdictLines(deal, width)),
  ];
  const lines = [...(room > text.length + 1 ? [[]] : []), ...text];
  const ranking = room - lines.length >= 4 ? rankingLines(deal, width) : [];
  return (
    <>
      <Box columnGap={1} flexShrink={0}>
        {cards.map((card, index) => {
          const isHeld = deal.held.includes(card);
          const caption = centred(
            [isHeld ? toned('key', 'held') : toned('muted', `${index + 1}`)],
            face.width,
          );
          return (
            <Clickable
              key={index}
              onClick={() => dispatch({ type: 'practice', move: { kind: 'hold', index } })}
              lines={[
                ...faceLines(
                  card,
                  face,
                  !deal.isDrawn && index === state.cursor,
                  isHeld ? 'accent' : 'muted',
                ),
                caption,
              ]}
            />
          );
        })}
      </Box>
      <Lines lines={[...lines, ...ranking].slice(0, room)} height={room} />
    </>
  );
}

/** Practice: five cards to hold or throw, and a verdict on the choice. */
export function PracticeView(props: Props): ReactNode {
  const { size, deal } = props;
  const framed = { width: size.width - PAYS_WIDTH, height: size.height };
  const room = isCompact(size) ? withinMargins(size) : inside(framed);
  const content = (
    <>
      <Hand {...props} size={{ ...room, height: room.height - (room.height > 14 ? 2 : 1) }} />
      <Box flexGrow={1} />
      <Buttons ids={BUTTONS} width={room.width} />
    </>
  );
  if (isCompact(size)) return <Sheet size={size}>{content}</Sheet>;
  const pays = { width: PAYS_WIDTH, height: size.height };
  const { width } = inside(pays);
  return (
    <Box>
      <Panel title="Practice" note="9/6 Jacks or Better" size={framed}>
        {content}
      </Panel>
      <Panel title="Pays for one coin" size={pays}>
        <Lines
          lines={[
            ...payLines(deal, width),
            [],
            ...paragraph(
              'Nothing is bet. Your hold is judged by its average return, not by the draw.',
              width,
              'muted',
            ),
          ]}
        />
      </Panel>
    </Box>
  );
}
