import type { PersonDialogue, Prompt, Word } from '#cli/conversation.ts';
import { csvLine, decimalCommaLine } from '#lib/csv.ts';
import { listChoices, normalizeWords, quote } from '#lib/text.ts';
import { readWhole } from '#lib/typed-number.ts';
import { exportFile } from '#system/export.ts';
import type { Answer } from '../model/answer.ts';
import { ask, QUESTIONS } from '../model/ask.ts';
import { answerOf, calculate, problemsOf } from '../model/calculate.ts';
import { commandOf } from '../model/command-line.ts';
import { entryFrom, readEntry, understood } from '../model/entries.ts';
import {
  type ChoiceName,
  FIELD_NAMES,
  FIELDS,
  type FieldName,
  fieldOf,
  flagOf,
  fullLabelOf,
  isChoice,
  operandOf,
} from '../model/fields.ts';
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
} from '../model/form.ts';
import { type InvestAction, RULES } from '../model/model.ts';
import { outlookOf } from '../model/outlook.ts';
import { assumptionsOf, workingsOf } from '../model/remarks.ts';
import { type Calculator, findPlan, planNamed } from '../model/state.ts';
import { csvOf } from '../model/table.ts';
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
  return prompt.dispatch({ type: 'choose', stage, choice: { [name]: choice } })?.text;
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
  label: string = fieldOf(name, stage).label,
): Promise<boolean> {
  for (;;) {
    const typed = await prompt.ask(`${label}? (${presentValue(prompt.state, name, stage)})`);
    if (typed === undefined || normalizeWords(typed) === 'done') return false;
    if (typed === '') return true;
    const problem = fillIn(prompt, name, stage, typed);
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
    if (!isSettled && !(await askFor(prompt, asked, stage))) return;
  }
}

/** Asks for each field that the plan needs and does not have. */
async function askForMissing(prompt: InvestPrompt): Promise<void> {
  const { form } = prompt.state;
  for (const problem of problemsOf(form).filter((each) => isBlank(form, each))) {
    const { name, stage, text } = problem;
    if (name === 'deposit') prompt.say(text);
    if (!(await askFor(prompt, name, stage, fullLabelOf(form.stages.length, problem)))) return;
  }
}

type InvestWord = Word<Calculator, InvestAction>;

const hasStages = ({ form }: Calculator): boolean => form.stages.length > 1;
const isComparing = ({ planA }: Calculator): boolean => planA !== undefined;

/** The flag that goes with a word. Its name is taken at the prompt too. */
const FLAG_WORDS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(FIELD_NAMES.map((name) => [fieldOf(name).word ?? flagOf(name), flagOf(name)])),
  today: 'todays-money',
  compare: 'versus',
};

function withFlagWord(word: InvestWord): InvestWord[] {
  const syntax = word.syntax.replace(/\S+/, (name) => FLAG_WORDS[name] ?? name);
  return syntax === word.syntax ? [word] : [word, { ...word, syntax, isSynonym: true }];
}

/** What `say` makes of the answer and of plan A's, or else why there is no answer. */
async function about(
  { state: { form, planA } }: InvestPrompt,
  say: (answer: Answer, planA: Answer | undefined) => Promise<string> | string,
): Promise<string> {
  const problems = problemsOf(form).map((each) => `${fullLabelOf(form.stages.length, each)}: ${each.text}`);
  const calculation = calculate(form);
  if (problems.length > 0) return problems.join('\n');
  return calculation.ok ? say(calculation.value, planA && answerOf(planA)) : calculation.problem;
}

function resultText(prompt: InvestPrompt): Promise<string> {
  return about(prompt, async (answer, planA) => {
    const outlook = answer.plan.volatility && (await prompt.runTask('Modelling futures', outlookOf(answer)));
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
  const { inTodaysMoney } = prompt.state;
  return about(prompt, (answer) => exportFile('invest.csv', csvOf(answer, inTodaysMoney, line)).text);
}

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
  { syntax: 'save NAME', meaning: 'save the plan under a name', answer: naming },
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
      return `The table is in ${prompt.state.inTodaysMoney ? "today's" : 'future'} money.`;
    },
  },
  {
    syntax: 'index',
    meaning: 'raise flat withdrawals with prices',
    action: { type: 'index-withdrawals' },
  },
  { syntax: 'undo', meaning: 'take back the last change', action: { type: 'undo' } },
  { syntax: 'reset', meaning: 'go back to the example', action: { type: 'reset' } },
  { syntax: 'result', meaning: 'say the answer again', answer: resultText },
  {
    syntax: 'table',
    meaning: 'the balance year by year, or month by month',
    answer: (prompt) =>
      about(prompt, (answer, planA) => spokenTable(answer, planA, prompt.state.inTodaysMoney)),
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

  function fieldWord(name: FieldName): InvestWord {
    const { word = flagOf(name), help, choices } = fieldOf(name);
    return {
      syntax: `${word} ${operandOf(name).toUpperCase()}`,
      meaning: choices ? `${help}: ${listChoices(choices)}` : help,
      async answer(prompt, text) {
        if (text === '') await askFor(prompt, name, stageIn(prompt));
        return (text !== '' && fillIn(prompt, name, stageIn(prompt), text)) || resultText(prompt);
      },
    };
  }

  function questionWord(question: 'retire' | 'draw' | 'last'): InvestWord {
    return {
      syntax: question,
      meaning: `ask "${QUESTIONS[question].label}"`,
      async answer(prompt) {
        const stage = stageIn(prompt);
        const { form, next } = ask(prompt.state.form, question, stage);
        prompt.dispatch({ type: 'ask', question, stage });
        chosenStage = question === 'retire' ? form.solveStage + 1 : next.stage;
        await askForMissing(prompt);
        if (hasStages(prompt.state)) prompt.say(stageText());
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

  function addStage(prompt: InvestPrompt): Promise<string> | string {
    const refusal = prompt.dispatch({ type: 'add-stage', after: stageIn(prompt) });
    if (refusal) return refusal.text;
    chosenStage = stageIn(prompt) + 1;
    prompt.say(`Stage ${chosenStage + 1}. A negative sum or deposit takes money out.`);
    return askAgain(prompt);
  }

  const stageText = (): string => `The figures that you give go to stage ${chosenStage + 1}.`;

  function goToStage({ state }: InvestPrompt, typed: string): string {
    const number = readWhole(typed, 1, state.form.stages.length);
    if (!number.ok) return number.problem;
    chosenStage = number.value - 1;
    return stageText();
  }

  const words: InvestWord[] = [
    ...FIELD_NAMES.map(fieldWord),
    { syntax: 'figures', meaning: 'be asked for the figures again', answer: askAgain },
    ...(['retire', 'draw', 'last'] as const).map(questionWord),
    {
      syntax: 'solve FIGURE',
      meaning: 'find the amount, deposit, rate or years that reaches the target; or nothing',
      answer: solveFor,
    },
    { syntax: 'then', meaning: 'add a stage after this one', answer: addStage },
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
    ...PLAN_WORDS,
  ];

  const isPlain = (state: Calculator): boolean => !hasStages(state) && !isComparing(state);
  return {
    words: words.flatMap(withFlagWord),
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
