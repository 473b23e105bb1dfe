import type { Context, Flags, Outcome } from '#cli/command.ts';
import { EXIT } from '#cli/exit.ts';
import { at } from '#lib/list.ts';
import type { Answer } from '../model/answer.ts';
import { calculate } from '../model/calculate.ts';
import type { Form } from '../model/form.ts';
import type { Calculator, InvestAction } from '../model/model.ts';
import { outlookOf } from '../model/outlook.ts';
import { csvOf } from '../model/table.ts';
import { AFTER_VERSUS, formsFrom, problemsText } from './flags.ts';
import { reportsJson } from './json.ts';
import { type Report, reportsText } from './text.ts';
import { hasFigures } from './usage.ts';

function clashIn(flags: Flags): string | undefined {
  const pairs = [
    ['csv', 'json'],
    ['csv', 'versus'],
    ['csv', 'table'],
    ['table', 'json'],
  ];
  const clash = pairs.find((pair) => pair.every((name) => flags[name]));
  if (clash) return `--${clash.join(' and --')} cannot be used together.`;
  if (flags.todaysMoney && flags.inflation === undefined) return '--todays-money needs --inflation.';
  return flags.todaysMoney && !flags.csv && !flags.table
    ? '--todays-money needs --table or --csv.'
    : undefined;
}

/** The answers to some forms, or the exit status once the first that has none has been reported. */
function answersTo(forms: readonly Form[], { output }: Context): Answer[] | number {
  const answers: Answer[] = [];
  for (const [index, form] of forms.entries()) {
    const calculation = calculate(form);
    const which = index > 0 ? AFTER_VERSUS : '';
    if (calculation.kind === 'invalid')
      return output.misuse(which + problemsText(form, calculation.problems));
    if (calculation.kind === 'no-answer') return output.refuse(which + calculation.problem);
    answers.push(calculation.answer);
  }
  return answers;
}

/** Answers the question that the flags ask. With no flags, it asks a person for the figures. */
export async function run(context: Context): Promise<Outcome<Calculator, InvestAction>> {
  const { flags, output } = context;
  if (context.hasPerson && !hasFigures(flags))
    return { person: (await import('./prompt.ts')).investDialogue() };

  const clash = clashIn(flags);
  if (clash) return output.misuse(clash);
  const forms = formsFrom(context.flagsInOrder);
  if (!forms.ok) return output.misuse(forms.problem);
  const answers = answersTo(forms.value, context);
  if (typeof answers === 'number') return answers;
  const inTodaysMoney = flags.todaysMoney === true;
  if (flags.csv) {
    output.print(csvOf(at(answers, 0), { inTodaysMoney }));
    return EXIT.ok;
  }

  const reports: Report[] = [];
  for (const answer of answers) {
    const outlook = answer.volatility && (await context.runTask('Modelling futures', outlookOf(answer)));
    reports.push({ answer, outlook });
  }
  const [own, other] = [at(reports, 0), reports[1]];
  output.reply({
    text: () => reportsText(own, other, { hasTable: flags.table === true, inTodaysMoney }),
    json: () => reportsJson(own, other),
  });
  return EXIT.ok;
}
