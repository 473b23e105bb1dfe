import { Box } from 'ink';
import type { ReactNode } from 'react';
import { capitalize } from '#lib/text.ts';
import { useRoom } from '#ui/room.ts';
import { Paragraph } from '#ui/text.tsx';
import { yearlyReturnOf } from '../model/engine/growth.ts';
import { isPicked, PICKERS } from '../model/form/edits.ts';
import { endsBySpending, followsInflation, spends, understood } from '../model/form/entries.ts';
import { fieldOf } from '../model/form/fields.ts';
import { asksRisk, choiceOf, type Form, has, isBlank, isUnknown, partsOf } from '../model/form/form.ts';
import { readForm } from '../model/form/read.ts';
import { percentText } from '../model/words/figures.ts';
import { isAction, rowBindings, SOLVED_ADVICE } from './bindings.ts';
import { type Row, typedPlaceOf } from './rows.ts';

function paymentAdvice(form: Form, stage: number): string {
  const period = choiceOf(form, 'depositEvery', stage);
  const inMoney = followsInflation(form, stage) ? ", in today's money" : '';
  if (spends(form, stage)) return `You take this out each ${period}${inMoney}.`;
  const isUntyped = isBlank(form, { name: 'deposit', stage });
  return `You pay this in each ${period}${inMoney}.${isUntyped ? ' To spend, type - first.' : ''}`;
}

function adviceOn(form: Form, focus: Row): string {
  const { name, stage } = focus;
  if (name === 'flow') return 'Press Enter to change it or remove it.';
  if (isAction(name)) return `${capitalize(rowBindings[name].help)}.`;
  if (isPicked(name)) return PICKERS[name].advice;
  if (isUnknown(form, focus)) return SOLVED_ADVICE;
  if (name === 'deposit') return paymentAdvice(form, stage);
  if (name === 'rate' && has(form, 'history'))
    return "History's returns replace this rate, except in the table and the details.";
  if (name === 'target' && endsBySpending(form))
    return 'This is what is left at the end. To spend it all, type 0.';
  const { help, advice = `${capitalize(help)}.` } = fieldOf(name, stage);
  return advice;
}

/** How the focused field was understood. Plain digits need no explaining, but for what a rate compounds to. */
function readingOf(form: Form, focus: Row): string | undefined {
  const place = typedPlaceOf(focus);
  if (!place || isUnknown(form, place)) return undefined;
  const { figure } = partsOf(form, place);
  const value = understood(form, place);
  if (value && value !== figure && !/^-?\d{0,5}(\.\d\d?)?$/.test(figure)) return `Read as ${value}`;
  const stage = place.name === 'rate' ? readForm(form).plan?.stages[place.stage] : undefined;
  const isCompounded = stage && !['yearly', 'simple'].includes(stage.compounding);
  return isCompounded ? `Compounds to ${percentText(yearlyReturnOf(stage), 2)} a year` : undefined;
}

/** How the focused field was read, and advice on it. */
export function Hint({ form, focus }: { readonly form: Form; readonly focus: Row }): ReactNode {
  const { columns, medium } = useRoom();
  const reading = readingOf(form, focus);
  const advice = adviceOn(form, focus);
  // In the smallest terminal, an answer with risk needs the row more than a blank hint does.
  if (!columns && !medium && !reading && asksRisk(form)) return null;
  return (
    <Box flexShrink={0} flexDirection="column">
      {columns && reading && <Paragraph>{reading}</Paragraph>}
      <Paragraph tone="muted" minHeight={columns ? 2 : 1}>
        {columns ? advice : (reading ?? (medium && advice))}
      </Paragraph>
    </Box>
  );
}
