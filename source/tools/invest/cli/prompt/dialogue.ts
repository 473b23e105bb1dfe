import type { PersonDialogue } from '#cli/conversation.ts';
import { listChoices, normalizeWords } from '#lib/text.ts';
import { readNumber, readWhole } from '#lib/typed-number.ts';
import { spends, stageNameIn, workingStageIn } from '../../model/form/entries.ts';
import { FIELD_NAMES, type FieldName, fieldOf, flagOf, operandOf } from '../../model/form/fields.ts';
import { isBlank, SOLVE_CHOICES } from '../../model/form/form.ts';
import { QUESTIONS } from '../../model/form/questions.ts';
import type { InvestAction } from '../../model/model.ts';
import type { Calculator } from '../../model/saved/state.ts';
import { assumptionsOf, workingsOf } from '../../model/words/assumptions.ts';
import { about, done, resultText } from './answering.ts';
import {
  askFor,
  askForMissing,
  askForStage,
  directed,
  fillIn,
  type InvestPrompt,
  type InvestWord,
} from './asking.ts';
import { FLOW_WORDS, isComparing, naming, PLAN_WORDS } from './plan-words.ts';

const hasStages = ({ form }: Calculator): boolean => form.stages.length > 1;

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
  rate: ['steady rate'],
  target: ['leave behind'],
  amount: ['opening sum'],
  plan: ['details'],
  plans: ['saved plans'],
};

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

  function questionWord(question: 'retire' | 'draw' | 'last' | 'pot' | 'safe' | 'lasted'): InvestWord {
    return {
      syntax: question,
      meaning: `ask "${QUESTIONS[question].label}"`,
      async answer(prompt) {
        const notice = prompt.dispatch({ type: 'ask', question, stage: stageIn(prompt) });
        if (notice) prompt.say(notice.text);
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
    const notice = prompt.dispatch({ type: 'solve', unknown, stage: stageIn(prompt) });
    if (notice) prompt.say(notice.text);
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
    {
      syntax: 'retire at AGE',
      meaning: 'start to spend at this age',
      when: ({ form }) => workingStageIn(form) >= 0,
      answer: (prompt, age) =>
        (age === ''
          ? 'Give the age, as in retire at 62.'
          : fillIn(prompt, 'until', workingStageIn(prompt.state.form), age)) ?? resultText(prompt),
    },
    ...FLOW_WORDS,
    { syntax: 'figures', meaning: 'be asked for the figures again', answer: askAgain },
    ...(['retire', 'draw', 'last', 'pot', 'safe', 'lasted'] as const).map(questionWord),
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
