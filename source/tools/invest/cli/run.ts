import type { Context, Flags, Outcome } from '#cli/command.ts';
import { EXIT } from '#cli/exit.ts';
import { openLibrary } from '#cli/line-session.ts';
import type { Notice } from '#core/model.ts';
import type { Session } from '#core/session.ts';
import { csvLineFor } from '#lib/csv.ts';
import { at } from '#lib/list.ts';
import { ok } from '#lib/result.ts';
import { hasRisk } from '../model/engine/plan.ts';
import { calculating } from '../model/form/calculate.ts';
import { commandOf } from '../model/form/command-line.ts';
import { type Form, has } from '../model/form/form.ts';
import { readForm } from '../model/form/read.ts';
import { type InvestAction, invest } from '../model/model.ts';
import { outlookOf } from '../model/risk/outlook.ts';
import { findPlan, readName } from '../model/saved/names.ts';
import type { Calculator, NamedPlan } from '../model/saved/state.ts';
import type { Answer } from '../model/solve/answer.ts';
import { csvOf } from '../model/words/table.ts';
import { AFTER_VERSUS, type FlaggedPlan, plansFrom, problemsText } from './flags.ts';
import { reportsJson } from './json.ts';
import { comparisonText, reportText, tableText } from './text.ts';
import { hasFigures } from './usage.ts';

const CLASHES = [
  ['csv', 'json'],
  ['csv', 'table'],
  ['table', 'json'],
];

/** Why a plan cannot be saved under a name, if another has it. */
function whyTaken(name: string, saved: readonly NamedPlan[]): string | undefined {
  const taken = findPlan(saved, name);
  return taken && `A plan is already named "${taken.name}". Add --replace to replace it.`;
}

/** Saves a plan, and gives what to say of that, or else the exit status once the failure has been reported. */
function save(name: string, form: Form, library: Session, { flags, output }: Context): string | number {
  const attempt = (): Notice | undefined => library.dispatch(invest, { type: 'save-plan', name, form });
  let notice = attempt();
  // Another copy of Parlor may have taken the name since the journal was read.
  const taken = notice?.tone === 'refusal' && whyTaken(name, library.stateOf(invest).plans);
  if (taken && !flags.replace) return output.misuse(taken);
  if (taken) notice = attempt();
  return notice?.tone === 'refusal' ? output.refuse(notice.text) : (notice?.text ?? '');
}

function misuseOf(
  flags: Flags,
  plans: readonly FlaggedPlan[],
  saved: readonly NamedPlan[],
): string | undefined {
  const clash = CLASHES.find((pair) => pair.every((name) => flags[name]));
  if (clash) return `--${clash.join(' and --')} cannot be used together.`;
  if (flags.todaysMoney && !plans.some(({ form }) => has(form, 'inflation')))
    return '--todays-money needs --inflation.';
  if (flags.todaysMoney && !flags.csv && !flags.table) return '--todays-money needs --table or --csv.';
  if (typeof flags.saveAs !== 'string') return flags.replace ? '--replace needs --save-as.' : undefined;
  const name = readName(flags.saveAs);
  if (!name.ok) return `--save-as: ${name.problem}`;
  return flags.replace ? undefined : whyTaken(name.value, saved);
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
    return { person: (await import('./prompt/dialogue.ts')).investDialogue() };

  const library = 'plan' in flags || 'saveAs' in flags ? await openLibrary(context, invest) : ok(undefined);
  if (!library.ok) return output.refuse(library.problem);
  const saved = library.value?.stateOf(invest).plans ?? [];
  const plans = plansFrom(context.flagsInOrder, saved);
  if (!plans.ok) return output.misuse(plans.problem);
  const csvLine = csvLineFor(flags);
  if (!csvLine.ok) return output.misuse(csvLine.problem);
  const misuse = misuseOf(flags, plans.value, saved);
  if (misuse) return output.misuse(misuse);
  const answers = await answersTo(plans.value, context);
  if (typeof answers === 'number') return answers;

  const { form, saveAs: name } = plans.value.find(({ saveAs }) => saveAs) ?? at(plans.value, 0);
  const saving = name && library.value ? save(name, form, library.value, context) : '';
  if (typeof saving === 'number') return saving;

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
    text: () => [text(), flags.table && table(), saving].filter(Boolean).join('\n'),
    json: () => reportsJson(own, other),
  });
  return EXIT.ok;
}
