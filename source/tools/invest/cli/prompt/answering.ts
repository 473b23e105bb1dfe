import { hasRisk } from '../../model/engine/plan.ts';
import { answerOf, calculating } from '../../model/form/calculate.ts';
import { problemsOf, problemText } from '../../model/form/read.ts';
import type { InvestAction } from '../../model/model.ts';
import { outlookOf } from '../../model/risk/outlook.ts';
import type { Answer } from '../../model/solve/answer.ts';
import { spokenAnswer } from '../text.ts';
import type { InvestPrompt } from './asking.ts';

/** What `say` makes of the answer and of plan A's, or else why there is no answer. */
export async function about(
  prompt: InvestPrompt,
  say: (answer: Answer, planA: Answer | undefined) => Promise<string> | string,
): Promise<string> {
  const { form, planA } = prompt.state;
  const problems = problemsOf(form).map((problem) => problemText(form, problem));
  if (problems.length > 0) return problems.join('\n');
  const calculation = await prompt.runTask('Working it out', calculating(form));
  return calculation.ok ? say(calculation.value, planA && answerOf(planA)) : calculation.problem;
}

/** The answer in sentences, or else why there is none. */
export function resultText(prompt: InvestPrompt): Promise<string> {
  return about(prompt, async (answer, planA) => {
    const outlook = hasRisk(answer.plan)
      ? await prompt.runTask('Trying the markets', outlookOf(answer))
      : undefined;
    return spokenAnswer({ answer, outlook }, planA);
  });
}

/** Does an action, and gives what came of it, with the new answer. */
export async function done(prompt: InvestPrompt, action: InvestAction): Promise<string> {
  const notice = prompt.dispatch(action);
  if (notice?.tone === 'refusal') return notice.text;
  return [notice?.text, await resultText(prompt)].filter(Boolean).join('\n');
}
