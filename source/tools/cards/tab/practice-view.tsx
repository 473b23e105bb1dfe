import { type ReactNode, useMemo } from 'react';
import { Buttons } from '#ui/buttons.tsx';
import { Page } from '#ui/layout.tsx';
import { useRoom } from '#ui/room.ts';
import { gameName } from '../model/poker/pays.ts';
import { openDeal } from '../model/practice.ts';
import { accuracyText, keptText } from '../model/sitting.ts';
import { judge } from '../model/verdict.ts';
import { bindings } from './bindings.ts';
import { ChoosingPanels, choosingSpread } from './choosing.tsx';
import { holding } from './practice-bindings.ts';
import type { CardsProps } from './screen.ts';
import { Stage } from './stage.tsx';
import { useChart } from './tasks.ts';
import { VerdictPanels, verdictSpread } from './verdict.tsx';

const { drawHeld, nextHand, endReview, drill, pays, chart, leave } = bindings;

/** Practice: five cards to hold or throw, and then the verdict on that choice. */
export function PracticeView({ game: dealer, screen, send }: CardsProps): ReactNode {
  const { sitting, lastPlayed } = dealer;
  const { cursor, isReviewing, holdPlace } = screen;
  const { medium, columns, full } = useRoom();
  const deal = isReviewing ? undefined : openDeal(dealer);
  const verdict = !deal && lastPlayed ? judge(lastPlayed) : undefined;
  const spread = useMemo(
    () => (deal ? choosingSpread(deal, cursor) : verdict ? verdictSpread(verdict) : { cards: [], focus: 0 }),
    [deal, verdict, cursor],
  );
  // The first verdict starts on the chart. Going on with it during the next hand has it ready for the second.
  useChart(dealer.game, sitting.hands > 0);

  const [activity, table] = [isReviewing ? 'Last hand' : 'Practice', gameName((verdict ?? dealer).game)];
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
        {deal && <ChoosingPanels dealer={dealer} deal={deal} />}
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
