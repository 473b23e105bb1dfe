import { type ReactNode, useCallback } from 'react';
import { alignColumns } from '#lib/columns.ts';
import { chance } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { bar } from '#ui/bars.ts';
import { Buttons } from '#ui/buttons.tsx';
import { Canvas, type Surface } from '#ui/canvas.tsx';
import { FieldRow, Form } from '#ui/form.tsx';
import { Column, Columns, Gap, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { Fact, NoticeText, Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { useTask } from '#ui/use-task.ts';
import { bandsOf, type Prospects, prospectsOf } from '../model/poker/bankroll.ts';
import { gameName, tableKey } from '../model/poker/pays.ts';
import { readStake, STAKE_FIELDS } from '../model/poker/stake.ts';
import {
  bandText,
  mistakesText,
  prospectFacts,
  prospectSentences,
  workingText,
} from '../model/poker/wording.ts';
import { bookOf } from '../model/state.ts';
import { pokerBindings } from './poker-bindings.ts';
import type { CardsProps } from './screen.ts';

const LABELS = { start: 'Bankroll', bet: 'Bet a hand', hands: 'Hands' } as const;
const BAND_TONES = { ahead: 'good', behind: 'muted', broke: 'bad' } as const;

/** A bar for each range of final sums, as many as there are rows for. */
function Endings({ prospects }: { readonly prospects: Prospects }): ReactNode {
  const draw = useCallback(
    ({ width, height }: Surface) => {
      const bands = bandsOf(prospects, height);
      const likeliest = Math.max(...bands.map((band) => band.chance));
      return alignColumns(bands.map((band) => [bandText(band), chance(band.chance, 1)])).map((label, row) => {
        const band = at(bands, row);
        return `${label} ${paint[BAND_TONES[band.kind]](bar(band.chance / likeliest, width - label.length - 1))}`;
      });
    },
    [prospects],
  );
  return <Canvas draw={draw} minHeight={8} />;
}

/** What may become of some money over some hands, under the pay table. */
export function BankrollView({ game: cards, screen, send }: CardsProps): ReactNode {
  const { game } = cards;
  const { columns } = useRoom();
  const stake = readStake(screen.stake);
  const { result = stake.ok ? undefined : stake, progress } = useTask(
    stake.ok ? `bankroll of ${Object.values(stake.value)} in ${tableKey(game)}` : undefined,
    function* () {
      return stake.ok ? yield* prospectsOf(game, stake.value) : stake;
    },
  );
  const prospects = result?.ok ? result.value : undefined;
  return (
    <Page footer={<Buttons of={[pokerBindings.pickTable, pokerBindings.closePage]} isCentred />}>
      <Columns grow={false}>
        <Column width={38}>
          <Panel title={gameName(game)} grow={columns}>
            <Form labelWidth={12} fieldWidth={13}>
              {STAKE_FIELDS.map((field, stakeRow) => (
                <FieldRow
                  key={field}
                  id={field}
                  label={LABELS[field]}
                  text={screen.stake[field]}
                  isWrong={!stake.ok && stake.field === field}
                  isFocused={screen.stakeRow === stakeRow}
                  onFocus={() => send({ screen: { stakeRow } })}
                />
              ))}
            </Form>
          </Panel>
        </Column>
        <Column>
          <Panel title="With perfect play" titleNeeds="medium" grow={columns}>
            {prospects &&
              prospectFacts(prospects).map(([label, value]) => (
                <Fact key={label} label={label} value={value} />
              ))}
            {result && !result.ok && <NoticeText notice={{ tone: 'refusal', text: result.problem }} />}
            {!result && <Paragraph tone="muted">{workingText(progress)}</Paragraph>}
          </Panel>
        </Column>
      </Columns>
      <Panel title="Where you may end" grow>
        {prospects && (
          <>
            <Endings prospects={prospects} />
            <Gap needs="tall" />
            <Paragraph>{prospectSentences(prospects).join(' ')}</Paragraph>
            <Paragraph tone="muted">{mistakesText(prospects.stake, bookOf(cards).fair)}</Paragraph>
          </>
        )}
      </Panel>
    </Page>
  );
}
