import { Box } from 'ink';
import { memo, type ReactNode, useMemo } from 'react';
import { Gap } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy, useRoom } from '#ui/room.ts';
import { ScrollView } from '#ui/scroll-view.tsx';
import { Paragraph } from '#ui/text.tsx';
import { useTask } from '#ui/use-task.ts';
import type { Answer } from '../model/answer.ts';
import { answerOf, calculate } from '../model/calculate.ts';
import { comparedOutlooks, comparisonOf } from '../model/compare.ts';
import { headlineOf } from '../model/describe.ts';
import { termText } from '../model/figures.ts';
import type { Form } from '../model/form.ts';
import { fullLabelOf } from '../model/labels.ts';
import { askedRunOut, statedPlan } from '../model/lifetime.ts';
import type { Calculator } from '../model/model.ts';
import { outlookOf } from '../model/outlook.ts';
import { totalYears } from '../model/plan.ts';
import { BigHeadline, HeadlineText } from './figures.tsx';
import { Overview } from './overview.tsx';
import { BalanceChart, Details, Schedule } from './pages.tsx';
import { idOf } from './rows.ts';
import type { InvestPage } from './screen.ts';
import type { Subject } from './subject.ts';

interface AnswerPanelProps {
  readonly game: Calculator;
  readonly page: InvestPage;
  /** The stage whose mathematics the details give. */
  readonly stage: number;
}

function Problems({ form }: { readonly form: Form }): ReactNode {
  const calculation = calculate(form);
  const problems = calculation.kind === 'invalid' ? calculation.problems : [];
  return (
    <Panel title={problems.length > 0 ? 'No answer yet' : 'Result'} grow>
      <ScrollView minHeight={2}>
        {calculation.kind === 'no-answer' && <Paragraph tone="caution">{calculation.problem}</Paragraph>}
        {problems.map((problem) => (
          <Paragraph
            key={idOf(problem)}
            tone="loss"
          >{`! ${fullLabelOf(form, problem)}: ${problem.text}`}</Paragraph>
        ))}
      </ScrollView>
    </Panel>
  );
}

function titleOf({ answer, planA }: Subject): string {
  if (answer.goal?.unknown === 'years' || (!planA && askedRunOut(answer))) return 'How long';
  const [term, termOfA] = [answer, planA ?? answer].map((each) =>
    termText(totalYears(statedPlan(each).stages)),
  );
  return term === termOfA ? `In ${term}` : `A in ${termOfA}, B in ${term}`;
}

function useSubject(game: Calculator, answer: Answer): Subject {
  const planA = game.planA && answerOf(game.planA);
  const comparison = useMemo(() => planA && comparisonOf(planA, answer), [planA, answer]);
  const { result: outlook } = useTask(answer.volatility && answer, () => outlookOf(answer));
  const { result: outlookA } = useTask(answer.volatility && planA, () => outlookOf(planA ?? answer));
  const comparedRisk = outlookA && outlook ? comparedOutlooks(outlookA, outlook) : [];
  const inTodaysMoney = game.inTodaysMoney && !answer.projection.plan.inflation.isZero();
  return { answer, planA, comparison, outlook, comparedRisk, inTodaysMoney };
}

function Result({ game, answer, page, stage }: AnswerPanelProps & { readonly answer: Answer }): ReactNode {
  const room = useRoom();
  const subject = useSubject(game, answer);
  const headline = headlineOf(answer);
  const isInComparison = subject.comparison && !answer.goal && page === 'chart' && room.full;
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
        <Box flexGrow={1} flexShrink={0} columnGap={4}>
          <Box flexDirection="column" flexGrow={1} flexBasis={0}>
            <BalanceChart {...subject} minHeight={room.full ? 5 : 3} />
          </Box>
          <Roomy needs="huge">
            <Box flexDirection="column" width="38%" flexShrink={0}>
              <Schedule {...subject} />
            </Box>
          </Roomy>
        </Box>
      )}

      {page === 'table' && <Schedule {...subject} />}
      {page === 'details' && <Details {...subject} stage={stage} />}
    </Panel>
  );
}

/** The answer with its chart, table or details, or why there is none. */
export const AnswerPanel = memo((props: AnswerPanelProps): ReactNode => {
  const answer = answerOf(props.game.form);
  return answer ? <Result {...props} answer={answer} /> : <Problems form={props.game.form} />;
});
