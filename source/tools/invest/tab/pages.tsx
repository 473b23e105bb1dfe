import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { Buttons } from '#ui/buttons.tsx';
import { Chart } from '#ui/chart/chart.tsx';
import { Gap } from '#ui/layout.tsx';
import { useRoom } from '#ui/room.ts';
import { ScrollView } from '#ui/scroll-view.tsx';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import { assumptionsOf, workingsOf } from '../model/assumptions.ts';
import type { PlanComparison } from '../model/compare.ts';
import { answerLine, detailsOf } from '../model/describe.ts';
import type { Outlook } from '../model/outlook.ts';
import { inflationWarning, outlookSentences, remarksOf } from '../model/remarks.ts';
import { hasInflation, tableOf } from '../model/table.ts';
import { bindings } from './bindings.ts';
import { type ChartSubject, chartOf } from './chart-spec.ts';
import { Figures, SideBySide } from './figures.tsx';

/** What every page of the answer is drawn from. */
export interface Subject extends ChartSubject {
  readonly comparison: PlanComparison | undefined;
  readonly outlookA: Outlook | undefined;
}

// Where huge sums leave no room for every column, they go from the end of this list. The balance stays.
const DROPPED = ['Year', 'Month', 'Age', 'Withdrawn', 'A', 'Paid in', 'B - A', 'Interest'];

/** Says which money a chart or a table is in, where there is inflation, beside the switch. */
function MoneyCaption({ of, answer, planA, inTodaysMoney }: Subject & { of: string }): ReactNode {
  if (!hasInflation([answer, planA ?? answer])) return <Gap />;
  return (
    <>
      <Gap needs="large" />
      <Box flexShrink={0} columnGap={1} flexWrap="wrap">
        <Paragraph tone="muted">{`${of}: ${inTodaysMoney ? "today's" : 'future'} money`}</Paragraph>
        <Buttons of={[bindings.money]} />
      </Box>
    </>
  );
}

/** The balance over time. */
export function BalanceChart({ minHeight, ...subject }: Subject & { readonly minHeight: number }): ReactNode {
  const { answer, planA, outlook, inTodaysMoney } = subject;
  const spec = useMemo(
    () => chartOf({ answer, planA, outlook, inTodaysMoney }),
    [answer, planA, outlook, inTodaysMoney],
  );
  if (spec.to <= spec.from) return null;
  return (
    <>
      <MoneyCaption of="Chart" {...subject} />
      <Chart spec={spec} minHeight={minHeight + Number(spec.ribbon !== undefined)} />
    </>
  );
}

/** The plan year by year, or month by month. */
export function Schedule(subject: Subject): ReactNode {
  const { answer, planA, inTodaysMoney } = subject;
  const { full } = useRoom();
  const table = useMemo(() => tableOf(answer, planA, inTodaysMoney), [answer, planA, inTodaysMoney]);
  const columns = useMemo(
    () =>
      table.header.map((title): TableColumn => ({ title, align: 'right', drop: DROPPED.indexOf(title) + 1 })),
    [table],
  );
  return (
    <>
      <MoneyCaption of="Table" {...subject} />
      {table.note && full && <Paragraph tone="muted">{table.note}</Paragraph>}
      <Table columns={columns} rows={table.rows} minRows={2} widestGap={8} />
    </>
  );
}

/** Every figure and remark, and the mathematics. */
export function Details(subject: Subject): ReactNode {
  const { answer, planA, comparison, outlook, outlookA } = subject;
  const room = useRoom();
  const remarks = [
    ...remarksOf(answer),
    inflationWarning(answer.plan),
    ...(outlook ? outlookSentences(answer, outlook) : []),
  ].filter(Boolean);
  const ofA = planA && [`A: ${answerLine(planA)}.`, ...(outlookA ? outlookSentences(planA, outlookA) : [])];
  return (
    <ScrollView minHeight={3}>
      <Figures figures={detailsOf(answer)} />
      {!room.medium && !room.columns && <BalanceChart {...subject} minHeight={5} />}
      {remarks.length > 0 && <Paragraph tone="strong">{remarks.join(' ')}</Paragraph>}
      <Gap />
      {comparison && (
        <>
          <SideBySide figures={[...comparison.changes, ...comparison.results]} />
          <Paragraph>{[comparison.verdict, ofA].flat().filter(Boolean).join(' ')}</Paragraph>
          <Gap />
        </>
      )}
      <Paragraph>{assumptionsOf(answer).join('\n')}</Paragraph>
      <Gap />
      <Paragraph tone="muted">{workingsOf(answer)}</Paragraph>
    </ScrollView>
  );
}
