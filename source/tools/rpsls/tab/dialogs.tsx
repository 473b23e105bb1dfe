import type { ReactNode } from 'react';
import { grouped, percent } from '#lib/format.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Gap } from '#ui/layout.tsx';
import { useRoom } from '#ui/room.ts';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { CLUES_ADVICE } from '../model/clues.ts';
import { repliesTo } from '../model/learner/explain.ts';
import { canTellLuck, describeLuck } from '../model/luck.ts';
import { describeReply } from '../model/match.ts';
import { MYSTERY_RULE } from '../model/mystery.ts';
import { PROOF_EXPLANATION, proofSteps } from '../model/opponent.ts';
import { ODDS_NEEDED, readOf } from '../model/read.ts';
import { gestureName } from '../model/rules.ts';
import { Clues, FIT_MARK } from './clues.tsx';
import { LeadChart } from './rounds.tsx';
import type { RpslsLayer, RpslsProps } from './screen.ts';

const REPLY_COLUMNS: readonly TableColumn[] = [
  { title: 'Its reply' },
  { title: 'Would win', align: 'right' },
  { title: 'Would lose', align: 'right' },
];

function ReasonsView({ game: { reveal, purses, variant } }: RpslsProps): ReactNode {
  const odds = purses ? readOf(purses, variant).odds : 1;
  const rows = (reveal?.forecast ? repliesTo(reveal.forecast) : []).map(({ gesture, wins, losses }) =>
    [gestureName(gesture), percent(wins, 1), percent(losses, 1)].map(
      paint[gesture === reveal?.opened.gesture ? 'key' : 'plain'],
    ),
  );
  return (
    <Dialog title="The Learner's reasons">
      <Paragraph>
        {reveal ? describeReply(reveal) : 'Play a round, and it will say why it picked as it did.'}
      </Paragraph>
      <Gap needs="medium" />
      {reveal && <Table columns={REPLY_COLUMNS} rows={rows} widestGap={4} />}
      <Gap needs="medium" />
      <Paragraph tone="muted">
        {`The meter shows the odds that you have a habit: now ${odds < ODDS_NEEDED.read ? Math.floor(10 * odds) / 10 : grouped(Math.round(odds))} to 1. A hunch takes ${ODDS_NEEDED.hunch}, and a read ${ODDS_NEEDED.read}.`}
      </Paragraph>
    </Dialog>
  );
}

function CluesView({ game }: RpslsProps): ReactNode {
  const { medium } = useRoom();
  const isEndless = game.firstTo === undefined;
  return (
    <Dialog title="Which is its habit?">
      <Clues match={game} shows={medium ? 'picks' : 'habits'} />
      <Gap needs="medium" />
      <Paragraph tone="muted">
        {`${MYSTERY_RULE} From the second round on, ${FIT_MARK} marks each pick that fitted a habit, and the number counts them. ${CLUES_ADVICE}`}
      </Paragraph>
      {isEndless && <Paragraph tone="muted">Starting a new match reveals the habit.</Paragraph>}
    </Dialog>
  );
}

function LuckView({ game }: RpslsProps): ReactNode {
  const hasChart = canTellLuck(game.score);
  return (
    <Dialog title="Luck or skill?" note="this match" height={hasChart ? 20 : undefined}>
      {hasChart ? (
        <LeadChart match={game} />
      ) : (
        <Paragraph>{describeLuck(game.score, game.opponent)}</Paragraph>
      )}
      <Gap />
      <Paragraph tone="muted">
        This is a sign test: ties are dropped, and each of the other rounds is compared with the toss of a
        coin. Stats has the same for all your rounds.
      </Paragraph>
    </Dialog>
  );
}

function ProofView({ game: { reveal, sealed } }: RpslsProps): ReactNode {
  const steps = proofSteps(reveal?.opened, sealed).map(([label, code]) => `${label}\n${paint.rival(code)}`);
  return (
    <Dialog title="Proof that it picks first">
      <Paragraph>{[PROOF_EXPLANATION, ...steps].join('\n\n')}</Paragraph>
    </Dialog>
  );
}

/** A dialog that is only read. The key that opens it closes it too. */
function pageBehind(key: string, View: RpslsLayer['View']): RpslsLayer {
  const close = { keys: [key, 'enter'], label: 'Close', help: 'go back to the match' };
  return { bindings: { close: { ...close, intent: () => ({ closes: true }) } }, View };
}

/** The depth that is one key away from the match. */
export const dialogs = {
  Reasons: pageBehind('e', ReasonsView),
  Clues: pageBehind('e', CluesView),
  Luck: pageBehind('w', LuckView),
  Proof: pageBehind('v', ProofView),
} satisfies Record<string, RpslsLayer>;
