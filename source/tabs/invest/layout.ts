import type { Size } from '../../lib/size.ts';
import { assumptionsOf } from '../../models/invest/describe.ts';
import type { Page } from '../../models/invest/model.ts';
import type { Plan } from '../../models/invest/plan.ts';
import { inside, isCompact, withinMargins } from '../../ui/layout.ts';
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

/** The width of the form. */
export function formWidth({ width }: Size): number {
  return width >= 120 ? 46 : 35;
}

/** The pages that the view key goes through at a size. */
export function pagesAt(size: Size): readonly Page[] {
  return isCompact(size) ? ['main', 'details', 'chart', 'table'] : ['main', 'table'];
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
  const resultLines = isCrowded && page === 'table' ? headline : everything;
  const formHeight = isResultUnderForm ? Math.min(FORM_HEIGHT, height - everything.length - 2) : height;
  const resultHeight = isResultUnderForm
    ? height - formHeight
    : isCrowded && page !== 'table'
      ? height
      : resultLines.length + 2;

  const rest = isResultUnderForm ? height : height - resultHeight;
  const halfForTable = Math.min(Math.floor(rest / 2), plan.rows.length + 3);
  const tableHeight = rest >= 22 ? halfForTable : page === 'table' ? rest : 0;
  const sized = (rows: number): Size | undefined => (rows > 0 ? { width: right, height: rows } : undefined);
  return {
    assumptions,
    form: { width: left, height: formHeight },
    result: { width: resultWidth, height: resultHeight },
    resultLines: resultLines.slice(0, resultHeight - 2),
    isResultUnderForm,
    chart: sized(rest - tableHeight),
    table: sized(tableHeight),
  };
}

/** The room on a compact page, under the focused field. */
export function pageRoom(size: Size): Size {
  return { ...withinMargins(size), height: size.height - 1 };
}

/** How many years of the table are in sight when it is shown. */
export function tableRoom(plan: Plan, size: Size): number {
  const table = isCompact(size) ? undefined : panelsOf(plan, 'table', size).table;
  return (table ? inside(table) : pageRoom(size)).height - 1;
}
