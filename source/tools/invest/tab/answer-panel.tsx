import { memo, type ReactNode, useMemo } from 'react';
import { counted } from '#lib/format.ts';
import { capitalize } from '#lib/text.ts';
import { Buttons } from '#ui/buttons.tsx';
import { Gap } from '#ui/layout.tsx';
import { LiveText } from '#ui/live-text.tsx';
import { Panel } from '#ui/panel.tsx';
import { type Room, Roomy, useRoom } from '#ui/room.ts';
import { Paragraph } from '#ui/text.tsx';
import { useTask } from '#ui/use-task.ts';
import type { Answer } from '../model/answer.ts';
import { comparisonOf, type PlanComparison } from '../model/compare.ts';
import { answerLine, askedRunOut, headlineOf, keyFiguresOf } from '../model/describe.ts';
import { abridged, ageText, termText } from '../model/figures.ts';
import { LIVES, type Outlook, outlookOf } from '../model/outlook.ts';
import { inflationWarning, outlookSentences, remarksOf } from '../model/remarks.ts';
import { bindings } from './bindings.ts';
import type { ChartSubject } from './chart-spec.ts';
import {
  BalanceChart,
  BigHeadline,
  Details,
  Figures,
  HeadlineText,
  Schedule,
  SideBySide,
  type Subject,
} from './pages.tsx';
import type { InvestPage } from './screen.ts';

/** How many figures and sentences stand above the chart. The details have them all. */
function allowanceIn(room: Room, isCrowded: boolean): { figures: number; sentences: number } {
  if (room.tall) return { figures: 10, sentences: 4 };
  if (room.full) return { figures: isCrowded ? 4 : 7, sentences: 2 };
  return { figures: isCrowded ? 0 : 2, sentences: 1 };
}

function Differences({ planA, comparison }: { planA: Answer; comparison: PlanComparison }): ReactNode {
  const { verdict = `A: ${answerLine(planA)}.`, changes, results } = comparison;
  const { full, tall } = useRoom();
  const most = tall ? 9 : full ? 4 : 0;
  const rows = [...changes.slice(0, most - 1), ...results.slice(0, tall ? 5 : 2)].slice(0, most);
  return (
    <>
      <LiveText text={changes.length > 0 ? verdict : 'Change anything to compare it with A.'} tone="strong" />
      <SideBySide figures={rows} />
      {most > 0 && changes.length >= most && (
        <Paragraph tone="muted">More changes are in the details.</Paragraph>
      )}
    </>
  );
}

/** What the swings of the market mean for a plan, if it has any. */
function riskOf(answer: Answer | undefined, outlook: Outlook | undefined): string[] {
  if (!answer?.plan.volatility) return [];
  return outlook ? outlookSentences(answer, outlook) : [`Modelling ${counted(LIVES, 'future')}…`];
}

/** Says that withdrawals lose their worth, and offers to raise them. */
export function InflationWarning(): ReactNode {
  return (
    <>
      <Paragraph tone="caution">Withdrawals stay flat as prices rise.</Paragraph>
      <Buttons of={[bindings.index]} />
    </>
  );
}

/** What matters most about an answer, in as many rows as leave room for the chart. */
function Overview({ answer, planA, comparison, outlook, outlookA }: Subject): ReactNode {
  const room = useRoom();
  const warning = inflationWarning(answer.plan);
  const [risk, remarks] = [riskOf(answer, outlook), remarksOf(answer)];
  const named = (name: string, said: readonly string[]): string[] => said.map((each) => `${name}: ${each}`);
  const sentences = planA
    ? [...named('A', riskOf(planA, outlookA).slice(0, 1)), ...named('B', [...risk.slice(0, 1), ...remarks])]
    : [...risk, ...remarks];
  const allowance = allowanceIn(room, sentences.length > 0 || warning !== undefined);
  const taken = Number(warning !== undefined || (planA !== undefined && !room.full));
  const shown = sentences.slice(0, Math.max(0, allowance.sentences - taken));
  const hasRoomToWarn = warning && (room.full || room.tall || !comparison);
  return (
    <>
      {planA && comparison ? (
        <Differences planA={planA} comparison={comparison} />
      ) : (
        <Figures figures={keyFiguresOf(answer, allowance.figures)} />
      )}
      {shown.map((sentence) => (
        <Paragraph key={sentence} tone="strong">
          {sentence}
        </Paragraph>
      ))}
      {hasRoomToWarn && <InflationWarning />}
    </>
  );
}

type AnswerPanelProps = Omit<ChartSubject, 'outlook'> & { readonly page: InvestPage };

function endText({ plan, end }: Answer): string {
  return plan.age ? `at ${ageText(plan.age, end.years)}` : `in ${termText(end.years)}`;
}

function titleOf({ answer, planA }: Subject): string {
  if (answer.goal?.unknown === 'years' || (!planA && askedRunOut(answer))) return 'How long';
  const [own, ofA] = [endText(answer), endText(planA ?? answer)];
  return own === ofA ? capitalize(own) : abridged(`A ${ofA}, B ${own}`);
}

/** The answer with its chart, its table or its details. */
export const AnswerPanel = memo(({ answer, planA, inTodaysMoney, page }: AnswerPanelProps): ReactNode => {
  const room = useRoom();
  const comparison = useMemo(() => planA && comparisonOf(planA, answer), [planA, answer]);
  const { result: outlook } = useTask(answer.plan.volatility && answer, () => outlookOf(answer));
  const { result: outlookA } = useTask(planA?.plan.volatility && planA, () => outlookOf(planA ?? answer));
  const subject = { answer, planA, comparison, outlook, outlookA, inTodaysMoney };
  const headline = headlineOf(answer);
  // Two future values are said by their comparison.
  const isInComparison = page === 'chart' && comparison?.verdict && comparison.results.length > 0;
  const hasRoomToChart = room.medium || room.columns || room.tall;
  const note = planA && (room.large || !isInComparison) ? 'Plan B' : undefined;
  return (
    <Panel title={titleOf(subject)} note={note} grow>
      <Roomy needs="large">
        <Gap />
        <BigHeadline headline={headline} />
      </Roomy>
      {!isInComparison && <HeadlineText headline={headline} />}
      {page === 'chart' && <Overview {...subject} />}
      {page === 'chart' && hasRoomToChart && <BalanceChart {...subject} minHeight={room.full ? 5 : 3} />}
      {page === 'table' && <Schedule {...subject} />}
      {page === 'details' && <Details {...subject} />}
    </Panel>
  );
});
