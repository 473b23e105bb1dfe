import type { ReactNode } from 'react';
import { percent } from '#lib/format.ts';
import { Buttons } from '#ui/buttons.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Gap } from '#ui/layout.tsx';
import { useRoom } from '#ui/room.ts';
import type { Printout } from '#ui/tab.ts';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { CLUES_ADVICE } from '../model/clues.ts';
import { repliesTo } from '../model/learner/explain.ts';
import { canTellLuck, describeLuck } from '../model/luck.ts';
import { MYSTERY_RULE } from '../model/mystery.ts';
import { checkCommand, commitmentOf, PROOF_EXPLANATION, proofSteps, type Seal } from '../model/opponent.ts';
import { describeOdds, describeReply, FORECAST_SOURCES } from '../model/reasons.ts';
import { gestureName } from '../model/rules.ts';
import { CLUES_TITLE, Clues, FIT_MARK } from './clues.tsx';
import { LeadChart } from './rounds.tsx';
import type { RpslsBinding, RpslsLayer, RpslsProps } from './screen.ts';

/** Wide enough for the longest command to stay on one row. */
const PROOF_WIDTH = 82;

const REPLY_COLUMNS: readonly TableColumn[] = [
  { title: 'Its reply' },
  { title: 'Would win', align: 'right' },
  { title: 'Would lose', align: 'right' },
];

function ReasonsView({ game }: RpslsProps): ReactNode {
  const { reveal } = game;
  const replies = reveal?.forecast ? repliesTo(reveal.forecast) : [];
  const rows = replies.map(({ gesture, wins, losses }) => {
    const cells = [gestureName(gesture), percent(wins, 1), percent(losses, 1)];
    return gesture === reveal?.opened.gesture ? cells.map(paint.key) : cells;
  });
  return (
    <Dialog title="The Learner's reasons">
      <Paragraph>
        {reveal ? describeReply(reveal) : 'Play a round, and it will say why it picked as it did.'}
      </Paragraph>
      <Gap needs="medium" />
      {reveal && <Table columns={REPLY_COLUMNS} rows={rows} widestGap={4} />}
      <Gap needs="medium" />
      <Paragraph tone="muted">{`${describeOdds(game)} ${FORECAST_SOURCES}`}</Paragraph>
    </Dialog>
  );
}

function CluesView({ game }: RpslsProps): ReactNode {
  const { medium } = useRoom();
  const isEndless = game.firstTo === undefined;
  return (
    <Dialog title={CLUES_TITLE}>
      <Clues match={game} shows={medium ? 'picks' : 'habits'} />
      <Gap needs="medium" />
      <Paragraph tone="muted">
        {`${MYSTERY_RULE} A ${FIT_MARK} marks each of its picks that fitted a habit, and the number counts them. ${CLUES_ADVICE}`}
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
        This is a sign test, which drops the ties and compares the other rounds with tosses of a coin. The
        Stats tab has the same test of all your rounds.
      </Paragraph>
    </Dialog>
  );
}

/** A command that is wrapped inside a dialog cannot be copied, so this shows it on the terminal's own screen. */
const copyCommand: RpslsBinding = {
  keys: ['c'],
  label: 'Copy the command',
  help: 'show the command for copying',
  when: ({ game }) => game.reveal !== undefined,
  intent: ({ game: { reveal } }) => ({ prints: reveal && printoutOf(reveal.opened) }),
};

function printoutOf(opened: Seal): Printout {
  return {
    title: `The last pick was sealed as\n${commitmentOf(opened)}\nThis command works that seal out again`,
    text: checkCommand(opened),
  };
}

function ProofView({ game: { reveal, sealed } }: RpslsProps): ReactNode {
  const steps = proofSteps(reveal?.opened, sealed).map(({ label, code }) => `${label}\n${paint.rival(code)}`);
  return (
    <Dialog
      title="Proof that it picks first"
      width={PROOF_WIDTH}
      footer={<Buttons of={[copyCommand]} isCentred />}
    >
      <Paragraph>{[PROOF_EXPLANATION, ...steps].join('\n\n')}</Paragraph>
      <Gap />
    </Dialog>
  );
}

/** A dialog to read, with any bindings of its own. The key that opens it closes it too. */
function pageBehind(
  key: string,
  View: RpslsLayer['View'],
  bindings: RpslsLayer['bindings'] = {},
): RpslsLayer {
  const close: RpslsBinding = {
    keys: [key, 'enter'],
    label: 'Close',
    help: 'go back to the match',
    intent: () => ({ closes: true }),
  };
  return { bindings: { ...bindings, close }, View };
}

/** The depth that is one key away from the match. */
export const dialogs = {
  Reasons: pageBehind('e', ReasonsView),
  Clues: pageBehind('e', CluesView),
  Luck: pageBehind('w', LuckView),
  Proof: pageBehind('v', ProofView, { copyCommand }),
} satisfies Record<string, RpslsLayer>;
