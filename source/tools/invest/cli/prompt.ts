import type { PersonDialogue, Word } from '#cli/conversation.ts';
import { listChoices, normalizeWords } from '#lib/text.ts';
import { readWhole } from '#lib/typed-number.ts';
import { answerOf, calculate } from '../model/calculate.ts';
import { FIELD_NAMES, type FieldName, fieldOf, flagOf, operandOf } from '../model/fields.ts';
import { isBlank, SOLVE_CHOICES } from '../model/form.ts';
import { fullLabelOf } from '../model/labels.ts';
import { type Calculator, type InvestAction, RULES } from '../model/model.ts';
import { outlookOf } from '../model/outlook.ts';
import { askFor, askForStage, fillIn, type InvestPrompt } from './questions.ts';
import { spokenAnswer, spokenPlan, spokenTable } from './text.ts';

type InvestWord = Word<Calculator, InvestAction>;

/** The words that are also known by the name of their flag. */
const FLAG_WORDS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(FIELD_NAMES.map((name) => [fieldOf(name).word ?? name, flagOf(name)])),
  today: 'todays-money',
  compare: 'versus',
};

function withFlagWord(word: InvestWord): InvestWord[] {
  const [name = ''] = word.syntax.split(' ');
  const flag = FLAG_WORDS[name] ?? name;
  const synonym = { ...word, syntax: word.syntax.replace(name, flag), meaning: `the same as ${name}` };
  return flag === name ? [word] : [word, synonym];
}

async function resultText({ state, runTask }: InvestPrompt): Promise<string> {
  const calculation = calculate(state.form);
  if (calculation.kind === 'no-answer') return calculation.problem;
  if (calculation.kind === 'invalid')
    return calculation.problems.map((each) => `${fullLabelOf(state.form, each)}: ${each.text}`).join('\n');
  const { answer } = calculation;
  const outlook = answer.volatility && (await runTask('Modelling futures', outlookOf(answer)));
  return spokenAnswer({ answer, outlook }, state.planA && answerOf(state.planA));
}

async function tableSentences(prompt: InvestPrompt): Promise<string> {
  const { form, planA, inTodaysMoney } = prompt.state;
  const answer = answerOf(form);
  return answer ? spokenTable(answer, planA && answerOf(planA), inTodaysMoney) : resultText(prompt);
}

async function planSentences(prompt: InvestPrompt, stage: number): Promise<string> {
  const answer = answerOf(prompt.state.form);
  return answer ? spokenPlan(answer, stage) : resultText(prompt);
}

async function done(prompt: InvestPrompt, action: InvestAction): Promise<string> {
  const notice = prompt.dispatch(action);
  if (notice?.tone === 'refusal') return notice.text;
  return [notice?.text, await resultText(prompt)].filter(Boolean).join('\n');
}

async function solveFor(prompt: InvestPrompt, typed: string, stage: number): Promise<string> {
  const unknown = SOLVE_CHOICES.find((each) => each === normalizeWords(typed));
  if (!unknown) return `Solve for ${listChoices(SOLVE_CHOICES)}.`;
  if (unknown !== 'nothing' && isBlank(prompt.state.form, { name: 'target', stage: 0 }))
    await askFor(prompt, 'target', 0);
  return done(prompt, { type: 'solve', unknown, stage });
}

function actionWord(
  syntax: string,
  meaning: string,
  action: InvestAction,
  when?: InvestWord['when'],
): InvestWord {
  return { syntax, meaning, answer: (prompt) => done(prompt, action), ...(when && { when }) };
}

/** Invest in words: it asks for the plain figures, and then takes a word for each change. */
export function investDialogue(): PersonDialogue<Calculator, InvestAction> {
  let chosenStage = 0;
  const stageIn = ({ state }: InvestPrompt): number => Math.min(chosenStage, state.form.stages.length - 1);
  const hasStages = ({ form }: Calculator): boolean => form.stages.length > 1;
  const isComparing = ({ planA }: Calculator): boolean => planA !== undefined;

  async function askAgain(prompt: InvestPrompt): Promise<string> {
    await askForStage(prompt, stageIn(prompt));
    return resultText(prompt);
  }

  async function setField(prompt: InvestPrompt, name: FieldName, typed: string): Promise<string> {
    if (typed === '') await askFor(prompt, name, stageIn(prompt));
    return (typed !== '' && fillIn(prompt, name, stageIn(prompt), typed)) || resultText(prompt);
  }

  function addStage(prompt: InvestPrompt): Promise<string> | string {
    const refusal = prompt.dispatch({ type: 'add-stage', after: stageIn(prompt) });
    if (refusal) return refusal.text;
    chosenStage = stageIn(prompt) + 1;
    prompt.say(`Stage ${chosenStage + 1}. A negative sum or deposit takes money out.`);
    return askAgain(prompt);
  }

  function goToStage({ state }: InvestPrompt, typed: string): string {
    const number = readWhole(typed, 1, state.form.stages.length);
    if (!number.ok) return number.problem;
    chosenStage = number.value - 1;
    return `The figures that you give go to stage ${number.value}.`;
  }

  const words: InvestWord[] = [
    { syntax: 'figures', meaning: 'be asked for the figures again', answer: askAgain },
    { syntax: 'result', meaning: 'hear the answer again', answer: resultText },
    {
      syntax: 'plan',
      meaning: 'hear the plan, and its mathematics',
      answer: (prompt) => planSentences(prompt, stageIn(prompt)),
    },
    {
      syntax: 'rules',
      meaning: 'say how entries are read, and how money grows',
      answer: () => RULES.join('\n'),
    },
    { syntax: 'table', meaning: 'the balance year by year, or month by month', answer: tableSentences },
    ...FIELD_NAMES.map((name): InvestWord => {
      const { word = name, help, choices } = fieldOf(name);
      return {
        syntax: `${word} ${operandOf(name).toUpperCase()}`,
        meaning: choices ? `${help}: ${listChoices(choices)}` : help,
        answer: (prompt, rest) => setField(prompt, name, rest),
      };
    }),
    {
      syntax: 'solve FIGURE',
      meaning: 'find the amount, deposit, rate or years that reaches the target; or nothing',
      answer: (prompt, rest) => solveFor(prompt, rest, stageIn(prompt)),
    },
    { syntax: 'then', meaning: 'add a stage after this one', answer: addStage },
    { syntax: 'stage N', meaning: 'choose the stage to change', when: hasStages, answer: goToStage },
    {
      syntax: 'remove',
      meaning: 'remove this stage',
      when: hasStages,
      answer: (prompt) => done(prompt, { type: 'remove-stage', stage: stageIn(prompt) }),
    },
    actionWord('undo', 'bring the removed stage back', { type: 'restore-stage' }, (state) =>
      Boolean(state.beforeRemoval),
    ),
    actionWord('index', 'make flat withdrawals rise with inflation', { type: 'index-withdrawals' }),
    {
      syntax: 'today',
      meaning: "switch the table to today's money, or back",
      when: ({ form }) => !isBlank(form, { name: 'inflation', stage: 0 }),
      answer(prompt) {
        prompt.dispatch({ type: 'switch-money' });
        return `The table is in ${prompt.state.inTodaysMoney ? "today's" : 'future'} money.`;
      },
    },
    {
      syntax: 'compare',
      meaning: 'keep this plan as A, and compare every change with it',
      answer: (prompt) => prompt.dispatch({ type: 'keep-as-a' })?.text,
    },
    actionWord('swap', 'swap plans A and B', { type: 'swap-plans' }, isComparing),
    actionWord('stop', 'stop comparing', { type: 'stop-comparing' }, isComparing),
    actionWord('reset', 'the example, or your figures back again', { type: 'reset' }),
  ];

  const isPlain = (state: Calculator): boolean => !hasStages(state) && !isComparing(state);
  return {
    words: words.flatMap(withFlagWord),
    greet: (state) =>
      isPlain(state)
        ? 'Invest. Give each figure, or press Enter to keep the one in brackets.'
        : 'Invest. Back to your plan.',
    async afterGreeting(prompt) {
      prompt.say(await (isPlain(prompt.state) ? askAgain(prompt) : resultText(prompt)));
      prompt.say('To change a figure, name it, as in rate 5 or fee none. Type help for more.');
    },
  };
}
