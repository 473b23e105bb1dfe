import type { PersonDialogue, Prompt, Word } from '#cli/conversation.ts';
import { csvLine, decimalCommaLine } from '#lib/csv.ts';
import { listChoices, normalizeWords, quote } from '#lib/text.ts';
import { readNumber, readWhole } from '#lib/typed-number.ts';
import { exportFile } from '#system/export.ts';
import { type Flow, hasRisk } from '../model/engine/plan.ts';
import { answerOf, calculating } from '../model/form/calculate.ts';
import { commandOf } from '../model/form/command-line.ts';
import {
  entryFrom,
  fullLabelIn,
  labelIn,
  readEntry,
  spends,
  stageNameIn,
  understood,
} from '../model/form/entries.ts';
import {
  type ChoiceName,
  FIELD_NAMES,
  FIELDS,
  type FieldName,
  fieldOf,
  flagOf,
  isChoice,
  operandOf,
} from '../model/form/fields.ts';
import { FLOW_EXAMPLES, flowFormOf, isFlowNamed, replaces, withoutFlow } from '../model/form/flows.ts';
import {
  choiceOf,
  endsAtAge,
  has,
  hasTypedYield,
  isBlank,
  isUnknown,
  placeOf,
  SOLVE_CHOICES,
  withText,
} from '../model/form/form.ts';
import { QUESTIONS } from '../model/form/questions.ts';
import { problemsOf, problemText, wantedIn } from '../model/form/read.ts';
import { type InvestAction, RULES } from '../model/model.ts';
import { outlookOf } from '../model/risk/outlook.ts';
import { findPlan, planNamed } from '../model/saved/names.ts';
import { type Calculator, showsTodaysMoney } from '../model/saved/state.ts';
import type { Answer } from '../model/solve/answer.ts';
import { assumptionsOf, workingsOf } from '../model/words/assumptions.ts';
import { csvNameOf, csvOf } from '../model/words/table.ts';
import { plansText } from './plans.ts';
import { spokenAnswer, spokenTable } from './text.ts';

/** Invest's side of a person's prompt. */
type InvestPrompt = Prompt<Calculator, InvestAction>;

function choose(prompt: InvestPrompt, name: ChoiceName, stage: number, typed: string): string | undefined {
  const word = normalizeWords(typed)
    .replace(/^(apy|aer)$/, 'yearly')
    .replace(/^biweekly$/, 'fortnight');
  const choices: readonly string[] = FIELDS[name].choices;
  const choice = choices.find((each) => [each, `${each}ly`].includes(word));
  if (!choice) return `${quote(typed)} is not ${listChoices(choices)}.`;
  return prompt.dispatch({ type: 'choose', name, stage, choice })?.text;
}

/** A payment with the sign that makes it spend or save, unless it is typed with a sign of its own. */
function directed(typed: string, isSpending: boolean): string {
  const reading = readNumber(typed.replace(/ (today|future)\b.*/i, ''), 'money');
  const hasSign = /^[-+]/.test(typed) || (reading.ok && reading.value.lt(0));
  return isSpending && !hasSign && normalizeWords(typed) !== 'none' ? `-${typed}` : typed;
}

/** Puts what was typed in a field, or says why it cannot go there. `none` empties the field. */
function fillIn(prompt: InvestPrompt, name: FieldName, stage: number, typed: string): string | undefined {
  if (isChoice(name)) return choose(prompt, name, stage, typed);
  const place = placeOf(name, stage);
  const { form } = prompt.state;
  const text = normalizeWords(typed) === 'none' ? '' : entryFrom(typed);
  const reading = readEntry(withText({ ...form, solve: 'nothing' }, place, text), place);
  // An amount may be left out, since a deposit may follow.
  if (!reading.ok && !(name === 'amount' && text === '')) return reading.problem;
  prompt.dispatch({ type: 'enter', place, text });
  return undefined;
}

function presentValue({ form }: Calculator, name: FieldName, stage: number): string {
  if (isChoice(name)) return choiceOf(form, name, stage);
  const place = placeOf(name, stage);
  return isBlank(form, place) && name !== 'rate' ? 'none' : (understood(form, place) ?? 'none');
}

/** Asks for one field until it is given or kept. It tells whether the person wants to go on. */
async function askFor(
  prompt: InvestPrompt,
  name: FieldName,
  stage: number,
  label: string = labelIn(prompt.state.form, { name, stage }),
): Promise<boolean> {
  for (;;) {
    const typed = await prompt.ask(`${label}? (${presentValue(prompt.state, name, stage)})`);
    if (typed === undefined || normalizeWords(typed) === 'done') return false;
    if (typed === '') return true;
    const isSpending = name === 'deposit' && spends(prompt.state.form, stage);
    const problem = fillIn(prompt, name, stage, directed(typed, isSpending));
    if (!problem) return true;
    prompt.say(problem);
  }
}

/** Asks for the plain figures of a stage, but for one that is solved for or already settled. */
async function askForStage(prompt: InvestPrompt, stage: number): Promise<void> {
  for (const name of FIELD_NAMES.filter((each) => fieldOf(each).shown === 'always')) {
    const { form } = prompt.state;
    const isSettled = isChoice(name) ? hasTypedYield(form, stage) : isUnknown(form, { name, stage });
    const asked = name === 'years' && endsAtAge(form, stage) ? 'until' : name;
    // An income or an expense is the way to pay a sum in or out later on.
    const isLaterSum = name === 'amount' && stage > 0;
    if (!isSettled && !isLaterSum && !(await askFor(prompt, asked, stage))) return;
  }
}

/** Asks for each field that the plan needs and does not have. */
async function askForMissing(prompt: InvestPrompt): Promise<void> {
  const { form } = prompt.state;
  for (const problem of wantedIn(form)) {
    const { name, stage, text } = problem;
    if (name === 'deposit') prompt.say(text);
    if (!(await askFor(prompt, name, stage, fullLabelIn(form, problem)))) return;
  }
}

type InvestWord = Word<Calculator, InvestAction>;

const hasStages = ({ form }: Calculator): boolean => form.stages.length > 1;
const isComparing = ({ planA }: Calculator): boolean => planA !== undefined;

/** A word again under other names, which `help` leaves out. */
function withSynonyms(word: InvestWord, names: readonly string[]): InvestWord[] {
  const syntaxes = new Set(names.map((name) => word.syntax.replace(/\S+/, name.toLowerCase())));
  syntaxes.delete(word.syntax);
  return [word, ...[...syntaxes].map((syntax) => ({ ...word, syntax, isSynonym: true }))];
}

/** The names that flags and the tab have for a word, besides a field's own flag and label. */
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  today: ['todays-money'],
  compare: ['versus'],
  rise: ['rises'],
  target: ['leave behind'],
  amount: ['opening sum'],
  plan: ['details'],
  plans: ['saved plans'],
};

/** What `say` makes of the answer and of plan A's, or else why there is no answer. */
async function about(
  prompt: InvestPrompt,
  say: (answer: Answer, planA: Answer | undefined) => Promise<string> | string,
): Promise<string> {
  const { form, planA } = prompt.state;
  const problems = problemsOf(form).map((problem) => problemText(form, problem));
  if (problems.length > 0) return problems.join('\n');
  const calculation = await prompt.runTask('Working it out', calculating(form));
  return calculation.ok ? say(calculation.value, planA && answerOf(planA)) : calculation.problem;
}

function resultText(prompt: InvestPrompt): Promise<string> {
  return about(prompt, async (answer, planA) => {
    const outlook = hasRisk(answer.plan)
      ? await prompt.runTask('Trying the markets', outlookOf(answer))
      : undefined;
    return spokenAnswer({ answer, outlook }, planA);
  });
}

/** Does an action, and gives what came of it, with the new answer. */
async function done(prompt: InvestPrompt, action: InvestAction): Promise<string> {
  const notice = prompt.dispatch(action);
  if (notice?.tone === 'refusal') return notice.text;
  return [notice?.text, await resultText(prompt)].filter(Boolean).join('\n');
}

/** Names the plan, or the saved one now named `own`, once the person agrees to replace any other of that name. */
async function naming(prompt: InvestPrompt, name: string, own?: string): Promise<string | undefined> {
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

const FLOW_WORDS: readonly InvestWord[] = [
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
const PLAN_WORDS: readonly InvestWord[] = [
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

/** Invest in words: it asks for the plain figures, and then takes a word for each change. */
export function investDialogue(): PersonDialogue<Calculator, InvestAction> {
  let chosenStage = 0;
  const stageIn = ({ state }: InvestPrompt): number => Math.min(chosenStage, state.form.stages.length - 1);

  async function askAgain(prompt: InvestPrompt): Promise<string> {
    await askForStage(prompt, stageIn(prompt));
    return resultText(prompt);
  }

  function fieldWords(name: FieldName): InvestWord[] {
    const { word = flagOf(name), label, help, choices } = fieldOf(name);
    const own: InvestWord = {
      syntax: `${word} ${operandOf(name).toUpperCase()}`,
      meaning: choices ? `${help}: ${listChoices(choices)}` : help,
      async answer(prompt, text) {
        if (text === '') await askFor(prompt, name, stageFor(prompt, name));
        return (text !== '' && fillIn(prompt, name, stageFor(prompt, name), text)) || resultText(prompt);
      },
    };
    return withSynonyms(own, [flagOf(name), label, ...(OTHER_NAMES[word] ?? [])]);
  }

  /** The stage that a field's word changes. The amount is the plan's own, unless a later stage has an opening sum. */
  function stageFor(prompt: InvestPrompt, name: FieldName): number {
    const stage = stageIn(prompt);
    return name === 'amount' && isBlank(prompt.state.form, { name, stage }) ? 0 : stage;
  }

  /** Sets the payment of the chosen stage, or of another if only that one goes the way that is named. */
  function pay(prompt: InvestPrompt, typed: string, isSpending: boolean): Promise<string> | string {
    const { form } = prompt.state;
    const alike = [...form.stages.keys()].filter((stage) => spends(form, stage) === isSpending);
    const stage = alike.includes(stageIn(prompt)) ? stageIn(prompt) : (alike[0] ?? stageIn(prompt));
    return fillIn(prompt, 'deposit', stage, directed(typed, isSpending)) ?? resultText(prompt);
  }

  // The tab's row is called Save, and so is keeping a plan.
  async function save(prompt: InvestPrompt, typed: string): Promise<string | undefined> {
    const isPayment =
      readNumber(typed, 'money').ok &&
      (await prompt.confirm(`Pay in ${typed} regularly? No saves the plan under that name.`));
    return isPayment ? pay(prompt, typed, false) : naming(prompt, typed);
  }

  function questionWord(question: 'retire' | 'draw' | 'last' | 'safe' | 'lasted'): InvestWord {
    return {
      syntax: question,
      meaning: `ask "${QUESTIONS[question].label}"`,
      async answer(prompt) {
        prompt.dispatch({ type: 'ask', question, stage: stageIn(prompt) });
        const { form } = prompt.state;
        chosenStage = Math.min(form.solveStage + Number(question === 'retire'), form.stages.length - 1);
        await askForMissing(prompt);
        if (hasStages(prompt.state)) prompt.say(stageText(prompt));
        return resultText(prompt);
      },
    };
  }

  async function solveFor(prompt: InvestPrompt, typed: string): Promise<string> {
    const unknown = SOLVE_CHOICES.find((each) => each === normalizeWords(typed));
    if (!unknown) return `Solve for ${listChoices(SOLVE_CHOICES)}.`;
    if (unknown === 'nothing') return done(prompt, { type: 'stop-solving' });
    prompt.dispatch({ type: 'solve', unknown, stage: stageIn(prompt) });
    await askForMissing(prompt);
    return resultText(prompt);
  }

  function addStage(prompt: InvestPrompt, typed: string): Promise<string> | string {
    const doing = normalizeWords(typed);
    if (!['', 'save', 'spend', 'wait'].includes(doing)) return 'Type then save, then spend or then wait.';
    const refusal = prompt.dispatch({
      type: 'add-stage',
      after: stageIn(prompt),
      isSpending: doing === 'spend',
    });
    if (refusal) return refusal.text;
    chosenStage = stageIn(prompt) + 1;
    const advice = doing === '' ? ' To spend in it, give its payment a minus sign.' : '';
    prompt.say(`This is stage ${chosenStage + 1}.${advice}`);
    return askAgain(prompt);
  }

  function stageText({ state }: InvestPrompt): string {
    return `The figures that you give go to stage ${chosenStage + 1}, ${stageNameIn(state.form, chosenStage)}.`;
  }

  function goToStage(prompt: InvestPrompt, typed: string): string {
    const number = readWhole(typed, 1, prompt.state.form.stages.length);
    if (!number.ok) return number.problem;
    chosenStage = number.value - 1;
    return stageText(prompt);
  }

  const words: InvestWord[] = [
    {
      syntax: 'spend SUM',
      meaning: 'take this sum out regularly',
      answer: (prompt, text) => (text === '' ? 'Say how much, as in spend 2000.' : pay(prompt, text, true)),
    },
    ...FLOW_WORDS,
    { syntax: 'figures', meaning: 'be asked for the figures again', answer: askAgain },
    ...(['retire', 'draw', 'last', 'safe', 'lasted'] as const).map(questionWord),
    {
      syntax: 'solve FIGURE',
      meaning: 'find the amount, deposit, rate or years that reaches the target; or nothing',
      answer: solveFor,
    },
    {
      syntax: 'then [WHAT]',
      meaning: 'add a stage after this one, to save, spend or wait in',
      answer: addStage,
    },
    { syntax: 'stage N', meaning: 'choose the stage to change', when: hasStages, answer: goToStage },
    {
      syntax: 'remove',
      meaning: 'remove this stage',
      when: hasStages,
      answer: (prompt) => done(prompt, { type: 'remove-stage', stage: stageIn(prompt) }),
    },
    {
      syntax: 'plan',
      meaning: 'say the plan, and its mathematics',
      answer: (prompt) =>
        about(prompt, (answer) => [...assumptionsOf(answer), workingsOf(answer)].join('\n')),
    },
    { syntax: 'save NAME', meaning: 'save the plan under a name', answer: save },
    ...PLAN_WORDS,
  ];

  const isPlain = (state: Calculator): boolean => !hasStages(state) && !isComparing(state);
  return {
    words: [
      ...FIELD_NAMES.flatMap(fieldWords),
      ...words.flatMap((word) => withSynonyms(word, OTHER_NAMES[word.syntax.replace(/ .*/, '')] ?? [])),
    ],
    greet: (state) =>
      isPlain(state)
        ? 'Invest. Give each figure, or press Enter to keep the one in brackets.'
        : 'Invest. Back to your plan.',
    afterReply: async (prompt) => prompt.say(await resultText(prompt)),
    async afterGreeting(prompt) {
      prompt.say(await (isPlain(prompt.state) ? askAgain(prompt) : resultText(prompt)));
      prompt.say('To change a figure, name it, as in rate 5 or fee none. Type help for more.');
    },
  };
}
