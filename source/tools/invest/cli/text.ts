import { alignColumns, tabulate } from '#lib/columns.ts';
import type { Answer } from '../model/answer.ts';
import { comparisonOf } from '../model/compare.ts';
import { answerLine, detailsOf, figureRow, headlineOf } from '../model/describe.ts';
import type { Outlook } from '../model/outlook.ts';
import { assumptionsOf, inflationWarning, outlookSentences, remarksOf } from '../model/remarks.ts';
import { tableOf } from '../model/table.ts';

/** An answer, with its outlook if the market swings, and for JSON the command that gives it. */
export interface Report {
  readonly answer: Answer;
  readonly outlook: Outlook | undefined;
  readonly command?: string;
}

/** What has to be said with an answer. `remedy` tells how to make flat withdrawals rise with prices. */
function sentencesOf({ answer, outlook }: Report, remedy = 'Add --rise inflation to keep up.'): string[] {
  const warning = inflationWarning(answer.plan);
  const risk = outlook ? outlookSentences(answer, outlook) : [];
  return [...remarksOf(answer), ...(warning ? [`${warning} ${remedy}`] : []), ...risk];
}

/** One answer, as flags print it for a person. */
export function reportText(report: Report): string {
  const { answer } = report;
  const headline = headlineOf(answer);
  // Where nothing is solved for, a script finds the future value on the first line.
  const sentence = headline.isSentence ? [answerLine(answer)] : [];
  const [above, below] = answer.goal ? [sentence, []] : [[], sentence.map((text) => `${text}.`)];
  const figures = [...(headline.isSentence ? [] : [headline]), ...detailsOf(answer)];
  return [
    ...above,
    ...alignColumns(figures.map(figureRow)),
    '',
    ...below,
    ...sentencesOf(report),
    ...assumptionsOf(answer),
  ].join('\n');
}

/** Two answers side by side. */
export function comparisonText(a: Report, b: Report): string {
  const { changes, results, verdict } = comparisonOf(a.answer, b.answer);
  const rows = [...changes, ...results];
  const ofBoth = (say: (report: Report) => string[]): string[] => [
    ...say(a).map((sentence) => `A: ${sentence}`),
    ...say(b).map((sentence) => `B: ${sentence}`),
  ];
  const table = alignColumns([['', 'A', 'B', 'B - A'], ...rows]).map((line) => line.trimEnd());
  return [
    ...(verdict ? [verdict] : ofBoth(({ answer }) => [`${answerLine(answer)}.`])),
    '',
    ...(rows.length > 0 ? [...table, ''] : []),
    ...ofBoth((report) => [...sentencesOf(report), ...assumptionsOf(report.answer)]),
  ].join('\n');
}

/** The table in columns. */
export function tableText(answer: Answer, planA: Answer | undefined, inTodaysMoney: boolean): string {
  const { title, note, header, rows } = tableOf(answer, planA, inTodaysMoney);
  const lines = tabulate([header, ...rows]).map((row) => row.join('  ').trimEnd());
  return [title, ...lines, ...(note ? [note] : [])].join('\n');
}

/** An answer at the prompt, in sentences, with how it differs from plan A. */
export function spokenAnswer(report: Report, planA?: Answer): string {
  const { answer } = report;
  const comparison = planA && comparisonOf(planA, answer);
  return [
    `${answerLine(answer)}.`,
    detailsOf(answer)
      .map(({ label, value }) => `${label}: ${value}.`)
      .join(' '),
    ...sentencesOf(report, 'Type index to make them rise too.'),
    ...(planA ? [`This is plan B. ${comparison?.verdict ?? `A: ${answerLine(planA)}.`}`] : []),
    ...(comparison?.changes ?? []).map(([label, a, b]) => `${label}: ${a} in A, ${b} in B.`),
  ].join('\n');
}

/** The table at the prompt, with a sentence for each row. */
export function spokenTable(answer: Answer, planA: Answer | undefined, inTodaysMoney: boolean): string {
  const { title, note, header, rows } = tableOf(answer, planA, inTodaysMoney);
  const names = header.map((name, column) =>
    column > 0 && !planA ? name.toLowerCase() : name.replace('-', 'less'),
  );
  const spoken = (row: readonly string[]): string =>
    `${row.flatMap((cell, column) => (cell ? [`${names[column]} ${cell}`] : [])).join('; ')}.`;
  return [`${title}.`, ...rows.map(spoken), ...(note ? [note] : [])].join('\n');
}
