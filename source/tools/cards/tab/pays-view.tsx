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
import type { TaskStatus } from '#ui/use-task.ts';
import type { Analysis } from '../model/poker/analysis.ts';
import type { Game } from '../model/poker/games.ts';
import { FIVE_COINS_NOTE, gameName } from '../model/poker/pays.ts';
import { bindings } from './bindings.ts';
import { draftProblem, focusing, PAY_ROWS, payFieldId, payText, stepping } from './pay-form.ts';
import type { CardsProps } from './screen.ts';
import { useAnalysis } from './tasks.ts';

const COLUMNS: readonly TableColumn[] = [
  { title: 'Line' },
  { title: 'Chance', align: 'right', drop: 2 },
  { title: 'One in', align: 'right' },
  { title: 'Return', align: 'right', drop: 1 },
  { fill: 4, drop: 3 },
];

function PayForm({ game: dealer, screen, send }: CardsProps): ReactNode {
  const { game } = dealer;
  const rowProps = (row: number): { isFocused: boolean; onFocus(): void } => ({
    isFocused: screen.payRow === row,
    onFocus: () => screen.payRow !== row && send(focusing(row)),
  });
  const choice = (label: string, value: string, row: number): ReactNode => (
    <ChoiceRow
      label={label}
      value={value}
      {...rowProps(row)}
      onStep={(steps) => send(stepping(dealer, row, steps))}
    />
  );
  return (
    <Panel title="Pay table" titleNeeds="medium" grow={useRoom().columns}>
      <Form labelWidth={7} fieldWidth={20}>
        {choice('Game', game.title, PAY_ROWS.game)}
        {choice('Table', gameName(game).replace(` ${game.title}`, ''), PAY_ROWS.table)}
      </Form>
      <Gap />
      <Form labelWidth={20} fieldWidth={7}>
        {game.lines.map(({ name }, line) => (
          <FieldRow
            key={name}
            id={payFieldId(line)}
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

function returnText({ result, progress }: TaskStatus<Analysis>): string {
  return result ? grouped(percent(result.return, 1, 4)) : `working, ${Math.floor(100 * progress)}% done`;
}

function varianceText({ result }: TaskStatus<Analysis>): string {
  return result ? grouped(result.variance.toFixed(2)) : '…';
}

/** The chance of each line and its part of the return. Beside the form, each row is level with its field. */
function Worth({ game, status }: { readonly game: Game; readonly status: TaskStatus<Analysis> }): ReactNode {
  const { columns, wide } = useRoom();
  const { result } = status;
  const parts = result?.lines.map(({ pays, probability }) => pays * probability) ?? [];
  const rows = game.lines.map(({ name }, line) => {
    const [probability, part = 0] = [result?.lines[line]?.probability, parts[line]];
    if (probability === undefined) return [capitalize(name)];
    return [
      capitalize(name),
      percent(probability, 1, 4),
      probability === 0 ? 'never' : grouped((1 / probability).toFixed(probability > 0.01 ? 1 : 0)),
      grouped(percent(part, 1, 2)),
      barCell(part > 0 ? part / Math.max(...parts) : 0),
    ];
  });
  const firstColumn = Number(columns && !wide);
  return (
    <Panel title="With perfect play" titleNeeds="medium" grow>
      <Roomy otherwise={<Gap needs="columns" />}>
        <Fact label="Return" value={returnText(status)} tone={result ? 'key' : 'muted'} />
        <Fact label="Variance" value={varianceText(status)} />
      </Roomy>
      <Table columns={COLUMNS.slice(firstColumn)} rows={rows.map((row) => row.slice(firstColumn))} />
      {result && (
        <Paragraph tone="muted">{`Nothing: ${percent(result.lines.at(-1)?.probability ?? 0, 1, 2)} of hands.`}</Paragraph>
      )}
    </Panel>
  );
}

/** The pay table, to pick or edit, with what it is worth. */
export function PaysView(props: CardsProps): ReactNode {
  const { game } = props.game;
  const { full, tall, huge } = useRoom();
  const status = useAnalysis(game);
  const problem = draftProblem(props.screen);
  const footer = (
    <>
      {problem && <NoticeText notice={{ tone: 'refusal', text: problem }} />}
      {!full && !problem && (
        <Paragraph
          isCentred
        >{`Return ${paint.key(returnText(status))}${status.result ? ` · variance ${varianceText(status)}` : ''}`}</Paragraph>
      )}
      <Buttons of={[bindings.pickTable, bindings.chartOfPays, bindings.closePage]} isCentred />
    </>
  );
  return (
    <Page footer={footer}>
      <Roomy needs="tall">
        <Panel title={`What ${gameName(game)} returns`} isCentred grow>
          <BigText
            text={status.result ? grouped(percent(status.result.return, 1, 2)) : ''}
            tone="key"
            minHeight={huge ? 8 : 5}
            otherwise=""
          />
        </Panel>
      </Roomy>
      <Columns grow={!tall}>
        <Column width={38} wideWidth={42}>
          <PayForm {...props} />
        </Column>
        <Column>
          <Worth game={game} status={status} />
        </Column>
      </Columns>
      <Box flexDirection="column" flexShrink={0} paddingX={Number(full)}>
        <Paragraph tone="muted">{FIVE_COINS_NOTE}</Paragraph>
      </Box>
    </Page>
  );
}
