import type { ReactNode } from 'react';
import type { Calculator, InvestAction } from '../../models/invest/model.ts';
import { isCompact } from '../../ui/layout.ts';
import type { ViewProps } from '../../ui/tab.ts';
import { CompactView } from './compact-view.tsx';
import { FullView } from './full-view.tsx';

/** The Invest tab. */
export function InvestView(props: ViewProps<Calculator, InvestAction>): ReactNode {
  return isCompact(props.size) ? <CompactView {...props} /> : <FullView {...props} />;
}
