import type { ReactNode } from 'react';
import { at } from '#lib/list.ts';
import { Column, Columns, Gap } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy, useRoom } from '#ui/room.ts';
import { Paragraph } from '#ui/text.tsx';
import { COLOURS, type Colour, paint, type Tone } from '#ui/theme.ts';
import { afterDraw } from '../model/deal.ts';
import type { Grade, Verdict } from '../model/verdict.ts';
import { costText, departureText, GRADE_TEXT, ruleText, winText } from '../model/wording.ts';
import type { Spread } from './art/spread.ts';
import { HoldList } from './holds.tsx';
import { OutcomesPanel } from './outcomes.tsx';
import { colouredCards } from './suits.ts';
import { useChart } from './tasks.ts';

const LOOKS: Readonly<Record<Grade, { mark: string; tone: Tone; colour: Colour }>> = {
  best: { mark: '✓', tone: 'win', colour: COLOURS.green },
  slight: { mark: '≈', tone: 'caution', colour: COLOURS.amber },
  costly: { mark: '✗', tone: 'loss', colour: COLOURS.red },
};

/** A grade with its mark, in its colour. */
export function gradeText({ grade }: Verdict): string {
  const { mark, tone } = LOOKS[grade];
  return paint[tone](`${mark} ${GRADE_TEXT[grade]}`);
}

/** The hand as it was dealt, with your cards raised and those of the best hold marked. */
export function verdictSpread({ deal, best }: Verdict): Spread {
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
export function VerdictPanels({ verdict, selected, onSelect }: VerdictProps): ReactNode {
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
