import { type ReactNode, useCallback } from 'react';
import { alignColumns } from '#lib/columns.ts';
import { chance } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { bar } from '#ui/bars.ts';
import { Buttons } from '#ui/buttons.tsx';
import { Canvas, type Surface } from '#ui/canvas.tsx';
import { ChoiceRow, FieldRow, Form } from '#ui/form.tsx';
import { Column, Columns, Gap, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { Fact, NoticeText, Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { useTask } from '#ui/use-task.ts';
import { type Prospects, prospectsOf } from '../model/poker/bankroll.ts';
import { bandsOf } from '../model/poker/endings.ts';
import { gameName, tableKey } from '../model/poker/pays.ts';
import { moneyText, QUESTION_FIELDS, readStake } from '../model/poker/stake.ts';
import {
  bandText,
  mistakesText,
  prospectFacts,
  prospectSentences,
  workingText,
} from '../model/poker/wording.ts';
import { bookOf } from '../model/state.ts';
import { Doubt } from './doubt.tsx';
import { pokerBindings } from './poker-bindings.ts';
import { changingQuestion } from './poker-forms.ts';
import { type CardsProps, STAKE_ROWS } from './screen.ts';

const QUESTIONS = { chances: 'My chances', bring: 'How much to bring' } as const;
const LABELS = { start: 'Bankroll', risk: 'Risk', bet: 'Bet a hand', hands: 'Hands' } as const;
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

interface StakeFormProps extends CardsProps {
  /** The figure that could not be read, if there is one. */
  readonly wrongField: string | undefined;
}

/** The question, and the figures that it needs. */
function StakeForm({ screen, send, wrongField }: StakeFormProps): ReactNode {
  const rowProps = (stakeRow: number): { isFocused: boolean; onFocus(): void } => ({
    isFocused: screen.stakeRow === stakeRow,
    onFocus: () => send({ screen: { stakeRow } }),
  });
  return (
    <Form labelWidth={11} fieldWidth={18}>
      <ChoiceRow
        label="Find"
        value={QUESTIONS[screen.question]}
        {...rowProps(STAKE_ROWS.question)}
        onStep={() => send(changingQuestion(screen))}
      />
      {QUESTION_FIELDS[screen.question].map((field, place) => (
        <FieldRow
          key={field}
          id={field}
          label={LABELS[field]}
          text={screen.stake[field]}
          unit={field === 'risk' ? '%' : undefined}
          isWrong={field === wrongField}
          {...rowProps(STAKE_ROWS.firstField + place)}
        />
      ))}
    </Form>
  );
}

/** The main figures. The first is the money to bring, if that was the question. */
function Answer({ prospects }: { readonly prospects: Prospects }): ReactNode {
  return (
    <>
      {prospects.risk !== undefined && (
        <Fact label="Bring" value={moneyText(prospects.stake.start)} tone="key" />
      )}
      {prospectFacts(prospects).map(([label, value]) => (
        <Fact key={label} label={label} value={value} />
      ))}
    </>
  );
}

/** What may become of some money over some hands under the pay table, or how much to bring. */
export function BankrollView(props: CardsProps): ReactNode {
  const { game: cards, screen } = props;
  const { game } = cards;
  const { columns } = useRoom();
  const stake = readStake(screen.question, screen.stake);
  const task = useTask(
    stake.ok ? `bankroll of ${JSON.stringify(stake.value)} in ${tableKey(game)}` : undefined,
    function* () {
      return stake.ok ? yield* prospectsOf(game, stake.value) : stake;
    },
  );
  const result = stake.ok ? task.result : stake;
  const prospects = result?.ok ? result.value : undefined;
  return (
    <Page footer={<Buttons of={[pokerBindings.pickTable, pokerBindings.closePage]} isCentred />}>
      <Doubt gameReturn={prospects?.gameReturn} />
      <Columns grow={false}>
        <Column width={40}>
          <Panel title={gameName(game)} grow={columns}>
            <StakeForm {...props} wrongField={stake.ok ? undefined : stake.field} />
          </Panel>
        </Column>
        <Column>
          <Panel title="With perfect play" titleNeeds="medium" grow={columns}>
            {prospects && <Answer prospects={prospects} />}
            {result && !result.ok && <NoticeText notice={{ tone: 'refusal', text: result.problem }} />}
            {!result && <Paragraph tone="muted">{workingText(task.progress)}</Paragraph>}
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
