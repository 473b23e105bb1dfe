import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '../../lib/size.ts';
import { FIELD_ORDER } from '../../models/invest/form.ts';
import type { Calculator, InvestAction } from '../../models/invest/model.ts';
import { calculate, type Plan, planOf } from '../../models/invest/plan.ts';
import { extentLabel, inside } from '../../ui/layout.ts';
import { type Line, paragraph, toned } from '../../ui/line.ts';
import { Lines, Row } from '../../ui/lines.tsx';
import { Panel } from '../../ui/panel.tsx';
import { scrollWithin } from '../../ui/scrolling.ts';
import type { ViewProps } from '../../ui/tab.ts';
import { chartLines } from './chart.ts';
import { FIELD_WORDS, HEADINGS } from './fields.ts';
import { FormRow, focusLines, problemOf } from './form-view.tsx';
import { formWidth, panelsOf } from './layout.ts';
import { tableLines } from './table.ts';

type Props = ViewProps<Calculator, InvestAction>;

const FORM_ROWS = FIELD_ORDER.flatMap((name) =>
  HEADINGS[name] ? [{ name, heading: HEADINGS[name] }, { name }] : [{ name }],
);

function FormPanel({ state, size, notice, dispatch }: Props): ReactNode {
  const { width, height } = inside(size);
  const room = height - FORM_ROWS.length;
  const about = focusLines(state, notice, width);
  return (
    <Panel title="Plan" size={size}>
      {FORM_ROWS.map((row, index) =>
        'heading' in row ? (
          <Row key={index} line={[toned('muted', `${row.heading} `.padEnd(width, '─'))]} />
        ) : (
          <FormRow key={index} state={state} name={row.name} width={width} dispatch={dispatch} />
        ),
      )}
      <Lines lines={(room > 3 ? [[], ...about] : about).slice(0, room)} />
    </Panel>
  );
}

// Each cause starts on the row of its field, or as near below it as the one before allows.
function causeLines(state: Calculator, width: number): Line[] {
  const lines: Line[] = [];
  FORM_ROWS.forEach((row, index) => {
    const problem = 'heading' in row ? undefined : problemOf(state, row.name);
    if (!problem) return;
    while (lines.length < index) lines.push([]);
    lines.push(...paragraph(`${FIELD_WORDS[row.name][0]}: ${problem}`, width, 'bad'));
  });
  return lines;
}

function TablePanel({
  plan,
  scroll,
  size,
}: {
  readonly plan: Plan;
  readonly scroll: number;
  readonly size: Size;
}): ReactNode {
  const room = inside(size).height - 1;
  const start = scrollWithin(scroll, plan.rows.length, room);
  const extent = extentLabel(plan.rows.length, start, room);
  return (
    <Panel title="Year by year" note={extent && `PgUp PgDn · ${extent}`} size={size}>
      <Lines lines={tableLines(plan, start, inside(size))} />
    </Panel>
  );
}

function NoResult({ state, size }: Props): ReactNode {
  const calculation = calculate(state.form);
  const { width, height } = inside(size);
  const lines =
    calculation.kind === 'no-answer'
      ? paragraph(calculation.problem, width, 'strong')
      : causeLines(state, width);
  return (
    <Panel title="No result" size={size}>
      <Lines lines={lines.slice(0, height)} />
    </Panel>
  );
}

/** The calculator in frames. The form keeps its place in the tree, so that its caret survives any result. */
export function FullView(props: Props): ReactNode {
  const { state, size } = props;
  const plan = planOf(state.form);
  const panels = plan && panelsOf(plan, state.page, size);
  const form = panels?.form ?? { width: formWidth(size), height: size.height - 1 };
  const result = panels && (
    <Panel title="Result" size={panels.result}>
      <Lines lines={panels.resultLines} />
    </Panel>
  );
  return (
    <Box flexDirection="column" {...size}>
      <Box>
        <Box flexDirection="column">
          <FormPanel {...props} size={form} />
          {panels?.isResultUnderForm && result}
        </Box>
        {plan && panels ? (
          <Box flexDirection="column">
            {!panels.isResultUnderForm && result}
            {panels.chart && (
              <Panel
                title="Growth"
                note={panels.table ? undefined : 'Ctrl+T: year by year'}
                size={panels.chart}
              >
                <Lines lines={chartLines(plan, inside(panels.chart))} />
              </Panel>
            )}
            {panels.table && <TablePanel plan={plan} scroll={state.scroll} size={panels.table} />}
          </Box>
        ) : (
          <NoResult {...props} size={{ ...form, width: size.width - form.width }} />
        )}
      </Box>
      <Lines lines={(panels?.assumptions ?? []).map((line) => [' ', ...line])} />
    </Box>
  );
}
