import { type ReactNode, useRef } from 'react';
import { Clickable } from '#ui/clickable.tsx';
import { Column, Columns, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { ScrollView } from '#ui/scroll-view.tsx';
import { Paragraph } from '#ui/text.tsx';
import { useTask } from '#ui/use-task.ts';
import { answerOf, calculate, calculating, isCalculated, takesLong } from '../model/form/calculate.ts';
import { BLANK_FORM, type Form, isBlank } from '../model/form/form.ts';
import { problemsOf, problemText } from '../model/form/read.ts';
import { RULES } from '../model/model.ts';
import { showsTodaysMoney } from '../model/saved/state.ts';
import { AnswerPanel } from './answer-panel.tsx';
import { focusOn } from './intents.ts';
import { isTimeline, PlanForm } from './plan-form.tsx';
import { idOf, rowOf } from './rows.ts';
import type { InvestProps } from './screen.ts';

function Problems({ form, send }: Pick<InvestProps, 'send'> & { readonly form: Form }): ReactNode {
  const problems = problemsOf(form);
  const calculation = problems.length === 0 ? calculate(form) : undefined;
  // Money that outlasts the longest plan has no term, and that is no failure.
  const title = form.solve === 'years' ? 'How long' : 'No answer';
  return (
    <Panel title={calculation ? title : 'No answer yet'} grow>
      <ScrollView minHeight={2}>
        {calculation?.ok === false && <Paragraph tone="caution">{calculation.problem}</Paragraph>}
        {problems.map((problem) => {
          const row = rowOf(problem);
          // A field that is yet to be filled in is no mistake.
          const isWanted = problem.name !== 'flow' && isBlank(form, problem);
          return (
            <Clickable
              key={idOf(row) + problem.text}
              flexDirection="column"
              meaning={idOf(row)}
              onClick={() => send(focusOn(row))}
            >
              <Paragraph tone={isWanted ? 'plain' : 'loss'}>{problemText(form, problem)}</Paragraph>
            </Clickable>
          );
        })}
      </ScrollView>
    </Panel>
  );
}

function Working({ progress }: { readonly progress: number }): ReactNode {
  return (
    <Panel title="No answer yet" grow>
      <Paragraph tone="muted">{`Working it out: ${Math.floor(100 * progress)}%`}</Paragraph>
    </Panel>
  );
}

/**
 * The form whose answer is shown. Where that answer takes work, a key is painted first and worked out afterwards. For
 * that moment the answer is still that of the form before the key, and there is none if the wait is a long one.
 */
function useAnsweredForm(form: Form | undefined): { answered: Form | undefined; progress: number } {
  const last = useRef<Form>(undefined);
  const takesWork =
    form && (form.solve !== 'nothing' || form.flows.length > 0) && problemsOf(form).length === 0;
  const isPending = takesWork && !isCalculated(form) && (last.current !== undefined || takesLong(form));
  const { progress } = useTask(isPending ? form : undefined, () => calculating(form ?? BLANK_FORM));
  if (!isPending) last.current = form;
  const isLongWait = isPending && takesLong(form);
  return { answered: isLongWait ? undefined : last.current, progress };
}

/** Whether the answer to one form can fill in the rows of another. */
function asksTheSame(a: Form, b: Form): boolean {
  return a.stages.length === b.stages.length && a.solve === b.solve && a.solveStage === b.solveStage;
}

/** The Invest tab. */
export function InvestView(props: InvestProps): ReactNode {
  const { game, screen, send } = props;
  const { form } = game;
  const { page } = screen;
  const { answered, progress } = useAnsweredForm(form);
  const answer = answered && answerOf(answered);
  const answeredA = useAnsweredForm(game.planA).answered;
  const planA = answeredA && answerOf(answeredA);
  // A table with a column for withdrawals needs the whole width of an ordinary terminal.
  const needs = page === 'table' && answer?.end.withdrawn.gt(0) ? 'wide' : 'columns';
  const isBeside = useRoom()[needs];
  const fitsForm = answered !== undefined && asksTheSame(answered, form);
  return (
    <Page>
      <Columns needs={needs}>
        <Column width={isTimeline(form) ? 40 : 34} wideWidth={48}>
          <PlanForm {...props} answer={fitsForm ? answer : undefined} isBeside={isBeside} />
        </Column>
        <Column>
          {answer && (
            <AnswerPanel answer={answer} planA={planA} inTodaysMoney={showsTodaysMoney(game)} page={page} />
          )}
          {!answer && answered && <Problems form={answered} send={send} />}
          {!answered && <Working progress={progress} />}
        </Column>
      </Columns>
    </Page>
  );
}

/** How to use the calculator, and what it assumes. */
export function InvestRules(): ReactNode {
  const use =
    'The answer follows as you type. Move with the arrows, and press Enter on "Ask or add" for other questions, such as when you can retire.';
  return <Paragraph>{`${use}\n\n${RULES}`}</Paragraph>;
}
