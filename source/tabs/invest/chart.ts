import { abbreviated } from '../../lib/format.ts';
import { at, clamp, range } from '../../lib/list.ts';
import type { Size } from '../../lib/size.ts';
import { trimmed } from '../../models/invest/figures.ts';
import type { Plan } from '../../models/invest/plan.ts';
import { type Line, merged, toned } from '../../ui/line.ts';
import type { Tone } from '../../ui/theme.ts';

interface Stack {
  readonly paidIn: number;
  readonly balance: number;
}

const PAID_IN = { tone: 'accent', text: '▒' } as const;
const INTEREST = { tone: 'good', text: '█' } as const;
const LOSS = { tone: 'bad', text: 'x' } as const;
const EMPTY = { tone: 'plain', text: ' ' } as const;

/** The least height at which the chart says anything. */
export const LEAST_CHART_ROWS = 6;

function stacksOf({ rows }: Plan): Stack[] {
  let total = 0;
  return rows.map((row) => {
    total += row.paidIn.toNumber();
    return { paidIn: Math.max(0, total), balance: row.balance.toNumber() };
  });
}

// Heights are in rows above the axis, which runs through the middle of its own row. The outline is drawn to
// an eighth of a row. A cell has one colour, so the split is at the nearest edge of a cell.
function cellOf({ paidIn, balance }: Stack, level: number): { tone: Tone; text: string } {
  const floor = level + 0.5;
  const eighths = clamp(Math.round((balance - floor) * 8), level === 0 && balance > 0 ? 1 : 0, 8);
  const isPaidIn = paidIn - floor >= 0.5;
  const showsInterest = level > 0 ? balance - paidIn >= 1 / 16 : balance > 2 * paidIn;
  const block = ' ▁▂▃▄▅▆▇█'.charAt(eighths);
  if (eighths > 0 && showsInterest && !isPaidIn) return { ...INTEREST, text: block };
  if (eighths >= 4) return PAID_IN;
  if (isPaidIn && balance < paidIn) return LOSS;
  return eighths > 0 ? { ...PAID_IN, text: block } : EMPTY;
}

// A single sum is moved to the edge of a cell with every bar, so that a little interest on top is drawn true.
function aligned(stacks: readonly Stack[]): readonly Stack[] {
  const sum = stacks[0]?.paidIn ?? 0;
  if (sum < 1.5 || stacks.some(({ paidIn, balance }) => paidIn !== sum || balance < sum)) return stacks;
  const edge = Math.floor(sum) + 0.5;
  return stacks.map(({ balance }) => ({ paidIn: edge, balance: edge + balance - sum }));
}

function roundUp(value: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(value));
  return magnitude * ([1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8].find((step) => step * magnitude >= value) ?? 10);
}

// Each column shows one year, or nothing where there is room for a gap between the bars.
function columnYears(years: number, width: number): (number | undefined)[] {
  const pitch = Math.floor(width / years);
  if (pitch < 3) return range(width).map((column) => Math.ceil(((column + 1) * years) / width) - 1);
  return range(pitch * years).map((column) =>
    column % pitch === 0 ? undefined : Math.floor(column / pitch),
  );
}

function yearAxis({ rows }: Plan, columns: readonly (number | undefined)[]): string {
  const step = [1, 2, 5, 10, 20, 25, 50].find((years) => (years * columns.length) / rows.length >= 4) ?? 100;
  let axis = '';
  for (let index = rows.length - 1; index >= 0; index--) {
    if (index < rows.length - 1 && (index + 1) % step !== 0) continue;
    const label = trimmed(at(rows, index).year, 2).slice(0, 6);
    const middle = (columns.indexOf(index) + columns.lastIndexOf(index) + 1) / 2;
    const end = Math.min(columns.length, Math.ceil(middle + label.length / 2));
    const gap = columns.length - axis.length - end;
    if (columns.includes(index) && end >= label.length && (axis === '' || gap > 0))
      axis = label + ' '.repeat(gap) + axis;
  }
  return axis.padStart(columns.length);
}

/** The balance at the end of each year, split into money paid in and interest, with axes and a legend. */
export function chartLines(plan: Plan, { width, height }: Size): Line[] {
  const stacks = stacksOf(plan);
  const levels = height - 3;
  const highest = Math.max(1, ...stacks.flatMap(({ paidIn, balance }) => [paidIn, balance]));
  const tickEvery = Math.max(2, Math.ceil(levels / 5));
  const tick = roundUp((highest * tickEvery) / levels);
  const top = (tick * levels) / tickEvery;
  const labels = range(levels).map((row) => {
    const ticks = (levels - row) / tickEvery;
    return Number.isInteger(ticks) ? abbreviated(ticks * tick) : '';
  });
  const margin = Math.max('Year'.length, ...labels.map((label) => label.length));
  const columns = columnYears(stacks.length, width - margin - 2);
  const scaled = aligned(
    stacks.map(({ paidIn, balance }) => ({
      paidIn: (paidIn / top) * levels,
      balance: (balance / top) * levels,
    })),
  );

  const plot = labels.map((label, row): Line => {
    const cells = columns.map((year) =>
      year === undefined ? EMPTY : cellOf(at(scaled, year), levels - 1 - row),
    );
    return [toned('muted', `${label.padStart(margin)} ${label ? '┤' : '│'}`), ...merged(cells)];
  });
  const hasLoss = stacks.some(({ paidIn, balance }) => balance < paidIn - 0.005);
  const paidInLabel = plan.withdrawn.isZero() ? ' paid in  ' : ' net paid in  ';
  return [
    ...plot,
    [toned('muted', `${'0'.padStart(margin)} └${'─'.repeat(columns.length)}`)],
    [toned('muted', `${'Year'.padStart(margin)}  ${yearAxis(plan, columns)}`)],
    [PAID_IN, paidInLabel, INTEREST, ' interest', ...(hasLoss ? ['  ', LOSS, ' lost'] : [])],
  ];
}
