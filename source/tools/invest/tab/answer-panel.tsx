import { memo, type ReactNode, useMemo } from 'react';
import { capitalize } from '#lib/text.ts';
import { Gap } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy, useRoom } from '#ui/room.ts';
import { useTask } from '#ui/use-task.ts';
import type { Answer } from '../model/answer.ts';
import { comparisonOf } from '../model/compare.ts';
import { askedRunOut, headlineOf } from '../model/describe.ts';
import { ageText, termText } from '../model/figures.ts';
import { outlookOf } from '../model/outlook.ts';
import { BigHeadline, HeadlineText } from './figures.tsx';
import { Overview } from './overview.tsx';
import { BalanceChart, Details, MoneyCaption, Schedule, type Subject } from './pages.tsx';
import type { InvestPage } from './screen.ts';

interface AnswerPanelProps extends Pick<Subject, 'answer' | 'planA' | 'inTodaysMoney'> {
  readonly page: InvestPage;
}

function endText({ projection: { plan, end } }: Answer): string {
  return plan.age ? `at ${ageText(plan.age, end.years)}` : `in ${termText(end.years)}`;
}

function titleOf({ answer, planA }: Subject): string {
  if (answer.goal?.unknown === 'years' || (!planA && askedRunOut(answer))) return 'How long';
  const [own, ofA] = [endText(answer), endText(planA ?? answer)];
  return own === ofA ? capitalize(own) : `A ${ofA}, B ${own}`;
}

function useSubject({ answer, planA, inTodaysMoney }: AnswerPanelProps): Subject {
  const comparison = useMemo(() => planA && comparisonOf(planA, answer), [planA, answer]);
  const { result: outlook } = useTask(answer.volatility && answer, () => outlookOf(answer));
  const { result: outlookA } = useTask(planA?.volatility && planA, () => outlookOf(planA ?? answer));
  const hasInflation = [answer, planA ?? answer].some(
    ({ projection }) => !projection.plan.inflation.isZero(),
  );
  return { answer, planA, comparison, outlook, outlookA, inTodaysMoney: inTodaysMoney && hasInflation };
}

/** The answer with its chart, its table or its details. */
export const AnswerPanel = memo((props: AnswerPanelProps): ReactNode => {
  const { answer, page } = props;
  const room = useRoom();
  const subject = useSubject(props);
  const { comparison } = subject;
  const headline = headlineOf(answer);
  // Two future values are said by their comparison.
  const isInComparison =
    page === 'chart' && !headline.isSentence && comparison?.verdict && comparison.results.length > 0;
  return (
    <Panel
      title={titleOf(subject)}
      note={subject.planA && (room.large || !isInComparison) ? 'Plan B' : undefined}
      grow
    >
      <Roomy needs="large">
        <Gap />
        <BigHeadline headline={headline} />
      </Roomy>
      {!isInComparison && <HeadlineText headline={headline} />}
      {page === 'chart' && <Overview {...subject} />}
      {page === 'chart' && (room.medium || room.columns || room.tall) && (
        <BalanceChart {...subject} minHeight={room.full ? 5 : 3} />
      )}
      {page === 'table' && <MoneyCaption of="Table" {...subject} />}
      {page === 'table' && <Schedule {...subject} />}
      {page === 'details' && <Details {...subject} />}
    </Panel>
  );
});
