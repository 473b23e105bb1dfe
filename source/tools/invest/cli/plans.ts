import type { Context } from '#cli/command.ts';
import { EXIT } from '#cli/exit.ts';
import { openLibrary } from '#cli/line-session.ts';
import type { Output } from '#cli/output.ts';
import type { Session } from '#core/session.ts';
import { answerOf } from '../model/form/calculate.ts';
import { commandOf } from '../model/form/command-line.ts';
import { invest } from '../model/model.ts';
import { inOrder, planNamed } from '../model/saved/names.ts';
import type { NamedPlan } from '../model/saved/state.ts';
import { answerLine } from '../model/words/headline.ts';
import { futureValueOf } from './json.ts';

/** The names of the saved plans, for a shell to complete. */
export async function savedNames(context: Context): Promise<string[]> {
  const library = await openLibrary(context, invest);
  return library.ok ? inOrder(library.value.stateOf(invest).plans).map(({ name }) => name) : [];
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

function remove(name: string, library: Session, output: Output): number {
  const plan = planNamed(library.stateOf(invest).plans, name);
  if (!plan.ok) return output.refuse(plan.problem);
  const notice = library.dispatch(invest, { type: 'remove-plan', name });
  if (notice?.tone === 'refusal') return output.refuse(notice.text);
  // There is no Undo here, so the figures are printed in case the wrong plan was named.
  output.reply({
    text: () => `${notice?.text} Its figures were:\n${commandOf(plan.value.form)}`,
    json: () => ({ removed: name }),
  });
  return EXIT.ok;
}

/** Lists the named plans, or removes one. */
export async function run(context: Context): Promise<number> {
  const { flags, output } = context;
  const library = await openLibrary(context, invest);
  if (!library.ok) return output.refuse(library.problem);
  if (typeof flags.remove === 'string') return remove(flags.remove, library.value, output);
  const { plans } = library.value.stateOf(invest);
  output.reply({ text: () => plansText(plans), json: () => ({ plans: inOrder(plans).map(planJson) }) });
  return EXIT.ok;
}
