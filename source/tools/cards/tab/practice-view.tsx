import { Box, Text } from 'ink';
import { memo, type ReactNode, useMemo } from 'react';
import { tabulate } from '#lib/columns.ts';
import { grouped } from '#lib/format.ts';
import { at, range } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { Buttons } from '#ui/buttons.tsx';
import { Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { type Room, useRoom } from '#ui/room.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint, TONES } from '#ui/theme.ts';
import { afterDraw, type Deal, isWarned } from '../model/deal.ts';
import type { Game } from '../model/poker/games.ts';
import { lineOf, payLineOf } from '../model/poker/pay-lines.ts';
import { gameName } from '../model/poker/pays.ts';
import { accuracyText, type Cards, keptText, lastVerdict } from '../model/state.ts';
import { ORIGIN_TEXT, type Verdict, WARNING } from '../model/verdict.ts';
import { heldSpread, type Spread } from './art/spread.ts';
import { bindings } from './bindings.ts';
import { holding } from './practice-bindings.ts';
import type { CardsBinding, CardsProps } from './screen.ts';
import { Felt } from './stage.tsx';
import { gradeText, useChartPlay, verdictText } from './verdict.ts';

const { drawHeld, nextHand, review, drill, pays, chart, bankroll, leave } = bindings;

interface PayTableProps {
  readonly game: Game;
  /** The line that the cards on the table make. It is marked before the draw, and lit after it. */
  readonly made: number;
  readonly isLit: boolean;
}

const PayTable = memo(({ game, made, isLit }: PayTableProps): ReactNode => {
  const { columns, tall } = useRoom();
  const across = columns ? 3 : 2;
  const count = tall ? 1 : across;
  const madeTone = isLit ? 'focus' : 'key';
  const rows = Math.ceil(game.lines.length / count);
  const cells = game.lines.map(({ name }, line) => [capitalize(name), grouped(at(game.pays, line))]);
  return (
    <Panel title={gameName(game)} note="for each coin" titleNeeds="medium">
      <Box flexWrap="wrap" justifyContent="space-around">
        {range(count).map((column) => (
          <Box key={column} flexDirection="column">
            {tabulate(cells.slice(column * rows, (column + 1) * rows), [0]).map((row, place) => {
              const isMade = column * rows + place === made;
              return (
                <Text key={row[0]} {...TONES[isMade ? madeTone : 'plain']}>
                  {`${isMade ? '>' : ' '} ${row.join(' '.repeat(tall ? 8 : 1))} `}
                </Text>
              );
            })}
          </Box>
        ))}
      </Box>
    </Panel>
  );
});

/** The cards on the table. After the draw the held ones stay raised, and the new ones take the others' places. */
function spreadOf(deal: Deal, cursor: number): Spread {
  if (!deal.isDrawn) return heldSpread(deal.hand, deal.held, 'HELD', cursor);
  const { cards, focus } = heldSpread(afterDraw(deal), deal.held, 'HELD');
  return { cards: cards.map((laid) => (laid.isRaised ? laid : { ...laid, caption: 'new' })), focus };
}

/** What stands under a hand that waits for its draw. */
function waitingLine(deal: Deal, last: Verdict | undefined): string {
  if (isWarned(deal)) return `${paint.caution(`! ${WARNING}`)} Try again, or draw anyway.`;
  if (deal.warned.length > 0) return 'Try again. Your first hold is the one that counts.';
  return last
    ? `${paint.muted('Last hand:')} ${gradeText(last)}${last.cost > 0 ? ' Press v to see why.' : ''}`
    : 'Hold cards with 1 to 5 or a click, then draw.';
}

/** The title of the felt. Without a pay table above it, the title also names the game or the winning line. */
function titleOf({ game, warns }: Cards, deal: Deal, hasPayTable: boolean): string {
  if (deal.isDrawn) {
    const { name, pays: win } = payLineOf(game, afterDraw(deal));
    if (win === 0) return 'No win';
    return hasPayTable ? `Win ${grouped(win)}` : `${capitalize(name)}: win ${grouped(win)}`;
  }
  if (deal.origin !== 'fair') return ORIGIN_TEXT[deal.origin];
  if (!hasPayTable) return gameName(game);
  return warns ? 'Practice, with warnings' : 'Practice';
}

/** The buttons between Draw and Back that there is room for. */
function middleButtons({ medium, columns, wide }: Room, isDrawn: boolean): CardsBinding[] {
  if (wide) return [review, chart, drill, pays, bankroll];
  const first = isDrawn ? review : pays;
  if (columns) return [first, chart, drill];
  if (medium) return [first, chart];
  return [isDrawn ? review : chart];
}

/** Practice, laid out as a machine is: the pay table, the five cards, and the verdict under them. */
export function PracticeView({ game: cards, screen: { cursor }, send }: CardsProps): ReactNode {
  const { game, sitting, bet } = cards;
  // Practice always has a hand.
  const deal = cards.deal as Deal;
  const room = useRoom();
  const { medium, columns, full, tall } = room;
  const last = lastVerdict(cards);
  const verdict = deal.isDrawn ? last : undefined;
  const charted = useChartPlay(game, verdict);
  const hand = deal.isDrawn ? afterDraw(deal) : deal.hand;
  const hasPayTable = medium || tall;
  const score = accuracyText(sitting) + (columns ? ` · ${keptText(sitting)} of best return` : '');
  const buttons = [drawHeld, nextHand, ...middleButtons(room, deal.isDrawn), leave];
  return (
    <Page footer={<Buttons of={buttons} isCentred />}>
      {hasPayTable && <PayTable game={game} made={lineOf(game, hand)} isLit={deal.isDrawn} />}
      <Box flexDirection="column" flexGrow={1} flexShrink={0} paddingX={Number(full)}>
        <Felt
          title={titleOf(cards, deal, hasPayTable)}
          game={game}
          note={sitting.hands > 0 ? score : ''}
          spread={useMemo(() => spreadOf(deal, cursor), [deal, cursor])}
          meaning={`hold in ${hand.join('')}`}
          onPick={deal.isDrawn ? undefined : (index) => send(holding(cards, index))}
        />
        <Paragraph isCentred minHeight={3}>
          {verdict ? verdictText(verdict, { charted, bet, isWide: columns }) : waitingLine(deal, last)}
        </Paragraph>
      </Box>
    </Page>
  );
}
