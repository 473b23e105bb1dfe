import { onTestFinished, vi } from 'vitest';
import { scratchFolder } from '#test/support/folders.ts';
import { parlor } from '#test/support/line-mode.ts';
import { calculate } from '#tools/invest/model/form/calculate.ts';
import { PLAN_NAMES } from '#tools/invest/model/form/fields.ts';
import { BLANK_FORM, BLANK_STAGE } from '#tools/invest/model/form/form.ts';
import { readForm } from '#tools/invest/model/form/read.ts';
import { answerLine } from '#tools/invest/model/words/headline.ts';

const WHOLE_PLAN = [...PLAN_NAMES, 'solve'];

function typed(entries, isOfWholePlan) {
  const own = Object.entries(entries).filter(([name]) => WHOLE_PLAN.includes(name) === isOfWholePlan);
  return Object.fromEntries(own.map(([name, value]) => [name, `${value}`]));
}

/** A form with a stage for each set of entries. Numbers are typed as they print, and `solve` stands in its stage. */
export function formOf(...stages) {
  return {
    ...Object.assign({ ...BLANK_FORM }, ...stages.map((entries) => typed(entries, true))),
    stages: stages.map((entries) => ({ ...BLANK_STAGE, ...typed(entries, false) })),
    solveStage: Math.max(
      0,
      stages.findIndex(({ solve }) => solve),
    ),
  };
}

/** The calculation for some stages. */
export function calculated(...stages) {
  const form = formOf(...stages);
  const { problems } = readForm(form);
  const { value: answer, problem } = calculate(form);
  return problems.length > 0 ? { problems } : { answer, problem };
}

/** A form's answer on one line. */
export const briefAnswerOf = (form) => answerLine(calculate(form).value);

/** The answer for some stages, which must have one. */
export function answerFor(...stages) {
  const { answer, problem, problems } = calculated(...stages);
  if (!answer) throw new Error(problem ?? problems.map(({ text }) => text).join(' '));
  return answer;
}

/** Runs `parlor invest` with flags as a shell would split them. */
export const investWith = (flags, options) =>
  parlor(['invest', ...flags.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''))], '', options);

/** A new folder that is the working one until the test ends. */
export function workingFolder() {
  const folder = scratchFolder();
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue(folder);
  onTestFinished(() => cwd.mockRestore());
  return folder;
}
