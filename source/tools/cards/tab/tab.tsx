import type { ReactNode } from 'react';
import type { Tab } from '#ui/tab.ts';
import { Paragraph } from '#ui/text.tsx';
import type { CardsAction } from '../model/model.ts';
import { RULES } from '../model/rules.ts';
import type { Cards } from '../model/state.ts';
import { BankrollView } from './bankroll-view.tsx';
import { bindings } from './bindings.ts';
import { ChartView } from './chart-view.tsx';
import { CoachView } from './coach-view.tsx';
import { DealerView } from './dealer-view.tsx';
import { PaysView } from './pays-view.tsx';
import { focusedField } from './poker-forms.ts';
import { PracticeView } from './practice-view.tsx';
import { type CardsProps, type CardsScreen, type Mode, modeOf, reduceScreen, startScreen } from './screen.ts';

const MODES: Readonly<Record<Mode, { View(props: CardsProps): ReactNode; rules: readonly string[] }>> = {
  dealer: { View: DealerView, rules: RULES.dealer },
  coach: { View: CoachView, rules: RULES.dealer },
  choosing: { View: PracticeView, rules: RULES.practice },
  verdict: { View: PracticeView, rules: RULES.practice },
  pays: { View: PaysView, rules: RULES.pays },
  bankroll: { View: BankrollView, rules: RULES.bankroll },
  chart: { View: ChartView, rules: RULES.chart },
};

function CardsView(props: CardsProps): ReactNode {
  const { View } = MODES[modeOf(props)];
  return <View {...props} />;
}

/** The card dealer, with its coach and practice. */
export const tab: Tab<Cards, CardsAction, CardsScreen> = {
  startScreen,
  reduceScreen,
  bindings,
  field: focusedField,
  View: CardsView,
  Rules: (state) => <Paragraph>{MODES[modeOf(state)].rules.join('\n\n')}</Paragraph>,
};
