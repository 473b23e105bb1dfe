import { Box } from 'ink';
import { type ComponentProps, type ReactNode, useMemo } from 'react';
import { BigText } from '#ui/big-text.tsx';
import { Buttons } from '#ui/buttons.tsx';
import { Chart } from '#ui/chart/chart.tsx';
import { Gap } from '#ui/layout.tsx';
import { useRoom } from '#ui/room.ts';
import { ScrollView } from '#ui/scroll-view.tsx';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { hasRisk } from '../model/engine/plan.ts';
import type { Outlook } from '../model/risk/outlook.ts';
import { assumptionsOf, workingsOf } from '../model/words/assumptions.ts';
import { outlookSentences } from '../model/words/chances.ts';
import { type ComparedFigure, comparisonOf } from '../model/words/compare.ts';
import { detailsOf, type Figure, figureRow } from '../model/words/details.ts';
import { abridged, shortenedSums } from '../model/words/figures.ts';
import { answerLine, type Headline, lineOf } from '../model/words/headline.ts';
import { inflationWarning, remarksOf } from '../model/words/remarks.ts';
import { hasInflation, tableOf } from '../model/words/table.ts';
import { bindings } from './bindings.ts';
import { type ChartSubject, chartOf } from './chart-spec.ts';

const FIGURE_COLUMNS: readonly TableColumn[] = [{ fill: 1 }, { align: 'right' }];

/** The answer to the question asked. */
export function HeadlineText({ headline }: { readonly headline: Headline }): ReactNode {
  const { label, value, isSentence, isWarning } = headline;
  if (!isSentence) return <Figures figures={[{ label, value: paint.win(value) }]} />;
  // Each word is painted by itself, so that the colour survives a line break.
  const painted = (figure: string): string =>
    figure
      .split(' ')
      .map(isWarning ? paint.caution : paint.win)
      .join(' ');
  return <Paragraph>{`${lineOf(headline, painted)}.`}</Paragraph>;
}

/** The most large characters that fit the narrowest panel that has them. */
const MOST_BIG_CHARACTERS = 17;

/** The figure of the headline in large digits. A term or a huge sum is shortened, so that it always shows. */
export function BigHeadline({ headline }: { readonly headline: Headline }): ReactNode {
  const figure = abridged(headline.value)
    .replace(/^\D+ (?=\d)/, '')
    .replace(' of ', '/');
  const [text = ''] = shortenedSums([figure], MOST_BIG_CHARACTERS);
  const { huge } = useRoom();
  // Words, and a range, have no large form.
  if (!/^[-\d]/.test(abridged(headline.value)) || figure.includes(' to ')) return null;
  const tone = headline.isWarning ? 'caution' : 'win';
  return <BigText text={text} tone={tone} minHeight={huge ? 5 : 3} isCentred={false} />;
}

type NarrowTableProps = ComponentProps<typeof Table> & { readonly width: number };

/** A table of at most some width, so that labels stay near their figures. */
function NarrowTable({ width, ...table }: NarrowTableProps): ReactNode {
  return (
    <Box flexShrink={0}>
      <Box flexDirection="column" width={width}>
        <Table {...table} />
      </Box>
    </Box>
  );
}

/** Figures with their labels. */
export function Figures({ figures }: { readonly figures: readonly Figure[] }): ReactNode {
  return <NarrowTable width={44} columns={FIGURE_COLUMNS} rows={figures.map(figureRow)} />;
}

/** Plans A and B side by side. Where room is tight the sums are shortened. */
export function SideBySide({ figures }: { readonly figures: readonly ComparedFigure[] }): ReactNode {
  const isWide = useRoom().wide;
  const width = isWide ? 68 : 48;
  const cellWidth = isWide ? 14 : 8;
  const rows = figures.map(([label, ...cells]) => {
    const [a = '', b = '', difference = ''] = shortenedSums(cells, cellWidth);
    return [label, paint.rival(a), paint.caution(b), difference];
  });
  const columns: TableColumn[] = [
    { fill: Math.max(0, ...figures.map(([label]) => label.length)) },
    { title: 'A', align: 'right' },
    { title: 'B', align: 'right' },
    { title: 'B - A', align: 'right', drop: 1 },
  ];
  return rows.length > 0 && <NarrowTable width={width} columns={columns} rows={rows} />;
}

/** What every page of the answer is drawn from. */
export interface Subject extends ChartSubject {
  readonly outlookA: Outlook | undefined;
}

// Where huge sums leave no room for every column, they go from the end of this list. The balance stays.
const DROPPED = ['Year', 'Month', 'Age', 'Withdrawn', 'A', 'Paid in', 'B - A', 'Interest'];

/** Says which money a chart or a table is in, where there is inflation, beside the switch. */
function MoneyCaption({ answer, planA, inTodaysMoney }: Subject): ReactNode {
  if (!hasInflation([answer, planA ?? answer])) return <Gap />;
  return (
    <>
      <Gap needs="large" />
      <Box flexShrink={0} columnGap={1} flexWrap="wrap">
        <Paragraph tone="muted">{`${inTodaysMoney ? "Today's" : 'Future'} money`}</Paragraph>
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
  const isEmpty = answer.end.paidIn.isZero() && !planA;
  if (spec.to <= spec.from || isEmpty) return null;
  return (
    <>
      <MoneyCaption {...subject} />
      <Chart spec={spec} minHeight={minHeight} />
    </>
  );
}

/** Says that the figures under a headline with risk leave that risk out. */
function SteadyCaption({ answer }: Pick<Subject, 'answer'>): ReactNode {
  return hasRisk(answer.plan) && <Paragraph tone="muted">These figures are for a steady rate:</Paragraph>;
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
      <MoneyCaption {...subject} />
      {table.note && full && <Paragraph tone="muted">{table.note}</Paragraph>}
      <SteadyCaption answer={answer} />
      <Table columns={columns} rows={table.rows} minRows={2} widestGap={8} />
    </>
  );
}

/** Every figure and remark, and the mathematics. */
export function Details(subject: Subject): ReactNode {
  const { answer, planA, outlook, outlookA } = subject;
  const comparison = useMemo(() => planA && comparisonOf(planA, answer), [planA, answer]);
  const figures = useMemo(() => detailsOf(answer), [answer]);
  const room = useRoom();
  const remarks = [
    ...(outlook ? outlookSentences(answer, outlook) : []),
    ...remarksOf(answer),
    inflationWarning(answer.plan),
  ].filter(Boolean);
  const ofA = planA && `A: ${answerLine(planA, outlookA)}.`;
  return (
    <ScrollView minHeight={3}>
      <SteadyCaption answer={answer} />
      <Figures figures={figures} />
      {!room.medium && !room.columns && <BalanceChart {...subject} minHeight={5} />}
      {remarks.length > 0 && <Paragraph tone="strong">{remarks.join(' ')}</Paragraph>}
      <Gap />
      {comparison && (
        <>
          <SideBySide figures={[...comparison.changes, ...comparison.results]} />
          <Paragraph>{[comparison.verdict, ofA].filter(Boolean).join(' ')}</Paragraph>
          <Gap />
        </>
      )}
      <Paragraph>{assumptionsOf(answer).join('\n')}</Paragraph>
      <Gap />
      <Paragraph tone="muted">{workingsOf(answer)}</Paragraph>
    </ScrollView>
  );
}
