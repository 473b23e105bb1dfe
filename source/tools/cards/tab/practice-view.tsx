import { memo, type ReactNode, useMemo } from 'react';
import stringWidth from 'string-width';
import { tabulate } from '#lib/columns.ts';
import { grouped } from '#lib/format.ts';
import { at, range } from '#lib/list.ts';
import type { Size } from '#lib/size.ts';
import { capitalize } from '#lib/text.ts';
import { Buttons } from '#ui/buttons.tsx';
import { Canvas } from '#ui/canvas.tsx';
import { Column, Columns, Gap, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy, useRoom } from '#ui/room.ts';
import { Fact, Paragraph } from '#ui/text.tsx';
import { COLOURS, type Colour, paint, type Tone } from '#ui/theme.ts';
import { afterDraw, type Deal } from '../model/deal.ts';
import { DRILL_NAMES } from '../model/drills.ts';
import type { Card } from '../model/playing-cards/card.ts';
import type { Game } from '../model/poker/games.ts';
import { lineOf } from '../model/poker/pay-lines.ts';
import { gameName } from '../model/poker/pays.ts';
import { openDeal } from '../model/practice.ts';
import { accuracyText, bookOf, type Cards, keptText } from '../model/state.ts';
import {
  costText,
  departureText,
  GRADE_TEXT,
  type Grade,
  judge,
  ORIGIN_TEXT,
  ruleText,
  type Verdict,
  winText,
} from '../model/verdict.ts';
import type { Spread } from './art/spread.ts';
import { bindings } from './bindings.ts';
import { HoldList, OutcomesPanel } from './holds.tsx';
import { holding } from './practice-bindings.ts';
import type { CardsProps } from './screen.ts';
import { Stage } from './stage.tsx';
import { colouredCards } from './suits.ts';
import { useChart } from './tasks.ts';

const LOOKS: Readonly<Record<Grade, { mark: string; tone: Tone; colour: Colour }>> = {
  best: { mark: '✓', tone: 'win', colour: COLOURS.green },
  slight: { mark: '≈', tone: 'caution', colour: COLOURS.amber },
  costly: { mark: '✗', tone: 'loss', colour: COLOURS.red },
};

/** A grade with its mark, in its colour. */
function gradeText({ grade }: Verdict): string {
  const { mark, tone } = LOOKS[grade];
  return paint[tone](`${mark} ${GRADE_TEXT[grade]}`);
}

/** The hand as it was dealt, with your cards raised and those of the best hold marked. */
function verdictSpread({ deal, best }: Verdict): Spread {
  const cards = deal.hand.map((card) => {
    const [isRaised, isBest] = [deal.held.includes(card), best.cards.includes(card)];
    if (!isRaised) return { card, isRaised, caption: isBest ? '▲ best' : '', tone: 'marked' } as const;
    return {
      card,
      isRaised,
      caption: `${isBest ? '✓' : '✗'} held`,
      tone: isBest ? 'right' : 'wrong',
    } as const;
  });
  return { cards, focus: 0 };
}

interface VerdictProps {
  readonly verdict: Verdict;
  readonly selected: number;
  onSelect(index: number): void;
}

/** The grade and the rule, your hold against all 32, and last the draw. */
function VerdictPanels({ verdict, selected, onSelect }: VerdictProps): ReactNode {
  const { game, deal, holds, chosen, grade, cost } = verdict;
  const { medium, columns } = useRoom();
  const { result: chart } = useChart(game);
  const departure = chart && departureText(verdict, chart, colouredCards);
  const drawn = afterDraw(deal);
  return (
    <Columns needs="large">
      <Column share={3}>
        <Panel
          title={gradeText(verdict)}
          note={cost > 0 ? `It costs ${costText(cost)}${medium ? ' a coin' : ''}` : undefined}
          colour={LOOKS[grade].colour}
          grow
        >
          <Paragraph tone="strong">{ruleText(verdict, colouredCards)}</Paragraph>
          {departure && <Paragraph>{departure}</Paragraph>}
          <Gap needs="tall" />
          <HoldList
            game={game}
            holds={holds}
            yours={chosen}
            tone={LOOKS[grade].tone}
            selected={selected}
            onSelect={onSelect}
          />
          <Gap needs="tall" />
          <Paragraph>
            {`${paint.muted(medium || columns ? 'After the draw' : 'Drew')} ${colouredCards(drawn)}${paint.muted(`: ${winText(game, drawn)}.`)}`}
          </Paragraph>
        </Panel>
      </Column>
      <Roomy needs="large">
        <Column share={2}>
          <OutcomesPanel game={game} hold={at(holds, selected)} />
        </Column>
      </Roomy>
    </Columns>
  );
}

/** A practice hand over its keys, with the held cards raised. */
function choosingSpread({ hand, held }: Deal, cursor: number): Spread {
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
function ChoosingPanels({ cards, deal }: { readonly cards: Cards; readonly deal: Deal }): ReactNode {
  const { game, drill, lastPlayed, sitting } = cards;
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
            <Fact label="Mistakes to drill" value={grouped(bookOf(cards).mistakes.length)} />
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

const { drawHeld, nextHand, endReview, drill, pays, chart, leave } = bindings;

/** Practice: five cards to hold or throw, and then the verdict on that choice. */
export function PracticeView({ game: cards, screen, send }: CardsProps): ReactNode {
  const { sitting, lastPlayed } = cards;
  const { cursor, isReviewing, holdPlace } = screen;
  const { medium, columns, full } = useRoom();
  const deal = isReviewing ? undefined : openDeal(cards);
  const verdict = !deal && lastPlayed ? judge(lastPlayed) : undefined;
  const spread = useMemo(
    () => (deal ? choosingSpread(deal, cursor) : verdict ? verdictSpread(verdict) : { cards: [], focus: 0 }),
    [deal, verdict, cursor],
  );
  // The first verdict starts on the chart. Going on with it during the next hand has it ready for the second.
  useChart(cards.game, sitting.hands > 0);

  const [activity, table] = [isReviewing ? 'Last hand' : 'Practice', gameName((verdict ?? cards).game)];
  const shortTable = table.replace(/ (or Better|Poker|Wild)$/, '').replace('Double Double', 'DD');
  const pages = columns ? [pays, chart] : medium ? [pays] : [];
  return (
    <Page footer={<Buttons of={[drawHeld, nextHand, endReview, drill, ...pages, leave]} isCentred />}>
      <Stage
        title={columns ? `${activity} · ${full ? table : shortTable}` : medium ? table : shortTable}
        note={
          sitting.hands > 0
            ? `${accuracyText(sitting)} · ${keptText(sitting)} ${full ? 'of best return' : 'kept'}`
            : ''
        }
        spread={spread}
        meaning={deal && `hold in ${deal.hand.join('')}`}
        onPick={deal && ((index) => send(holding(index)))}
        restRows={10}
      >
        {deal && <ChoosingPanels cards={cards} deal={deal} />}
        {verdict && (
          <VerdictPanels
            verdict={verdict}
            selected={holdPlace}
            onSelect={(place) => send({ screen: { holdPlace: place } })}
          />
        )}
      </Stage>
    </Page>
  );
}
