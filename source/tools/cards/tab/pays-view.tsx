import { Box } from 'ink';
import type { ReactNode } from 'react';
import { grouped, percent } from '#lib/format.ts';
import { capitalize } from '#lib/text.ts';
import { barCell } from '#ui/bars.ts';
import { BigText } from '#ui/big-text.tsx';
import { Buttons } from '#ui/buttons.tsx';
import { ChoiceRow, FieldRow, Form } from '#ui/form.tsx';
import { Column, Columns, Gap, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy, useRoom } from '#ui/room.ts';
import { Table } from '#ui/table.tsx';
import type { TableColumn } from '#ui/table-layout.ts';
import { Fact, NoticeText, Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';
import { type TaskStatus, useTask } from '#ui/use-task.ts';
import { type Analysis, analyze } from '../model/poker/analysis.ts';
import type { Game } from '../model/poker/games.ts';
import { isShortBet, tableKey, tableName } from '../model/poker/pays.ts';
import { breakEvenText, doubtText, oneInText, returnText, workingText } from '../model/poker/wording.ts';
import { Doubt } from './doubt.tsx';
import { pokerBindings } from './poker-bindings.ts';
import { draftProblem, focusing, PAY_ROWS, payText, stepping } from './poker-forms.ts';
import type { CardsProps } from './screen.ts';

const COLUMNS: readonly TableColumn[] = [
  { title: 'Line' },
  { title: 'Chance', align: 'right', drop: 2 },
  { title: 'One in', align: 'right' },
  { title: 'Return', align: 'right', drop: 1 },
  { fill: 4, drop: 3 },
];

function PayForm({ game: cards, screen, send }: CardsProps): ReactNode {
  const { game } = cards;
  const rowProps = (row: number): { isFocused: boolean; onFocus(): void } => ({
    isFocused: screen.payRow === row,
    onFocus: () => screen.payRow !== row && send(focusing(row)),
  });
  const choice = (label: string, value: string, row: number): ReactNode => (
    <ChoiceRow
      label={label}
      value={value}
      {...rowProps(row)}
      onStep={(steps) => send(stepping(cards, row, steps))}
    />
  );
  return (
    <Panel title="Pay table" titleNeeds="medium" grow={useRoom().columns}>
      <Form labelWidth={7} fieldWidth={20}>
        {choice('Game', game.title, PAY_ROWS.game)}
        {choice('Table', tableName(game), PAY_ROWS.table)}
        {choice('Coins', isShortBet(game) ? '1 to 4' : '5', PAY_ROWS.coins)}
      </Form>
      <Paragraph tone="muted">
        {isShortBet(game) ? '  Pays for one coin:' : '  Pays for five coins:'}
      </Paragraph>
      <Form labelWidth={Math.max(...game.lines.map(({ name }) => name.length)) + 1} fieldWidth={7}>
        {game.lines.map(({ name }, line) => (
          <FieldRow
            key={name}
            id={name}
            label={capitalize(name)}
            text={payText(game, screen, line)}
            isWrong={screen.payRow === PAY_ROWS.firstLine + line && draftProblem(screen) !== undefined}
            {...rowProps(PAY_ROWS.firstLine + line)}
          />
        ))}
      </Form>
    </Panel>
  );
}

const varianceText = ({ variance }: Analysis): string => grouped(variance.toFixed(2));

/** The chance of each line and its part of the return. Beside the form, each row is level with its field. */
function Worth({ game, status }: { readonly game: Game; readonly status: TaskStatus<Analysis> }): ReactNode {
  const { columns, tall } = useRoom();
  const { result } = status;
  const parts = result?.lines.map(({ pays, probability }) => pays * probability) ?? [];
  const rows = game.lines.map(({ name }, line) => {
    const probability = result?.lines[line]?.probability;
    const part = parts[line] ?? 0;
    if (probability === undefined) return [capitalize(name)];
    return [
      capitalize(name),
      percent(probability, 1, 4),
      oneInText(probability),
      returnText(part, 2),
      barCell(part > 0 ? part / Math.max(...parts) : 0),
    ];
  });
  const firstColumn = Number(columns);
  return (
    <Panel title="With perfect play" titleNeeds="medium" grow>
      <Roomy otherwise={columns && <Box height={PAY_ROWS.firstLine} flexShrink={0} />}>
        {result ? (
          <>
            {/* A tall terminal has the return above, in large letters. */}
            {tall ? <Gap /> : <Fact label="Return" value={returnText(result.return)} tone="key" />}
            <Fact label="Variance" value={varianceText(result)} />
          </>
        ) : (
          <Paragraph tone="muted" minHeight={2}>
            {workingText(status.progress)}
          </Paragraph>
        )}
        <Gap />
      </Roomy>
      <Table columns={COLUMNS.slice(firstColumn)} rows={rows.map((row) => row.slice(firstColumn))} />
    </Panel>
  );
}

/** The pay table, to pick or edit, with what it is worth. */
export function PaysView(props: CardsProps): ReactNode {
  const { game } = props.game;
  const { full, tall, huge } = useRoom();
  const status = useTask(`analysis of ${tableKey(game)}`, () => analyze(game));
  const { result } = status;
  const problem = draftProblem(props.screen);
  const { pickTable, chartOfPays, bankrollOfPays, closePage } = pokerBindings;
  const summary =
    result && `Return ${paint.key(returnText(result.return))} · variance ${varianceText(result)}`;
  const isPlausible = result !== undefined && doubtText(result.return) === undefined;
  const footer = (
    <>
      {problem && <NoticeText notice={{ tone: 'refusal', text: problem }} />}
      {!full && !problem && <Doubt gameReturn={result?.return} />}
      {!full && !problem && <Paragraph isCentred>{summary ?? workingText(status.progress)}</Paragraph>}
      <Buttons of={[pickTable, chartOfPays, bankrollOfPays, closePage]} isCentred />
    </>
  );
  return (
    <Page footer={footer}>
      {full && <Doubt gameReturn={result?.return} />}
      {full && tall && (
        <Panel title="Return" isCentred grow>
          <BigText text={result ? returnText(result.return) : ''} tone="key" minHeight={huge ? 8 : 5} />
        </Panel>
      )}
      <Columns grow={!(full && tall)}>
        <Column width={41}>
          <PayForm {...props} />
        </Column>
        <Column>
          <Worth game={game} status={status} />
        </Column>
      </Columns>
      <Box flexDirection="column" flexShrink={0} paddingX={Number(full)}>
        <Paragraph minHeight={1}>{isPlausible ? breakEvenText(result) : ''}</Paragraph>
      </Box>
    </Page>
  );
}
