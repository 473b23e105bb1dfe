import type { ReactNode } from 'react';
import { Column, Columns, Gap, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { ScrollView } from '#ui/scroll-view.tsx';
import { Table } from '#ui/table.tsx';
import { Paragraph } from '#ui/text.tsx';
import { answerOf, calculate } from '../model/calculate.ts';
import type { Form } from '../model/form.ts';
import { fullLabelOf } from '../model/labels.ts';
import { RULES } from '../model/model.ts';
import { AnswerPanel } from './answer-panel.tsx';
import { PlanForm } from './plan-form.tsx';
import { idOf } from './rows.ts';
import type { InvestProps } from './screen.ts';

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

/** The Invest tab. */
export function InvestView(props: InvestProps): ReactNode {
  const { game, screen } = props;
  const { page, focus } = screen;
  const answer = answerOf(game.form);
  // A table with a column for withdrawals needs the whole width of an ordinary terminal.
  const needs = page === 'table' && answer?.projection.end.withdrawn.gt(0) ? 'wide' : 'columns';
  const isBeside = useRoom()[needs];
  return (
    <Page>
      <Columns needs={needs}>
        <Column width={34} wideWidth={44}>
          <PlanForm {...props} isBeside={isBeside} />
        </Column>
        <Column>
          {answer ? (
            <AnswerPanel
              answer={answer}
              planA={game.planA && answerOf(game.planA)}
              inTodaysMoney={game.inTodaysMoney}
              page={page}
              stage={page === 'details' ? focus.stage : 0}
            />
          ) : (
            <Problems form={game.form} />
          )}
        </Column>
      </Columns>
    </Page>
  );
}

const COLUMNS = [{ title: 'To ask' }, { title: 'Do this', fill: 14 }];

const QUESTIONS = [
  ['What must I save?', 'Ctrl+F on Deposit'],
  ['How much can I draw?', 'Ctrl+O'],
  ['How long will it last?', 'Ctrl+O'],
  ['Save, then draw?', '+ Then…'],
  ['Which is better?', '+ Compare…'],
];

/** How to use the calculator, and what it assumes. */
export function InvestRules(): ReactNode {
  return (
    <>
      <Paragraph>{`The answer follows as you type. ${RULES[0]}`}</Paragraph>
      <Gap />
      <Table columns={COLUMNS} rows={QUESTIONS} />
      <Gap />
      <Paragraph>{RULES[1]}</Paragraph>
    </>
  );
}
