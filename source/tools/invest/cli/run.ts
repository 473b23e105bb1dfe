import type { Context, Flags, Outcome } from '#cli/command.ts';
import { EXIT } from '#cli/exit.ts';
import { csvLineFor } from '#lib/csv.ts';
import { at } from '#lib/list.ts';
import { ok } from '#lib/result.ts';
import { hasRisk } from '../model/engine/plan.ts';
import { calculating } from '../model/form/calculate.ts';
import { commandOf } from '../model/form/command-line.ts';
import { has } from '../model/form/form.ts';
import { readForm } from '../model/form/read.ts';
import type { InvestAction } from '../model/model.ts';
import { outlookOf } from '../model/risk/outlook.ts';
import { findPlan, readName } from '../model/saved/names.ts';
import { type Calculator, FRESH } from '../model/saved/state.ts';
import type { Answer } from '../model/solve/answer.ts';
import { csvOf } from '../model/words/table.ts';
import { AFTER_VERSUS, type FlaggedPlan, plansFrom, problemsText } from './flags.ts';
import { reportsJson } from './json.ts';
import { changePlans, savedCalculator } from './plans.ts';
import { comparisonText, reportText, tableText } from './text.ts';
import { hasFigures } from './usage.ts';

const CLASHES = [
  ['csv', 'json'],
  ['csv', 'table'],
  ['table', 'json'],
];

function misuseOf(flags: Flags, plans: readonly FlaggedPlan[], saved: Calculator): string | undefined {
  const clash = CLASHES.find((pair) => pair.every((name) => flags[name]));
  if (clash) return `--${clash.join(' and --')} cannot be used together.`;
  if (flags.todaysMoney && !plans.some(({ form }) => has(form, 'inflation')))
    return '--todays-money needs --inflation.';
  if (flags.todaysMoney && !flags.csv && !flags.table) return '--todays-money needs --table or --csv.';
  if (typeof flags.saveAs !== 'string') return flags.replace ? '--replace needs --save-as.' : undefined;
  const name = readName(flags.saveAs);
  if (!name.ok) return `--save-as: ${name.problem}`;
  const taken = flags.replace ? undefined : findPlan(saved.plans, name.value);
  return taken && `A plan is already named "${taken.name}". Add --replace to replace it.`;
}

/** The answers to some plans, or the exit status once the first that has none has been reported. */
async function answersTo(plans: readonly FlaggedPlan[], context: Context): Promise<Answer[] | number> {
  const { output } = context;
  const answers: Answer[] = [];
  for (const [index, { form }] of plans.entries()) {
    const { problems } = readForm(form);
    const which = index > 0 ? AFTER_VERSUS : '';
    if (problems.length > 0) return output.misuse(which + problemsText(form, problems));
    const answer = await context.runTask('Working it out', calculating(form));
    if (!answer.ok) return output.refuse(which + answer.problem);
    answers.push(answer.value);
  }
  return answers;
}

/** Answers the question that the flags ask. With no flags, it asks a person for the figures. */
export async function run(context: Context): Promise<Outcome<Calculator, InvestAction>> {
  const { flags, output } = context;
  if (!hasFigures(flags) && context.hasPerson)
    return { person: (await import('./prompt.ts')).investDialogue() };

  const saved = 'plan' in flags || 'saveAs' in flags ? await savedCalculator(context) : ok(FRESH);
  if (!saved.ok) return output.refuse(saved.problem);
  const plans = plansFrom(context.flagsInOrder, saved.value.plans);
  if (!plans.ok) return output.misuse(plans.problem);
  const csvLine = csvLineFor(flags);
  if (!csvLine.ok) return output.misuse(csvLine.problem);
  const misuse = misuseOf(flags, plans.value, saved.value);
  if (misuse) return output.misuse(misuse);
  const answers = await answersTo(plans.value, context);
  if (typeof answers === 'number') return answers;

  const { form, saveAs: name } = plans.value.find(({ saveAs }) => saveAs) ?? at(plans.value, 0);
  const saving = name ? changePlans(context, { ...saved.value, form }, { type: 'save-plan', name }) : ok('');
  if (!saving.ok) return output.refuse(saving.problem);

  const inTodaysMoney = flags.todaysMoney === true;
  if (flags.csv) {
    output.print(csvOf(answers, inTodaysMoney, csvLine.value));
    return EXIT.ok;
  }
  const reports = [];
  for (const [index, answer] of answers.entries()) {
    const outlook = hasRisk(answer.plan)
      ? await context.runTask('Trying the markets', outlookOf(answer))
      : undefined;
    reports.push({ answer, outlook, command: commandOf(at(plans.value, index).form) });
  }
  const own = at(reports, 0);
  const other = reports[1];
  const table = (): string => `\n${tableText((other ?? own).answer, other && own.answer, inTodaysMoney)}`;
  const text = (): string => (other ? comparisonText(own, other) : reportText(own));
  output.reply({
    text: () => [text(), flags.table && table(), saving.value].filter(Boolean).join('\n'),
    json: () => reportsJson(own, other),
  });
  return EXIT.ok;
}
