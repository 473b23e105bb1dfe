import { type ReactNode, useRef } from 'react';
import { Clickable } from '#ui/clickable.tsx';
import { Column, Columns, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { ScrollView } from '#ui/scroll-view.tsx';
import { Paragraph } from '#ui/text.tsx';
import { useTask } from '#ui/use-task.ts';
import { answerOf, calculate, problemsOf, readForm } from '../model/calculate.ts';
import { fullLabelOf } from '../model/fields.ts';
import { type Form, has, isBlank } from '../model/form.ts';
import { RULES } from '../model/model.ts';
import { inflationWarning } from '../model/remarks.ts';
import { AnswerPanel, InflationWarning } from './answer-panel.tsx';
import { PlanForm } from './plan-form.tsx';
import type { InvestProps } from './screen.ts';
import { idOf } from './screen.ts';

function Problems({ form, send }: Pick<InvestProps, 'send'> & { readonly form: Form }): ReactNode {
  const [calculation, problems, { plan }] = [calculate(form), problemsOf(form), readForm(form)];
  // Money that outlasts the longest plan has no term, and that is no failure.
  const title = form.solve === 'years' ? 'How long' : 'No answer';
  return (
    <Panel title={problems.length > 0 ? 'No answer yet' : title} grow>
      <ScrollView minHeight={2}>
        {problems.length === 0 && !calculation.ok && (
          <Paragraph tone="caution">{calculation.problem}</Paragraph>
        )}
        {problems.length === 0 && plan && inflationWarning(plan) && <InflationWarning />}
        {problems.map((problem) => (
          <Clickable
            key={idOf(problem)}
            flexDirection="column"
            meaning={idOf(problem)}
            onClick={() => send({ screen: { focus: problem } })}
          >
            {/* A field that is yet to be filled in is no mistake. */}
            <Paragraph tone={isBlank(form, problem) ? 'plain' : 'loss'}>
              {`${fullLabelOf(form.stages.length, problem)}: ${problem.text}`}
            </Paragraph>
          </Clickable>
        ))}
      </ScrollView>
    </Panel>
  );
}

const isUsable = (form: Form): boolean => problemsOf(form).length === 0;

/**
 * The form whose answer is shown. While a figure is being solved for, a key is painted first and solved afterwards,
 * so for that moment it is the form before the key.
 */
function useAnsweredForm(form: Form): Form {
  const answered = useRef(form);
  const { solve, solveStage } = answered.current;
  const isSameGoal = solve !== 'nothing' && form.solve === solve && form.solveStage === solveStage;
  const canWait = form !== answered.current && isSameGoal && [form, answered.current].every(isUsable);
  const { result } = useTask(canWait ? form : undefined, function* () {
    yield 0;
    return calculate(form);
  });
  if (!canWait || result) answered.current = form;
  return answered.current;
}

/** The Invest tab. */
export function InvestView(props: InvestProps): ReactNode {
  const { game, screen, send } = props;
  const { page } = screen;
  const answered = useAnsweredForm(game.form);
  const answer = isUsable(answered) ? answerOf(answered) : undefined;
  const planA = game.planA && answerOf(game.planA);
  // A table with a column for withdrawals needs the whole width of an ordinary terminal.
  const needs = page === 'table' && answer?.end.withdrawn.gt(0) ? 'wide' : 'columns';
  const isBeside = useRoom()[needs];
  return (
    <Page>
      <Columns needs={needs}>
        <Column width={has(game.form, 'inflation') ? 38 : 34} wideWidth={44}>
          <PlanForm {...props} answered={answered} isBeside={isBeside} />
        </Column>
        <Column>
          {answer ? (
            <AnswerPanel answer={answer} planA={planA} inTodaysMoney={game.inTodaysMoney} page={page} />
          ) : (
            <Problems form={answered} send={send} />
          )}
        </Column>
      </Columns>
    </Page>
  );
}

/** How to use the calculator, and what it assumes. */
export function InvestRules(): ReactNode {
  const use = 'The answer follows as you type. Ctrl+O asks other questions, such as when you can retire.';
  return <Paragraph>{`${use}\n\n${RULES}`}</Paragraph>;
}
