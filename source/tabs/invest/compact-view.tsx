import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '../../lib/size.ts';
import { assumptionsOf } from '../../models/invest/describe.ts';
import { FIELD_ORDER } from '../../models/invest/form.ts';
import type { Calculator, InvestAction } from '../../models/invest/model.ts';
import { calculate, type Plan } from '../../models/invest/plan.ts';
import { pageStart } from '../../ui/layout.ts';
import { type Line, noticeLines, paragraph, toned } from '../../ui/line.ts';
import { Lines } from '../../ui/lines.tsx';
import { Sheet } from '../../ui/panel.tsx';
import { scrollWithin } from '../../ui/scrolling.ts';
import type { ViewProps } from '../../ui/tab.ts';
import { chartLines, LEAST_CHART_ROWS } from './chart.ts';
import { FIELD_WORDS } from './fields.ts';
import { FormRow, focusLines, problemOf } from './form-view.tsx';
import { compactLayoutOf, GUTTER } from './layout.ts';
import { detailLines, headlineLines } from './result.ts';
import { tableLines } from './table.ts';

type Props = ViewProps<Calculator, InvestAction>;

const WIDEST_FIGURES = 46;

function obstacleLines(state: Calculator, width: number): Line[] {
  const calculation = calculate(state.form);
  if (calculation.kind === 'no-answer') return paragraph(calculation.problem, width, 'strong');
  const name = [state.focus, ...FIELD_ORDER].find((field) => problemOf(state, field)) ?? state.focus;
  return paragraph(`${FIELD_WORDS[name][0]}: ${problemOf(state, name)}`, width, 'bad');
}

function pageLines({ state, notice }: Props, plan: Plan, size: Size): Line[] {
  const { width, height } = size;
  const narrow = Math.min(width, WIDEST_FIGURES);
  const headline = headlineLines(plan, narrow);
  if (notice) return [...headline, ...noticeLines(notice, width)];
  if (state.page === 'table')
    return tableLines(plan, scrollWithin(state.scroll, plan.rows.length, height - 1), size);
  if (state.page === 'chart') return chartLines(plan, size);

  const details = detailLines(plan, narrow);
  const assumptions = paragraph(assumptionsOf(plan.terms), width, 'muted');
  if (state.page === 'details') return [...headline, ...details, ...assumptions];

  const about = focusLines(state, undefined, width);
  const essentials = [...headline, ...about];
  const everything = [[], ...headline, ...details, [], ...about];
  if (everything.length > height) return essentials.length < height ? [[], ...essentials] : essentials;
  const chartHeight = height - headline.length - details.length - 6;
  const chart = chartHeight > LEAST_CHART_ROWS ? chartLines(plan, { width, height: chartHeight }) : [];
  return chart.length > 0 ? [[], ...headline, ...details, [], ...chart, [], ...about] : everything;
}

/** The calculator a page at a time. The focused field is on every page, so each is live as you type. */
export function CompactView(props: Props): ReactNode {
  const { state, size, notice, dispatch } = props;
  const { form, page, isBeside } = compactLayoutOf(state.page, size);
  const start = pageStart(FIELD_ORDER.length, FIELD_ORDER.indexOf(state.focus), form.height);
  const calculation = calculate(state.form);
  const obstacle = (): Line[] =>
    notice ? noticeLines(notice, page.width) : obstacleLines(state, page.width);
  const content = calculation.kind === 'plan' ? pageLines(props, calculation.plan, page) : obstacle();
  const hidden = FIELD_ORDER.length - start - form.height;
  const hasBlankTop = !isBeside && hidden > 0 && content[0]?.length === 0;
  const lines = hasBlankTop ? [[toned('muted', `  ↓ ${hidden} more`)], ...content.slice(1)] : content;
  return (
    <Sheet size={size}>
      <Box flexDirection={isBeside ? 'row' : 'column'} columnGap={GUTTER}>
        <Box flexDirection="column" flexShrink={0} {...form}>
          {FIELD_ORDER.slice(start, start + form.height).map((name) => (
            <FormRow key={name} state={state} name={name} width={form.width} dispatch={dispatch} />
          ))}
        </Box>
        <Lines lines={lines.slice(0, page.height)} />
      </Box>
    </Sheet>
  );
}
