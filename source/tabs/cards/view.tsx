import type { ReactNode } from 'react';
import type { DealerAction } from '../../models/dealer/model.ts';
import type { Dealer } from '../../models/dealer/state.ts';
import type { ViewProps } from '../../ui/tab.ts';
import { DealerView } from './dealer-view.tsx';
import { PracticeView } from './practice-view.tsx';

/** The Cards tab. */
export function CardsView(props: ViewProps<Dealer, DealerAction>): ReactNode {
  const { isPractising, deal } = props.state;
  return isPractising && deal ? <PracticeView {...props} deal={deal} /> : <DealerView {...props} />;
}
