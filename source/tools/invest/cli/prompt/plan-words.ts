import { csvLine, decimalCommaLine } from '#lib/csv.ts';
import { normalizeWords } from '#lib/text.ts';
import { exportFile } from '#system/export.ts';
import type { Flow } from '../../model/engine/plan.ts';
import { commandOf } from '../../model/form/command-line.ts';
import { FLOW_EXAMPLES, flowFormOf, isFlowNamed, replaces, withoutFlow } from '../../model/form/flows.ts';
import { has } from '../../model/form/form.ts';
import { type InvestAction, RULES } from '../../model/model.ts';
import { findPlan, planNamed } from '../../model/saved/names.ts';
import { type Calculator, showsTodaysMoney } from '../../model/saved/state.ts';
import { csvNameOf, csvOf } from '../../model/words/table.ts';
import { plansText } from '../plans.ts';
import { spokenTable } from '../text.ts';
import { about, done, resultText } from './answering.ts';
import { askForMissing, type InvestPrompt, type InvestWord } from './asking.ts';

/** Whether there is a plan A. */
export const isComparing = ({ planA }: Calculator): boolean => planA !== undefined;

/** Names the plan, or the saved one now named `own`, once the person agrees to replace any other of that name. */
export async function naming(prompt: InvestPrompt, name: string, own?: string): Promise<string | undefined> {
  const action: InvestAction = own
    ? { type: 'rename-plan', name: own, to: name }
    : { type: 'save-plan', name };
  const other = findPlan(prompt.state.plans, name, own);
  const isRefused = other && !(await prompt.confirm(`Replace the plan named "${other.name}"?`));
  return isRefused ? 'That plan is kept.' : prompt.dispatch(action)?.text;
}

async function rename(prompt: InvestPrompt, name: string): Promise<string | undefined> {
  const plan = planNamed(prompt.state.plans, name);
  if (!plan.ok) return plan.problem;
  const to = await prompt.ask('New name?');
  return to ? naming(prompt, to, name) : undefined;
}

function writeCsv(prompt: InvestPrompt, mark: string): Promise<string> | string {
  if (mark && normalizeWords(mark) !== 'comma') return 'Type csv, or csv comma.';
  const line = mark ? decimalCommaLine : csvLine;
  const inTodaysMoney = showsTodaysMoney(prompt.state);
  return about(prompt, (answer, planA) => {
    const plans = planA ? [planA, answer] : [answer];
    return exportFile(
      csvNameOf(prompt.state.planName, plans, inTodaysMoney),
      csvOf(plans, inTodaysMoney, line),
    ).text;
  });
}

/** Adds an income or an expense, in place of any of its name. One that cannot be read is asked for again. */
async function putFlow(prompt: InvestPrompt, kind: Flow['kind'], typed: string): Promise<string | undefined> {
  const text = typed || (await prompt.ask(`What is the ${kind}? (such as ${FLOW_EXAMPLES[kind]})`));
  if (!text) return undefined;
  const flow = flowFormOf(kind, text);
  const namesake = prompt.state.form.flows.findIndex((other) => replaces(flow, other));
  const refusal = prompt.dispatch({ type: 'put-flow', flow, index: namesake < 0 ? undefined : namesake });
  if (refusal) return refusal.text;
  await askForMissing(prompt);
  return resultText(prompt);
}

function removeFlow(prompt: InvestPrompt, name: string): Promise<string> | string {
  const { form } = prompt.state;
  const shorter = withoutFlow(form, name);
  if (!shorter.ok) return shorter.problem;
  return done(prompt, {
    type: 'remove-flow',
    index: form.flows.findLastIndex((flow) => isFlowNamed(flow, name)),
  });
}

/** The words that add, replace and remove incomes and expenses. */
export const FLOW_WORDS: readonly InvestWord[] = [
  ...(['income', 'expense'] as const).map(
    (kind): InvestWord => ({
      syntax: `${kind} WHAT`,
      meaning: `add an ${kind}, or replace the one of its name, as in ${kind} ${FLOW_EXAMPLES[kind]}`,
      answer: (prompt, text) => putFlow(prompt, kind, text),
    }),
  ),
  {
    syntax: 'without NAME',
    meaning: 'remove an income or an expense',
    when: ({ form }) => form.flows.length > 0,
    answer: removeFlow,
  },
];

/** The words that are about the plan as a whole, whichever stage is chosen. */
export const PLAN_WORDS: readonly InvestWord[] = [
  {
    syntax: 'compare [NAME]',
    meaning: 'keep this plan, or a saved one, as A, and compare every change with it',
    answer: (prompt, name) =>
      name ? done(prompt, { type: 'compare-with-plan', name }) : prompt.dispatch({ type: 'keep-as-a' })?.text,
  },
  { syntax: 'swap', meaning: 'swap plans A and B', when: isComparing, action: { type: 'swap-plans' } },
  { syntax: 'stop', meaning: 'stop comparing', when: isComparing, action: { type: 'stop-comparing' } },
  { syntax: 'plans', meaning: 'list the saved plans', answer: ({ state }) => plansText(state.plans) },
  {
    syntax: 'open NAME',
    meaning: 'open a saved plan',
    answer: (prompt, name) => done(prompt, { type: 'open-plan', name }),
  },
  { syntax: 'rename NAME', meaning: 'give a saved plan another name', answer: rename },
  {
    syntax: 'delete NAME',
    meaning: 'remove a saved plan',
    answer: (prompt, name) => prompt.dispatch({ type: 'remove-plan', name })?.text,
  },
  {
    syntax: 'command',
    meaning: 'the plan as a command to paste',
    answer: (prompt) => about(prompt, () => commandOf(prompt.state.form)),
  },
  {
    syntax: 'csv [COMMA]',
    meaning: 'write the table to a file; comma is for decimals',
    answer: writeCsv,
  },
  {
    syntax: 'today',
    meaning: "switch the table to today's money, or back",
    when: ({ form }) => has(form, 'inflation'),
    answer(prompt) {
      prompt.dispatch({ type: 'switch-money' });
      return `The table is in ${showsTodaysMoney(prompt.state) ? "today's" : 'future'} money.`;
    },
  },
  { syntax: 'undo', meaning: 'take back the last change', action: { type: 'undo' } },
  { syntax: 'redo', meaning: 'bring back the change that was last taken back', action: { type: 'redo' } },
  { syntax: 'reset', meaning: 'go back to the example', action: { type: 'reset' } },
  { syntax: 'result', meaning: 'say the answer again', answer: resultText },
  {
    syntax: 'table',
    meaning: 'the balance year by year, or month by month',
    answer: (prompt) =>
      about(prompt, (answer, planA) => spokenTable(answer, planA, showsTodaysMoney(prompt.state))),
  },
  {
    syntax: 'rules',
    meaning: 'how entries are read, and how money grows',
    answer: () => RULES,
  },
];
