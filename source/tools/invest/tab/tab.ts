import type { FocusedField, Tab } from '#ui/tab.ts';
import { answerOf } from '../model/calculate.ts';
import { headlineOf } from '../model/describe.ts';
import { isUnknown, textOf } from '../model/form.ts';
import type { Calculator, InvestAction } from '../model/model.ts';
import { bindings } from './bindings.ts';
import { idOf, typedPlaceOf } from './rows.ts';
import { type InvestIntent, type InvestScreen, type InvestState, reduceScreen, TOP } from './screen.ts';
import { InvestRules, InvestView } from './view.tsx';

function summary({ form }: Calculator): string {
  const answer = answerOf(form);
  return answer ? headlineOf(answer).value : 'no answer';
}

function field({ game: { form }, screen: { focus } }: InvestState): FocusedField<InvestIntent> | undefined {
  const place = typedPlaceOf(focus);
  if (!place || isUnknown(form, place)) return undefined;
  return {
    id: idOf(focus),
    text: textOf(form, place),
    edit: (text) => ({ action: { type: 'edit', place, text } }),
  };
}

/** The investment calculator. */
export const tab: Tab<Calculator, InvestAction, InvestScreen> = {
  startScreen: () => ({ focus: TOP, page: 'chart' }),
  reduceScreen,
  bindings,
  field,
  View: InvestView,
  Rules: InvestRules,
  summary,
};
