import { alignColumns } from '#lib/columns.ts';
import { chance, counted, grouped } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { SIGNIFICANCE } from '#lib/sign-test.ts';
import type { Bin, Run } from '../model/experiment.ts';

const WIDTH = 79;
const LONGEST_BAR = 40;
const VERY_RARE = 0.001;

function labelOf({ outcome, span }: Bin): string {
  if (!span) return String(outcome);
  return span.low === span.high ? grouped(span.low) : `${grouped(span.low)}-${grouped(span.high)}`;
}

function expectedText(expected: number): string {
  if (expected < 0.0001) return '<0.0001';
  return expected < 1 ? expected.toPrecision(2) : grouped(expected.toFixed(1));
}

function histogram({ experiment: { bins, heading }, counts, trials }: Run, hasBars: boolean): string[] {
  const hasFormula = bins.every(({ chance }) => chance !== undefined);
  const rows = bins.map((bin, index) => [
    labelOf(bin),
    grouped(at(counts, index)),
    expectedText(trials * (bin.chance ?? 0)),
  ]);
  const table = [[heading, 'Count', 'Expected'], ...rows].map((row) => (hasFormula ? row : row.slice(0, 2)));
  const [headings = '', ...lines] = alignColumns(table);
  if (!hasBars) return [headings, ...lines];
  const scale = Math.min(LONGEST_BAR, WIDTH - headings.length - 2) / Math.max(...counts);
  const bar = (index: number): string => '█'.repeat(Math.round(at(counts, index) * scale));
  return [headings, ...lines.map((line, index) => `${line}  ${bar(index)}`.trimEnd())];
}

function verdict({ experiment, counts }: Run): string[] {
  if (counts.length === 1) return ['There is only one outcome, so chance plays no part.'];
  const significance = experiment.test(counts);
  if (!significance) return ['That is too few to tell a real difference from chance.'];
  const { test, pValue } = significance;
  const subject = test === 'sign' ? 'lead' : 'difference';
  const often = chance(pValue, 1).replace('<', 'less than ').replace('>', 'more than ');
  const odds = `Chance alone gives a ${subject} this large in ${often} of runs (${test} test).`;
  // Counts with a formula come from a fair game, so a bar of 5% would raise a false alarm in one run of twenty.
  const isChance = pValue >= (test === 'sign' ? SIGNIFICANCE : VERY_RARE);
  return [`The ${subject} is ${isChance ? 'no more' : 'more'} than chance.`, odds];
}

/** A run as a histogram beside what is expected, and whether the difference is more than chance. */
export function runText(run: Run, hasBars = true): string {
  const { noun, setting, expectedMean, bins, secretHabit } = run.experiment;
  const figure = (value = 0): string => grouped(value.toFixed(3));
  return [
    `${counted(run.trials, noun)} ${setting}`,
    '',
    ...histogram(run, hasBars),
    '',
    ...(expectedMean === undefined
      ? []
      : [`The average was ${figure(run.mean)}, where ${figure(expectedMean)} is expected.`]),
    ...(secretHabit ? [`Its habit: ${secretHabit}.`] : []),
    ...(bins.some(({ chance }) => chance === undefined)
      ? ['No formula gives these counts, so wins are set against losses.']
      : []),
    ...verdict(run),
  ].join('\n');
}

/** A run as a script reads it. */
export function runJson({ experiment, counts, trials, mean }: Run): object {
  // Twelve digits drop the dust of floating point, so that 10,000 times 0.489 reads 4890.
  const tidy = (value: number): number => Number(value.toPrecision(12));
  const { bins, expectedMean, secretHabit } = experiment;
  const significance = experiment.test(counts);
  return {
    trials,
    outcomes: bins.map(({ outcome, span, chance }, index) => ({
      outcome,
      ...span,
      count: counts[index],
      expected: chance === undefined ? null : tidy(trials * chance),
    })),
    habit: secretHabit && { name: secretHabit },
    mean,
    expectedMean: expectedMean && tidy(expectedMean),
    test: significance?.test ?? null,
    pValue: significance?.pValue ?? null,
  };
}
