import type { ReactNode } from 'react';
import { Gap } from '#ui/layout.tsx';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { beats, GESTURE_KEYS, type Gesture, gestureName, gesturesOf, type Variant } from '../model/rules.ts';
import type { RpslsState } from '../model/state.ts';

const COLUMNS: readonly TableColumn[] = [
  { title: 'Key', drop: 1 },
  { title: 'Gesture' },
  { title: 'Beats' },
  { title: 'Loses to', drop: 2 },
];

/** What each gesture beats. */
export function RulesTable({ variant }: { readonly variant: Variant }): ReactNode {
  const gestures = gesturesOf(variant);
  const names = (isListed: (other: Gesture) => boolean): string =>
    gestures.filter(isListed).map(gestureName).join(', ');
  const rows = gestures.map((gesture) => [
    paint.key(GESTURE_KEYS[gesture]),
    paint.strong(gestureName(gesture)),
    paint.good(names((other) => beats(gesture, other))),
    paint.bad(names((other) => beats(other, gesture))),
  ]);
  return <Table columns={COLUMNS} rows={rows} widestGap={4} />;
}

/** The rules that help opens on. */
export function Rules({ game }: { readonly game: RpslsState }): ReactNode {
  return (
    <>
      <RulesTable variant={game.variant} />
      <Gap needs="medium" />
      <Paragraph>
        Random picks by chance. The Learner studies your rounds, and shows what it foresaw. Both pick before
        you do. Play is endless, unless you set how many wins end the match.
      </Paragraph>
    </>
  );
}
