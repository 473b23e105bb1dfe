import { clamp } from '../../lib/list.ts';
import type { Size } from '../../lib/size.ts';
import { assumptionsOf } from '../../models/invest/describe.ts';
import { FIELD_ORDER } from '../../models/invest/form.ts';
import type { Page } from '../../models/invest/model.ts';
import type { Plan } from '../../models/invest/plan.ts';
import { workingsOf } from '../../models/invest/workings.ts';
import { FULL_SIZE, inside, isCompact, withinMargins } from '../../ui/layout.ts';
import { type Line, paragraph } from '../../ui/line.ts';
import { LEAST_CHART_ROWS } from './chart.ts';
import { detailLines, headlineLines } from './result.ts';

/** The framed layout of a plan. A panel for which there is no room has no size. */
export interface Panels {
  readonly assumptions: readonly Line[];
  readonly form: Size;
  readonly result: Size;
  readonly resultLines: readonly Line[];
  /** In a tall terminal the result stands under the form, and leaves the other side to the chart and the table. */
  readonly isResultUnderForm: boolean;
  readonly chart: Size | undefined;
  readonly table: Size | undefined;
}

const FORM_HEIGHT = 22;
const TALL = 38;

/** The space between a compact form and the page beside it. */
export const GUTTER = 2;

/** The width of the form. */
export function formWidth({ width }: Size): number {
  return width >= 120 ? 46 : 35;
}

/** The pages that the view key goes through. The chart has one of its own where the first has no room for it. */
export function pagesAt(plan: Plan | undefined, size: Size): readonly Page[] {
  if (isCompact(size)) return ['main', 'details', 'chart', 'table'];
  return plan && !panelsOf(plan, 'main', size).chart ? ['main', 'chart', 'table'] : ['main', 'table'];
}

function withWorkings(lines: readonly Line[], plan: Plan, { width, height }: Size): Line[] {
  const shown = [...lines];
  for (const sentence of workingsOf(plan.terms)) {
    const addition = [[], ...paragraph(sentence, width, 'muted')];
    if (shown.length + addition.length <= height) shown.push(...addition);
  }
  return shown;
}

/** Shares a framed layout out among the form, the result, the chart and the table. */
export function panelsOf(plan: Plan, page: Page, size: Size): Panels {
  const assumptions = paragraph(assumptionsOf(plan.terms), size.width - 2, 'muted');
  const height = size.height - assumptions.length;
  const [left, right] = [formWidth(size), size.width - formWidth(size)];
  const isResultUnderForm = size.height >= TALL && left > 40;
  const resultWidth = isResultUnderForm ? left : right;
  const headline = headlineLines(plan, resultWidth - 4);
  const everything = [...headline, ...detailLines(plan, resultWidth - 4)];

  const isCrowded = !isResultUnderForm && height - everything.length - 4 < LEAST_CHART_ROWS;
  const isPastResult = page === 'chart' || page === 'table';
  const resultLines = isCrowded && isPastResult ? headline : everything;
  const formHeight = isResultUnderForm ? Math.min(FORM_HEIGHT, height - everything.length - 2) : height;
  const resultHeight = isResultUnderForm
    ? height - formHeight
    : isCrowded && !isPastResult
      ? height
      : resultLines.length + 2;

  const rest = isResultUnderForm ? height : height - resultHeight;
  const halfForTable = Math.min(Math.floor(rest / 2), plan.rows.length + 3);
  const tableHeight = page === 'table' ? rest : rest >= 22 ? halfForTable : 0;
  const result = { width: resultWidth, height: resultHeight };
  const sized = (rows: number): Size | undefined => (rows > 0 ? { width: right, height: rows } : undefined);
  return {
    assumptions,
    form: { width: left, height: formHeight },
    result,
    resultLines: (isResultUnderForm ? withWorkings(resultLines, plan, inside(result)) : resultLines).slice(
      0,
      resultHeight - 2,
    ),
    isResultUnderForm,
    chart: sized(rest - tableHeight),
    table: sized(tableHeight),
  };
}

/** Shares a compact layout out: the form stands beside the page where it is wide, and otherwise above it. */
export function compactLayoutOf(page: Page, size: Size): { form: Size; page: Size; isBeside: boolean } {
  const { width, height } = withinMargins(size);
  if (width >= FULL_SIZE.width - 4) {
    const form = { width: formWidth(size), height };
    return { form, page: { width: width - form.width - GUTTER, height }, isBeside: true };
  }
  const rows = page === 'main' ? clamp(height - 12, 4, FIELD_ORDER.length) : 1;
  return {
    form: { width: Math.min(width, 46), height: rows },
    page: { width, height: height - rows },
    isBeside: false,
  };
}

/** How many years of the table are in sight on a page: none where it does not show the table. */
export function tableRoom(plan: Plan, page: Page, size: Size): number {
  if (isCompact(size)) return page === 'table' ? compactLayoutOf(page, size).page.height - 1 : 0;
  const { table } = panelsOf(plan, page, size);
  return table ? inside(table).height - 1 : 0;
}
