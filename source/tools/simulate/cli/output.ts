import { alignColumns } from '#lib/columns.ts';
import { chance, counted, grouped, percent } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { SIGNIFICANCE } from '#lib/sign-test.ts';
import type { Bin, Experiment, Run, Significance } from '../model/experiment.ts';

const WIDTH = 79;
const LONGEST_BAR = 40;

function labelOf({ outcome, span }: Bin): string {
  if (!span) return String(outcome);
  return span.low === span.high ? grouped(span.low) : `${grouped(span.low)}-${grouped(span.high)}`;
}

function expectedText(expected: number): string {
  if (expected < 0.0001) return '<0.0001';
  return expected < 1 ? expected.toPrecision(2) : grouped(expected.toFixed(1));
}

function hasFormula({ bins }: Experiment): boolean {
  return bins.every(({ chance }) => chance !== undefined);
}

function histogram({ experiment, counts, trials }: Run, hasBars: boolean): string[] {
  const { bins, heading } = experiment;
  const columnCount = hasFormula(experiment) ? 3 : 2;
  const rows = bins.map((bin, index) => [
    labelOf(bin),
    grouped(at(counts, index)),
    expectedText(trials * (bin.chance ?? 0)),
  ]);
  const table = [[heading, 'Count', 'Expected'], ...rows].map((row) => row.slice(0, columnCount));
  const [headings = '', ...lines] = alignColumns(table);
  if (!hasBars) return [headings, ...lines];
  const scale = Math.min(LONGEST_BAR, WIDTH - headings.length - 2) / Math.max(...counts);
  const bar = (index: number): string => '█'.repeat(Math.round(at(counts, index) * scale));
  return [headings, ...lines.map((line, index) => `${line}  ${bar(index)}`.trimEnd())];
}

/** What a test's result means. Only a fair game has a formula, so there an unusual result is still chance. */
function finding({ test, pValue }: Significance): string {
  const isUnusual = pValue < SIGNIFICANCE;
  if (test === 'sign') return `The lead is ${isUnusual ? 'more' : 'no more'} than chance.`;
  if (!isUnusual) return 'The difference is no more than chance.';
  return `The difference is unusual, as it is in one fair run out of ${1 / SIGNIFICANCE}.`;
}

function verdict({ experiment, counts }: Run): string[] {
  if (counts.length === 1) return ['There is only one outcome, so chance plays no part.'];
  const significance = experiment.test(counts);
  if (!significance) return ['There are too few trials to tell a real difference from chance.'];
  const { test, pValue } = significance;
  const subject = test === 'sign' ? 'one side or the other such a lead' : 'a difference this large';
  const often = chance(pValue, 1).replace('<', 'less than ').replace('>', 'more than ');
  return [
    finding(significance),
    `Chance alone gives ${subject} in ${often} of runs.`,
    `By this ${test} test, anything under ${percent(SIGNIFICANCE, 1)} counts as unusual.`,
  ];
}

/** What there is to say of a run besides its counts and their test. */
function remarks({ experiment, mean = 0 }: Run): string[] {
  const { expectedMean, secretHabit } = experiment;
  const figure = (value: number): string => grouped(value.toFixed(3));
  const lines: string[] = [];
  if (expectedMean !== undefined)
    lines.push(`The average was ${figure(mean)}, where ${figure(expectedMean)} is expected.`);
  if (secretHabit) lines.push(`Its habit: ${secretHabit}.`);
  if (!hasFormula(experiment))
    lines.push('No formula gives these counts, so the test compares wins with losses.');
  return lines;
}

/** A run as a histogram beside what is expected, and whether the difference is more than chance. */
export function runText(run: Run, hasBars = true): string {
  const { noun, setting } = run.experiment;
  const title = `${counted(run.trials, noun)} ${setting}`;
  return [title, '', ...histogram(run, hasBars), '', ...remarks(run), ...verdict(run)].join('\n');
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
