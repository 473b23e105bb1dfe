import type { Context } from '#cli/command.ts';
import { EXIT } from '#cli/exit.ts';
import { appendRecord, readSaved } from '#cli/line-session.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { answerOf } from '../model/form/calculate.ts';
import { commandOf } from '../model/form/command-line.ts';
import { type InvestAction, invest } from '../model/model.ts';
import { inOrder } from '../model/saved/names.ts';
import { type Calculator, FRESH, type NamedPlan } from '../model/saved/state.ts';
import { answerLine } from '../model/words/headline.ts';
import { futureValueOf } from './json.ts';

/** The calculator as the journal has it. */
export async function savedCalculator(context: Context): Promise<Result<Calculator>> {
  const saved = await readSaved(context, invest);
  return saved.ok ? ok(saved.value ?? FRESH) : saved;
}

/** Saves what an action does to the named plans, and gives what there is to say of it. */
export function changePlans(context: Context, calculator: Calculator, action: InvestAction): Result<string> {
  const { record, notice } = invest.reduce(calculator, action);
  const text = notice?.text ?? '';
  if (!record) return fail(text);
  // A plan that is saved by flag is not the one that is open on the tab.
  const saving = appendRecord(
    context,
    invest,
    action.type === 'save-plan' ? { ...record, planName: undefined } : record,
  );
  return saving.ok ? ok(text) : saving;
}

/** The named plans with their answers, a sentence a line. */
export function plansText(plans: readonly NamedPlan[]): string {
  const lines = inOrder(plans).map(({ name, form }) => {
    const answer = answerOf(form);
    return `${name}: ${answer ? answerLine(answer) : 'No answer'}.`;
  });
  return lines.join('\n') || 'No plan is saved.';
}

function planJson({ name, form }: NamedPlan): object {
  const answer = answerOf(form);
  return { name, futureValue: answer ? futureValueOf(answer) : null, command: commandOf(form) };
}

/** Lists the named plans, or removes one. */
export async function run(context: Context): Promise<number> {
  const { flags, output } = context;
  const saved = await savedCalculator(context);
  if (!saved.ok) return output.refuse(saved.problem);
  const { plans } = saved.value;
  if (typeof flags.remove === 'string') {
    const removal = changePlans(context, saved.value, { type: 'remove-plan', name: flags.remove });
    if (!removal.ok) return output.refuse(removal.problem);
    output.reply({ text: () => removal.value, json: () => ({ removed: flags.remove }) });
  } else
    output.reply({ text: () => plansText(plans), json: () => ({ plans: inOrder(plans).map(planJson) }) });
  return EXIT.ok;
}
