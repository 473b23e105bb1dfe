import { alignColumns, tabulate } from '#lib/columns.ts';
import { hasRisk } from '../model/engine/plan.ts';
import type { Outlook } from '../model/risk/outlook.ts';
import type { Answer } from '../model/solve/answer.ts';
import { assumptionsOf } from '../model/words/assumptions.ts';
import { NO_FORECAST, outlookSentences } from '../model/words/chances.ts';
import { comparisonOf } from '../model/words/compare.ts';
import { detailsOf, figureRow } from '../model/words/details.ts';
import { answerLine, headlineOf, lineOf } from '../model/words/headline.ts';
import { inflationWarning, remarksOf } from '../model/words/remarks.ts';
import { tableOf } from '../model/words/table.ts';
import { fullVoiceOf, IN_FULL } from '../model/words/voice.ts';

/** An answer, with its outlook if it has risk, and for JSON the command that gives it. */
export interface Report {
  readonly answer: Answer;
  readonly outlook: Outlook | undefined;
  readonly command?: string;
}

/** What has to be said with an answer. `remedy` tells how to make flat withdrawals rise with prices. */
function sentencesOf({ answer, outlook }: Report, remedy = 'Add --rise inflation to keep up.'): string[] {
  const warning = inflationWarning(answer.plan);
  const risk = outlook ? outlookSentences(answer, outlook, fullVoiceOf(answer)) : [];
  return [...risk, ...remarksOf(answer), ...(warning ? [`${warning} ${remedy}`] : [])];
}

/** One answer, as flags print it for a person. */
export function reportText(report: Report): string {
  const { answer, outlook } = report;
  // Where nothing is solved for, a script finds the future value on the first line.
  const voice = answer.goal ? fullVoiceOf(answer) : IN_FULL;
  const headline = headlineOf(answer, outlook, voice);
  const sentence = headline.isSentence ? [lineOf(headline)] : [];
  const above = answer.goal ? sentence : [];
  const below = answer.goal ? [] : sentence.map((text) => `${text}.`);
  const steadyNote = hasRisk(answer.plan) ? ['The table of figures is for a steady rate, with no risk.'] : [];
  const figures = [...(headline.isSentence ? [] : [headline]), ...detailsOf(answer, voice)];
  return [
    ...above,
    ...alignColumns(figures.map(figureRow)),
    '',
    ...below,
    ...sentencesOf(report),
    ...steadyNote,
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
  // Two future values are in the table, and any other answer is a sentence.
  const areBalances = [a, b].every(
    ({ answer, outlook }) => !answer.goal && !headlineOf(answer, outlook).isSentence,
  );
  const table = alignColumns([['', 'A', 'B', 'B - A'], ...rows]).map((line) => line.trimEnd());
  return [
    ...(verdict ? [verdict] : []),
    ...(areBalances ? [] : ofBoth(({ answer, outlook }) => [`${answerLine(answer, outlook)}.`])),
    '',
    ...(rows.length > 0 ? [...table, ''] : []),
    ...ofBoth((report) => [
      ...sentencesOf(report).filter((each) => each !== NO_FORECAST),
      ...assumptionsOf(report.answer),
    ]),
    ...(a.outlook?.past || b.outlook?.past ? [NO_FORECAST] : []),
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
    `${answerLine(answer, report.outlook, fullVoiceOf(answer))}.`,
    (hasRisk(answer.plan) ? 'At a steady rate: ' : '') +
      detailsOf(answer, fullVoiceOf(answer))
        .map(({ label, value }) => `${label}: ${value}.`)
        .join(' '),
    ...sentencesOf(report, 'Type rise inflation to make them rise too.'),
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
