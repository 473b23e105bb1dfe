import type { FocusedField, Tab } from '#ui/tab.ts';
import { isUnknown, partsOf } from '../model/form/form.ts';
import type { InvestAction } from '../model/model.ts';
import type { Calculator } from '../model/saved/state.ts';
import { bindings } from './bindings.ts';
import { idOf, typedPlaceOf } from './rows.ts';
import {
  FIRST_SCREEN,
  type InvestIntent,
  type InvestScreen,
  type InvestState,
  reduceScreen,
} from './screen.ts';
import { InvestRules, InvestView } from './view.tsx';

function field({ game: { form }, screen: { focus } }: InvestState): FocusedField<InvestIntent> | undefined {
  const place = typedPlaceOf(focus);
  if (!place || isUnknown(form, place)) return undefined;
  return {
    id: idOf(focus),
    text: partsOf(form, place).figure,
    edit: (text) => ({ action: { type: 'type', place, text } }),
  };
}

/** The investment calculator. */
export const tab: Tab<Calculator, InvestAction, InvestScreen> = {
  startScreen: () => FIRST_SCREEN,
  reduceScreen,
  bindings,
  field,
  View: InvestView,
  Rules: InvestRules,
};
