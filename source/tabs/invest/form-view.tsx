import { Box } from 'ink';
import type { ReactNode } from 'react';
import { understood } from '../../models/invest/describe.ts';
import { type FieldName, isChoice, isInUse, readField, unitOf } from '../../models/invest/form.ts';
import type { Calculator, InvestAction } from '../../models/invest/model.ts';
import { calculate } from '../../models/invest/plan.ts';
import type { Notice } from '../../models/model.ts';
import { Clickable } from '../../ui/clickable.tsx';
import { Field, restingField } from '../../ui/field.tsx';
import { type Line, noticeLines, paragraph, toned } from '../../ui/line.ts';
import { Row } from '../../ui/lines.tsx';
import { FIELD_WORDS, guidanceFor } from './fields.ts';

interface FormRowProps {
  readonly state: Calculator;
  readonly name: FieldName;
  readonly width: number;
  dispatch(action: InvestAction): void;
}

const LABEL_WIDTH = 14;

/** Why a field cannot be read, if it cannot. */
export function problemOf({ form }: Calculator, name: FieldName): string | undefined {
  const calculation = calculate(form);
  return calculation.kind === 'invalid' && !isChoice(name) ? calculation.problems.get(name) : undefined;
}

/** One labelled entry of the form. A click focuses it, and on a choice's arrows changes it. */
export function FormRow({ state, name, width, dispatch }: FormRowProps): ReactNode {
  const { form, focus } = state;
  const isFocused = name === focus;
  const entryWidth = width - LABEL_WIDTH - 4;
  const labelTone = isFocused ? 'strong' : isInUse(form, name) ? 'plain' : 'muted';
  const label = [
    toned('key', isFocused ? '> ' : '  '),
    toned(labelTone, FIELD_WORDS[name][0].padEnd(LABEL_WIDTH - 2)),
  ];
  const unit = !isChoice(name) && unitOf(name) === 'percent' ? [toned('muted', ' %')] : [];
  const flag = problemOf(state, name) ? [toned('loss', ' !')] : unit;
  const takeFocus = (): void => dispatch({ type: 'focus', name });

  if (isChoice(name)) {
    const edge = isFocused ? 'key' : 'muted';
    const entry = [toned(edge, '‹'), `${form[name]} `.padStart(entryWidth), toned(edge, '›')];
    const choose = (column: number): void =>
      dispatch({ type: 'choose', name, steps: column <= LABEL_WIDTH + 1 ? -1 : 1 });
    return (
      <Clickable
        lines={[[...label, ...entry]]}
        onClick={(column) => (column < LABEL_WIDTH ? takeFocus() : choose(column))}
      />
    );
  }
  if (name === form.solve) {
    return (
      <Clickable lines={[[...label, toned('muted', 'to find'.padStart(entryWidth))]]} onClick={takeFocus} />
    );
  }
  if (!isFocused)
    return (
      <Clickable lines={[[...label, ...restingField(form[name], entryWidth), ...flag]]} onClick={takeFocus} />
    );
  return (
    <Box flexShrink={0}>
      <Row line={label} />
      <Field width={entryWidth} />
      <Row line={flag} />
    </Box>
  );
}

/** About the focused field: how its entry was understood, and then what it takes. */
export function focusLines(state: Calculator, notice: Notice | undefined, width: number): Line[] {
  if (notice) return noticeLines(notice, width);
  const { form, focus } = state;
  if (focus === form.solve) return paragraph('This figure is being solved for.', width, 'muted');
  const reading = isChoice(focus) || form[focus].trim() === '' ? undefined : readField(form, focus);
  const readAs =
    reading?.ok && !isChoice(focus) ? paragraph(`Read as ${understood(focus, reading.value)}`, width) : [];
  const guidance = isInUse(form, focus)
    ? guidanceFor(focus)
    : 'Choose what to solve for, and this is the balance to reach.';
  return [...readAs, ...paragraph(guidance, width, 'muted')];
}
