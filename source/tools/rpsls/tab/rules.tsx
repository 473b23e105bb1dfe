import { memo, type ReactNode } from 'react';
import { Gap } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { OPPONENT_SENTENCES } from '../model/opponent.ts';
import { beats, type Gesture, gestureName, gesturesOf, type Variant } from '../model/rules.ts';
import type { RpslsState } from '../model/state.ts';

const COLUMNS: readonly TableColumn[] = [{}, {}, { drop: 1 }];

/** What each gesture beats, and what it loses to where that fits. */
function RulesTable({ variant }: { readonly variant: Variant }): ReactNode {
  const gestures = gesturesOf(variant);
  const names = (isListed: (other: Gesture) => boolean): string =>
    gestures.filter(isListed).map(gestureName).join(', ');
  const rows = gestures.map((gesture) => [
    paint.strong(gestureName(gesture)),
    `${paint.muted('beats')} ${paint.good(names((other) => beats(gesture, other)))}`,
    `${paint.muted('loses to')} ${paint.bad(names((other) => beats(other, gesture)))}`,
  ]);
  return <Table columns={COLUMNS} rows={rows} />;
}

/** The same in a panel, which no round renders again. */
export const RulesPanel = memo(
  ({ variant, grow }: { readonly variant: Variant; readonly grow?: boolean }): ReactNode => (
    <Panel title="Rules" grow={grow}>
      <RulesTable variant={variant} />
    </Panel>
  ),
);

/** The rules that help opens on. */
export function Rules({ game }: { readonly game: RpslsState }): ReactNode {
  return (
    <>
      <RulesTable variant={game.variant} />
      <Gap needs="medium" />
      <Paragraph>
        {OPPONENT_SENTENCES.join(' ')} Each of them picks before you do. Play is endless, unless you set how
        many wins end the match.
      </Paragraph>
    </>
  );
}
