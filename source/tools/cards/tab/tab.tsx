import type { ReactNode } from 'react';
import type { Tab } from '#ui/tab.ts';
import type { DealerAction } from '../model/model.ts';
import { accuracyText } from '../model/sitting.ts';
import type { Dealer } from '../model/state.ts';
import { bindings } from './bindings.ts';
import { ChartView } from './chart-view.tsx';
import { CoachView, DealerView } from './dealer-view.tsx';
import { outcomesDialog } from './outcomes.tsx';
import { payField } from './pay-form.ts';
import { PaysView } from './pays-view.tsx';
import { PracticeView } from './practice-view.tsx';
import { CardsRules } from './rules.tsx';
import {
  type CardsProps,
  type CardsScreen,
  FIRST_SCREEN,
  type Mode,
  modeOf,
  reduceScreen,
} from './screen.ts';

const VIEWS: Readonly<Record<Mode, (props: CardsProps) => ReactNode>> = {
  dealer: DealerView,
  coach: CoachView,
  choosing: PracticeView,
  verdict: PracticeView,
  review: PracticeView,
  pays: PaysView,
  chart: ChartView,
};

function CardsView(props: CardsProps): ReactNode {
  const View = VIEWS[modeOf(props)];
  return <View {...props} />;
}

function summary({ isPractising, sitting, table }: Dealer): string {
  if (!isPractising) return `${table.hand.length} in hand`;
  return sitting.hands > 0 ? accuracyText(sitting) : 'practising';
}

/** The card dealer, with its coach and practice. */
export const tab: Tab<Dealer, DealerAction, CardsScreen> = {
  startScreen: () => FIRST_SCREEN,
  reduceScreen,
  bindings,
  field: payField,
  View: CardsView,
  Rules: CardsRules,
  summary,
  dialogs: { Outcomes: outcomesDialog },
};
