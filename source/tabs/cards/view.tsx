import type { ReactNode } from 'react';
import type { DealerAction } from '../../models/dealer/model.ts';
import type { Dealer } from '../../models/dealer/state.ts';
import { isCompact } from '../../ui/layout.ts';
import type { ViewProps } from '../../ui/tab.ts';
import { CompactDealerView } from './compact-dealer-view.tsx';
import { DealerView } from './dealer-view.tsx';
import { PracticeView } from './practice-view.tsx';

/** The Cards tab. */
export function CardsView(props: ViewProps<Dealer, DealerAction>): ReactNode {
  const { isPractising, deal } = props.state;
  if (isPractising && deal) return <PracticeView {...props} deal={deal} />;
  return isCompact(props.size) ? <CompactDealerView {...props} /> : <DealerView {...props} />;
}
