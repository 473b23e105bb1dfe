import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { at } from '#lib/list.ts';
import { Buttons } from '#ui/buttons.tsx';
import { Chart } from '#ui/chart/chart.tsx';
import { Gap } from '#ui/layout.tsx';
import { useRoom } from '#ui/room.ts';
import { ScrollView } from '#ui/scroll-view.tsx';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import { assumptionsOf } from '../model/assumptions.ts';
import { detailsOf, headlineOf, headlineText, stageFiguresOf } from '../model/describe.ts';
import { inflationWarning, outlookSentences, remarksOf } from '../model/remarks.ts';
import { moneyName, tableOf } from '../model/table.ts';
import { workingsOf } from '../model/workings.ts';
import { bindings } from './bindings.ts';
import { chartOf } from './chart-spec.ts';
import { Figures } from './figures.tsx';
import { SideBySide } from './side-by-side.tsx';
import type { Subject } from './subject.ts';

// Where huge sums leave no room for every column, the balance is the last to go.
const DROP_ORDER: Record<string, number> = { Year: 1, Month: 1, Withdrawn: 2, 'Paid in': 3, Interest: 4 };

/** Says which money a chart or a table is in, where there is inflation, beside the switch. */
function MoneyCaption({
  answer,
  inTodaysMoney,
  of,
}: Pick<Subject, 'answer' | 'inTodaysMoney'> & { readonly of: 'Chart' | 'Table' }): ReactNode {
  const name = moneyName(answer.projection, inTodaysMoney);
  if (!name) return <Gap />;
  return (
    <>
      <Gap needs="large" />
      <Box flexShrink={0} columnGap={1} flexWrap="wrap">
        <Paragraph tone="muted">{`${of} in ${name}`}</Paragraph>
        <Buttons of={[bindings.money]} />
      </Box>
    </>
  );
}

/** The balance over time. */
export function BalanceChart({
  answer,
  planA,
  outlook,
  inTodaysMoney,
  minHeight,
}: Subject & { readonly minHeight: number }): ReactNode {
  const spec = useMemo(() => {
    const hasRisk = answer.volatility?.gt(0) ?? false;
    return chartOf({
      projection: answer.projection,
      planA: planA?.projection,
      hasRisk,
      outlook,
      inTodaysMoney,
    });
  }, [answer, planA, outlook, inTodaysMoney]);

  return (
    spec.to > 0 && (
      <>
        <MoneyCaption of="Chart" answer={answer} inTodaysMoney={inTodaysMoney} />
        <Chart spec={spec} minHeight={minHeight} />
      </>
    )
  );
}

/** The plan year by year, or month by month. */
export function Schedule({ answer, inTodaysMoney }: Pick<Subject, 'answer' | 'inTodaysMoney'>): ReactNode {
  const { full } = useRoom();
  const { columns, rows, note } = useMemo(() => {
    const { header, rows, note } = tableOf(answer.projection, inTodaysMoney);
    return {
      rows,
      note,
      columns: header.map((title): TableColumn => ({ title, align: 'right', drop: DROP_ORDER[title] })),
    };
  }, [answer, inTodaysMoney]);
  return (
    <>
      <MoneyCaption of="Table" answer={answer} inTodaysMoney={inTodaysMoney} />
      {note && full && <Paragraph tone="muted">{note}</Paragraph>}
      <Table columns={columns} rows={rows} minRows={2} widestGap={8} />
    </>
  );
}

/** The plan in words, and the mathematics of one of its stages. */
export function Workings({ answer, stage }: Pick<Subject, 'answer'> & { readonly stage: number }): ReactNode {
  const { plan } = answer.projection;
  const workings = workingsOf(at(plan.stages, stage), plan).join(' ');
  return (
    <>
      {assumptionsOf(answer).map((sentence) => (
        <Paragraph key={sentence}>{sentence}</Paragraph>
      ))}
      <Gap />
      <Paragraph tone="muted">
        {plan.stages.length > 1 ? `Stage ${stage + 1}: ${workings}` : workings}
      </Paragraph>
    </>
  );
}

/** Every figure and remark, and the mathematics. */
export function Details(props: Subject & { readonly stage: number }): ReactNode {
  const { answer, planA, comparison, comparedRisk, outlook, stage } = props;
  const room = useRoom();
  const sentences = [
    ...(planA ? [`Plan A: ${headlineText(headlineOf(planA))}.`] : []),
    ...remarksOf(answer),
    inflationWarning(answer.projection.plan),
    ...(outlook ? outlookSentences(answer, outlook) : []),
  ].filter(Boolean);
  return (
    <ScrollView minHeight={3}>
      <Figures figures={[...detailsOf(answer), ...stageFiguresOf(answer.projection)]} />
      {!room.medium && !room.columns && <BalanceChart {...props} minHeight={5} />}
      <Gap />
      {comparison && (
        <>
          <Paragraph tone="strong">{comparison.verdict}</Paragraph>
          <SideBySide figures={[...comparison.changes, ...comparison.results, ...comparedRisk]} />
          <Gap />
        </>
      )}
      {sentences.length > 0 && (
        <>
          <Paragraph tone="strong">{sentences.join(' ')}</Paragraph>
          <Gap />
        </>
      )}
      <Workings answer={answer} stage={stage} />
    </ScrollView>
  );
}
