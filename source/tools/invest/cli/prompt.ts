import type { PersonDialogue, Word } from '#cli/conversation.ts';
import { csvLine, decimalCommaLine } from '#lib/csv.ts';
import { listChoices, normalizeWords } from '#lib/text.ts';
import { readWhole } from '#lib/typed-number.ts';
import { exportFile } from '#system/export.ts';
import type { Answer } from '../model/answer.ts';
import { ask, QUESTIONS } from '../model/ask.ts';
import { answerOf, calculate, problemsOf } from '../model/calculate.ts';
import { commandOf } from '../model/command-line.ts';
import { fullLabelOf } from '../model/entries.ts';
import { FIELD_NAMES, type FieldName, fieldOf, flagOf, operandOf } from '../model/fields.ts';
import { has, SOLVE_CHOICES } from '../model/form.ts';
import { type InvestAction, RULES } from '../model/model.ts';
import { outlookOf } from '../model/outlook.ts';
import { type Calculator, planNamed, planReplacedBy } from '../model/state.ts';
import { csvOf } from '../model/table.ts';
import { askFor, askForMissing, askForStage, fillIn, type InvestPrompt } from './asking.ts';
import { plansText } from './plans.ts';
import { spokenAnswer, spokenPlan, spokenTable } from './text.ts';

type InvestWord = Word<Calculator, InvestAction>;

const hasStages = ({ form }: Calculator): boolean => form.stages.length > 1;
const isComparing = ({ planA }: Calculator): boolean => planA !== undefined;

/** The flag that goes with a word. Its name is taken at the prompt too. */
const FLAG_WORDS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(FIELD_NAMES.map((name) => [fieldOf(name).word ?? name, flagOf(name)])),
  today: 'todays-money',
  compare: 'versus',
};

function withFlagWord(word: InvestWord): InvestWord[] {
  const [name = ''] = word.syntax.split(' ');
  const flag = FLAG_WORDS[name] ?? name;
  const synonym = { ...word, syntax: word.syntax.replace(name, flag), isSynonym: true };
  return flag === name ? [word] : [word, synonym];
}

/** What `say` makes of the answer and of plan A's, or else why there is no answer. */
async function about(
  { state: { form, planA } }: InvestPrompt,
  say: (answer: Answer, planA: Answer | undefined) => Promise<string> | string,
): Promise<string> {
  const problems = problemsOf(form).map((each) => `${fullLabelOf(form, each)}: ${each.text}`);
  const calculation = calculate(form);
  if (problems.length > 0 || calculation.kind === 'invalid') return problems.join('\n');
  return calculation.kind === 'answer'
    ? say(calculation.answer, planA && answerOf(planA))
    : calculation.problem;
}

function resultText(prompt: InvestPrompt): Promise<string> {
  return about(prompt, async (answer, planA) => {
    const outlook = answer.volatility && (await prompt.runTask('Modelling futures', outlookOf(answer)));
    return spokenAnswer({ answer, outlook }, planA);
  });
}

/** Does an action, and gives what came of it, with the new answer. */
async function done(prompt: InvestPrompt, action: InvestAction): Promise<string> {
  const notice = prompt.dispatch(action);
  if (notice?.tone === 'refusal') return notice.text;
  return [notice?.text, await resultText(prompt)].filter(Boolean).join('\n');
}

/** Does an action that gives a plan a name, once the person agrees to replace any other plan that has it. */
async function naming(
  prompt: InvestPrompt,
  action: InvestAction,
  name: string,
  own?: string,
): Promise<string | undefined> {
  const other = planReplacedBy(prompt.state.plans, name, own);
  const isRefused = other && !(await prompt.confirm(`Replace the plan named "${other.name}"?`));
  return isRefused ? 'That plan is kept.' : prompt.dispatch(action)?.text;
}

async function rename(prompt: InvestPrompt, name: string): Promise<string | undefined> {
  const plan = planNamed(prompt.state.plans, name);
  if (!plan.ok) return plan.problem;
  const to = await prompt.ask('New name?');
  return to ? naming(prompt, { type: 'rename-plan', name, to }, to, name) : undefined;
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
  {
    syntax: 'save NAME',
    meaning: 'save the plan under a name',
    answer: (prompt, name) => naming(prompt, { type: 'save-plan', name }, name),
  },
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
    meaning: 'write the table to a file; csv comma has a decimal comma',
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
    meaning: 'make flat withdrawals rise with prices',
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
    meaning: 'say how entries are read, and how money grows',
    answer: () => RULES.join('\n'),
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
    const { word = name, help, choices } = fieldOf(name);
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
      answer: (prompt) => about(prompt, spokenPlan),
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
