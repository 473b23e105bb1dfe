import { alignColumns, tabulate } from '#lib/columns.ts';
import type { Answer } from '../model/answer.ts';
import { assumptionsOf } from '../model/assumptions.ts';
import { comparisonOf } from '../model/compare.ts';
import { detailsOf, headlineOf, headlineText, stageFiguresOf } from '../model/describe.ts';
import type { Outlook } from '../model/outlook.ts';
import { inflationWarning, outlookSentences, remarksOf } from '../model/remarks.ts';
import { tableOf } from '../model/table.ts';

/** An answer, with its outlook if the market swings. */
export interface Report {
  readonly answer: Answer;
  readonly outlook: Outlook | undefined;
}

/** What has to be said with an answer. `remedy` tells how to make flat withdrawals rise with prices. */
export function sentencesOf({ answer, outlook }: Report, remedy: string): string[] {
  const warning = inflationWarning(answer.projection.plan);
  return [
    ...remarksOf(answer),
    ...(warning ? [`${warning} ${remedy}`] : []),
    ...(outlook ? outlookSentences(answer, outlook) : []),
  ];
}

const REMEDY = 'Add --rise inflation to keep up.';

/** An answer as a person reads it. */
export function reportText(report: Report): string {
  const { answer } = report;
  const headline = headlineOf(answer);
  // Where nothing is solved for, a script finds the future value on the first line.
  const sentence = headline.isSentence ? [headlineText(headline)] : [];
  const [above, below] = answer.goal ? [sentence, []] : [[], sentence.map((text) => `${text}.`)];
  const figures = [
    ...(headline.isSentence ? [] : [headline]),
    ...detailsOf(answer),
    ...stageFiguresOf(answer.projection),
  ];
  return [
    ...above,
    ...alignColumns(figures.map(({ label, value }) => [label, value])),
    '',
    ...below,
    ...sentencesOf(report, REMEDY),
    ...assumptionsOf(answer),
  ].join('\n');
}

/** Two answers side by side. */
export function comparisonText(a: Report, b: Report): string {
  const { changes, results, verdict } = comparisonOf(a.answer, b.answer);
  const rows = [...changes, ...results].map((figure) => [
    figure.label,
    figure.a,
    figure.b,
    figure.difference,
  ]);
  const about = (name: string, report: Report): string[] =>
    [
      ...(report.answer.goal || headlineOf(report.answer).isSentence
        ? [`${headlineText(headlineOf(report.answer))}.`]
        : []),
      ...sentencesOf(report, REMEDY),
      ...assumptionsOf(report.answer),
    ].map((sentence) => `${name}: ${sentence}`);
  const table = alignColumns([['', 'A', 'B', 'B - A'], ...rows]).map((line) => line.trimEnd());
  return [verdict, '', ...table, '', ...about('A', a), ...about('B', b)].join('\n');
}

/** The table of an answer, under its title. */
export function tableText({ projection }: Answer, inTodaysMoney: boolean): string {
  const { title, note, header, rows } = tableOf(projection, inTodaysMoney);
  return [title, ...tabulate([header, ...rows]).map((row) => row.join('  ')), ...(note ? [note] : [])].join(
    '\n',
  );
}
