import { memo, type ReactNode } from 'react';
import stringWidth from 'string-width';
import { tabulate } from '#lib/columns.ts';
import { grouped } from '#lib/format.ts';
import { at, range } from '#lib/list.ts';
import type { Size } from '#lib/size.ts';
import { capitalize } from '#lib/text.ts';
import { Canvas } from '#ui/canvas.tsx';
import { Column, Columns, Gap } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy, useRoom } from '#ui/room.ts';
import { Fact, Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import type { Deal } from '../model/deal.ts';
import { DRILL_NAMES } from '../model/drills.ts';
import type { Card } from '../model/playing-cards/card.ts';
import type { Game } from '../model/poker/games.ts';
import { lineOf } from '../model/poker/pay-lines.ts';
import { accuracyText, keptText } from '../model/sitting.ts';
import { bookOf, type Dealer } from '../model/state.ts';
import { judge } from '../model/verdict.ts';
import { ORIGIN_TEXT, ruleText } from '../model/wording.ts';
import type { Spread } from './art/spread.ts';
import { colouredCards } from './suits.ts';
import { gradeText } from './verdict.tsx';

/** A practice hand over its keys, with the held cards raised. */
export function choosingSpread({ hand, held }: Deal, cursor: number): Spread {
  const cards = hand.map((card, index) => {
    const isRaised = held.includes(card);
    const caption = `${index === cursor ? '▲ ' : ''}${isRaised ? 'held' : index + 1}`;
    return { card, caption, tone: isRaised ? 'marked' : 'plain', isRaised } as const;
  });
  return { cards, focus: cursor };
}

interface PaysProps {
  readonly game: Game;
  readonly hand: readonly Card[];
  readonly columnCounts: readonly number[];
}

const PAY_GAP = '  ';

/** The pay table in the first of some numbers of columns that fits, or nothing if none does. */
function payRows({ game, hand, columnCounts }: PaysProps, { width, height }: Size): string[] {
  const made = lineOf(game, hand);
  const cells = game.lines.map(({ name }, line) => [
    `${line === made ? '>' : ' '} ${capitalize(name)}`,
    grouped(at(game.pays, line)),
  ]);
  const layouts = columnCounts.map((count) => {
    const rows = Math.ceil(cells.length / count);
    const columns = range(count).map((column) =>
      tabulate(cells.slice(column * rows, (column + 1) * rows), [0]),
    );
    return range(rows).map((row) =>
      columns
        .map((column, index) =>
          paint[index * rows + row === made ? 'key' : 'muted'](column[row]?.join('  ') ?? ''),
        )
        .join(PAY_GAP),
    );
  });
  return layouts.find((rows) => rows.length <= height && stringWidth(at(rows, 0)) <= width) ?? [];
}

const [ACROSS, DOWN] = [
  [3, 2],
  [1, 2],
];

const Pays = memo(
  (props: PaysProps): ReactNode => <Canvas draw={(size) => payRows(props, size)} isCentred />,
);

/** What to do with a practice hand, how the last one went, and the pays. */
export function ChoosingPanels({
  dealer,
  deal,
}: {
  readonly dealer: Dealer;
  readonly deal: Deal;
}): ReactNode {
  const { game, drill, lastPlayed, sitting } = dealer;
  const last = lastPlayed && judge(lastPlayed);
  const { large } = useRoom();
  const pays = <Pays game={game} hand={deal.hand} columnCounts={large ? DOWN : ACROSS} />;
  return (
    <Columns needs="large">
      <Column share={3}>
        <Panel
          title={ORIGIN_TEXT[deal.origin]}
          note={drill === 'fair' ? undefined : capitalize(DRILL_NAMES[drill])}
          grow
        >
          <Paragraph>Hold the cards to keep (1 to 5, or click), then draw.</Paragraph>
          <Gap needs="tall" />
          {last ? (
            <Paragraph>{`${paint.muted('Last hand:')} ${gradeText(last)} ${ruleText(last, colouredCards)}`}</Paragraph>
          ) : (
            <Roomy needs="medium">
              <Paragraph tone="muted">Nothing is bet. A hold is judged by its average return.</Paragraph>
            </Roomy>
          )}
          <Roomy needs="tall">
            <Gap />
            <Fact label="This sitting" value={sitting.hands > 0 ? accuracyText(sitting) : '–'} />
            <Fact label="Share of the best return kept" value={sitting.hands > 0 ? keptText(sitting) : '–'} />
            <Fact label="Mistakes to drill" value={grouped(bookOf(dealer).mistakes.length)} />
          </Roomy>
          {!large && pays}
        </Panel>
      </Column>
      <Roomy needs="large">
        <Column share={2}>
          <Panel title="Pays for each coin" note="at five coins" grow>
            {pays}
          </Panel>
        </Column>
      </Roomy>
    </Columns>
  );
}
