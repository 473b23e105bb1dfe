import type { Choice } from '#ui/binding.ts';
import { stageNameIn } from '../model/form/entries.ts';
import { FIELD_NAMES, fieldOf } from '../model/form/fields.ts';
import { asksRisk, type Form, has } from '../model/form/form.ts';
import { QUESTION_NAMES, QUESTIONS } from '../model/form/questions.ts';
import type { Unknown } from '../model/solve/goal.ts';
import { addFlow } from './flow-dialog.tsx';
import { focusOn } from './intents.ts';
import { foldedInto, type RowName } from './rows.ts';
import type { InvestIntent, InvestState } from './screen.ts';

type InvestChoice = Choice<InvestIntent>;

/** Ends the solving, and keeps the figure that was found. */
export const STOP_SOLVING: InvestIntent = { action: { type: 'stop-solving' } };

/** Solves for one figure of one stage. */
export function solveFor(unknown: Unknown, stage: number): InvestIntent {
  return { action: { type: 'solve', unknown, stage }, ...focusOn({ name: 'target', stage }) };
}

/** The kinds of income and expense. */
export function flowChoices(): InvestChoice[] {
  return [
    {
      label: 'Regular income',
      note: 'a pension, rent or wages',
      synonyms: 'pension rent wages social security state annuity part-time work job salary',
      intent: addFlow('income', 'month'),
    },
    {
      label: 'One-off income',
      note: 'an inheritance or a sale',
      synonyms: 'inheritance sale windfall lump sum bonus gift downsize',
      intent: addFlow('income', 'once'),
    },
    {
      label: 'One-off expense',
      note: 'a roof, a car or a wedding',
      synonyms: 'roof car wedding cost purchase buy lump sum house holiday',
      intent: addFlow('expense', 'once'),
    },
    {
      label: 'Regular expense',
      note: 'school fees or care',
      synonyms: 'school fees care cost college university tuition health insurance',
      intent: addFlow('expense', 'year'),
    },
  ];
}

/** The kinds of stage that can follow one. */
export function stageChoices(form: Form, after: number): InvestChoice[] {
  const stage = after + 1;
  const add = (isSpending: boolean, name: RowName): InvestIntent => ({
    action: { type: 'add-stage', after, isSpending },
    ...focusOn({ name, stage }),
  });
  return [
    { label: 'Spend', note: 'take money out regularly', intent: add(true, 'deposit') },
    { label: 'Save', note: 'pay in another sum, or at another rate', intent: add(false, 'deposit') },
    { label: 'Wait', note: 'leave it to grow', intent: add(false, has(form, 'age') ? 'until' : 'years') },
  ];
}

/** The figures of a later stage, which the usual questions may not be about. */
function figureChoices(form: Form): InvestChoice[] {
  if (form.stages.length === 1) return [];
  const nouns = { deposit: 'payment', years: 'term', rate: 'rate' } as const;
  return form.stages.flatMap((_, stage) =>
    (['deposit', 'years', 'rate'] as const).map((unknown) => ({
      label: `Find one stage's ${nouns[unknown]}`,
      note: stageNameIn(form, stage),
      intent: solveFor(unknown, stage),
    })),
  );
}

/** What can be asked of the plan, or added to it. Picking a field gives it the focus, which shows it. */
export function additionsFor({ game: { form }, screen }: InvestState): InvestChoice[] {
  const { stage } = screen.focus;
  const questions = QUESTION_NAMES.map((question): InvestChoice => {
    const { label, note, synonyms } = QUESTIONS[question];
    return { label, note, synonyms, intent: { action: { type: 'ask', question, stage } } };
  });
  const fields = FIELD_NAMES.flatMap((name): InvestChoice[] => {
    const { label, offer } = fieldOf(name);
    if (!offer) return [];
    // Of several stages, a rise is most often meant for the first.
    const owner = foldedInto(form, screen.focus) ?? 0;
    return [{ label, ...offer, intent: focusOn({ name, stage: owner }) }];
  });
  const target = {
    label: 'Target',
    note: 'the chance of reaching it',
    synonyms: 'goal',
    intent: focusOn({ name: 'target', stage }),
  };
  return [
    ...(form.solve === 'nothing' ? [] : [{ label: 'What will it grow to?', intent: STOP_SOLVING }]),
    ...questions,
    ...fields,
    ...(asksRisk(form) ? [target] : []),
    ...flowChoices(),
    ...figureChoices(form),
  ];
}
