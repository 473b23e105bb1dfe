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
import type { Answer } from '../model/answer.ts';
import { assumptionsOf, workingsOf } from '../model/assumptions.ts';
import type { PlanComparison } from '../model/compare.ts';
import { answerLine, detailsOf } from '../model/describe.ts';
import type { Outlook } from '../model/outlook.ts';
import { inflationWarning, outlookSentences, remarksOf } from '../model/remarks.ts';
import { moneyName, tableOf } from '../model/table.ts';
import { bindings } from './bindings.ts';
import { chartOf } from './chart-spec.ts';
import { Figures, SideBySide } from './figures.tsx';

/** What every page of the answer is drawn from. */
export interface Subject {
  readonly answer: Answer;
  readonly planA: Answer | undefined;
  readonly comparison: PlanComparison | undefined;
  /** Nothing until it has been worked out, and nothing if Swings is blank. */
  readonly outlook: Outlook | undefined;
  readonly outlookA: Outlook | undefined;
  readonly inTodaysMoney: boolean;
}

// Where huge sums leave no room for every column, the balance is the last to go.
const DROP_ORDER: Record<string, number> = {
  Year: 1,
  Month: 1,
  Age: 1,
  Withdrawn: 2,
  A: 2,
  'Paid in': 3,
  'B - A': 3,
  Interest: 4,
};

/** Says which money a chart or a table is in, where there is inflation, beside the switch. */
export function MoneyCaption({
  answer,
  planA,
  inTodaysMoney,
  of,
}: Subject & { readonly of: string }): ReactNode {
  const name = moneyName([answer.projection, (planA ?? answer).projection], inTodaysMoney);
  if (!name) return <Gap />;
  return (
    <>
      <Gap needs="large" />
      <Box flexShrink={0} columnGap={1} flexWrap="wrap">
        <Paragraph tone="muted">{`${of}: ${name}`}</Paragraph>
        <Buttons of={[bindings.money]} />
      </Box>
    </>
  );
}

/** The balance over time, and in a huge terminal its table too. */
export function BalanceChart({ minHeight, ...subject }: Subject & { readonly minHeight: number }): ReactNode {
  const { answer, planA, outlook, inTodaysMoney } = subject;
  const { huge } = useRoom();
  const spec = useMemo(
    () => chartOf({ answer, planA, outlook, inTodaysMoney }),
    [answer, planA, outlook, inTodaysMoney],
  );
  if (spec.to <= spec.from) return null;
  return (
    <>
      <MoneyCaption of={huge ? 'Chart and table' : 'Chart'} {...subject} />
      <Box flexGrow={1} flexShrink={0} columnGap={4}>
        <Box flexDirection="column" flexGrow={1} flexBasis={0}>
          <Chart spec={spec} minHeight={minHeight + Number(spec.ribbon !== undefined)} />
        </Box>
        {huge && (
          <Box flexDirection="column" width="38%" flexShrink={0}>
            <Schedule {...subject} />
          </Box>
        )}
      </Box>
    </>
  );
}

/** The plan year by year, or month by month. */
export function Schedule({ answer, planA, inTodaysMoney }: Subject): ReactNode {
  const { full } = useRoom();
  const { columns, rows, note } = useMemo(() => {
    const { header, rows, note } = tableOf(answer, planA, inTodaysMoney);
    return {
      rows,
      note,
      columns: header.map((title): TableColumn => ({ title, align: 'right', drop: DROP_ORDER[title] })),
    };
  }, [answer, planA, inTodaysMoney]);
  return (
    <>
      {note && full && <Paragraph tone="muted">{note}</Paragraph>}
      <Table columns={columns} rows={rows} minRows={2} widestGap={8} />
    </>
  );
}

/** Every figure and remark, and the mathematics. */
export function Details(subject: Subject): ReactNode {
  const { answer, planA, comparison, outlook, outlookA } = subject;
  const room = useRoom();
  const remarks = [
    ...remarksOf(answer),
    inflationWarning(answer.projection.plan),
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
      {assumptionsOf(answer).map((sentence) => (
        <Paragraph key={sentence}>{sentence}</Paragraph>
      ))}
      <Gap />
      <Paragraph tone="muted">{workingsOf(answer)}</Paragraph>
    </ScrollView>
  );
}
