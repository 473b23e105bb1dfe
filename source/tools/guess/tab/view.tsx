import { Box } from 'ink';
import { Fragment, type ReactNode, useCallback } from 'react';
import { counted, grouped } from '#lib/format.ts';
import { BigText } from '#ui/big-text.tsx';
import { Buttons } from '#ui/buttons.tsx';
import { Canvas, type Surface } from '#ui/canvas.tsx';
import { Field } from '#ui/field.tsx';
import { Column, Columns, Gap, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { Roomy, useRoom } from '#ui/room.ts';
import { NoticeText, Paragraph } from '#ui/text.tsx';
import { rangeLabel, sizeOf } from '../model/search.ts';
import { answerProblem, type Guessing, isFinished, isSearching, rulesOf, searchOf } from '../model/state.ts';
import { bindings } from './bindings.ts';
import { drawNumberGrid, rangeBar } from './drawings.ts';
import { ENTRY_FIELD, type GuessProps } from './screen.ts';
import { Halving, Turns } from './turns.tsx';
import { headlineOf, remarkOf } from './wording.ts';

const { guess, again, higher, lower, correct, takeBack, restart, hint, giveUp, range, swap } = bindings;

function NextStep({ game: state, screen }: GuessProps): ReactNode {
  if (isFinished(state)) return <Buttons of={[again]} selected={again} isCentred />;
  if (!isSearching(state))
    return <Buttons of={answerProblem(state) ? [takeBack] : [higher, lower, correct]} isCentred />;
  return (
    <Box columnGap={1} flexShrink={0} justifyContent="center">
      <Field id={ENTRY_FIELD} text={screen.entry} width={16} />
      <Buttons of={[guess]} />
    </Box>
  );
}

function RangeLeft({ state }: { readonly state: Guessing }): ReactNode {
  const left = searchOf(state).range;
  const size = sizeOf(left);
  return (
    <>
      <Canvas draw={({ width }) => [rangeBar(left, state.game.max, width)]} minHeight={1} grow={false} />
      <Paragraph isCentred>
        {size === 0 ? 'No number is left' : `${rangeLabel(left)} · ${counted(size, 'number')} left`}
      </Paragraph>
    </>
  );
}

function NumberGrid({ state }: { readonly state: Guessing }): ReactNode {
  const draw = useCallback((surface: Surface) => drawNumberGrid(state, surface), [state]);
  return (
    <Panel title="Where the number can be" grow>
      <Canvas draw={draw} isCentred />
    </Panel>
  );
}

function Question(props: GuessProps): ReactNode {
  const { game: state, notice } = props;
  const { large, sentence, tone } = headlineOf(state);
  const room = useRoom();
  return (
    <Panel title={`${state.isSwapped ? 'Think of' : 'Guess'} a number, 1 to ${grouped(state.game.max)}`}>
      <Gap />
      <BigText text={large} tone={tone} minHeight={room.large ? 5 : 3} otherwise="" />
      <Gap needs="tall" />
      <Paragraph tone={tone} isCentred>
        {sentence}
      </Paragraph>
      <NextStep {...props} />
      {notice ? (
        <NoticeText notice={notice} isCentred />
      ) : (
        <Paragraph isCentred minHeight={Number(room.medium)}>
          {remarkOf(state, props.screen.lastGame)}
        </Paragraph>
      )}
      {!isFinished(state) && <RangeLeft state={state} />}
    </Panel>
  );
}

/** The rules, for help. */
export function GuessRules({ game: state }: { readonly game: Guessing }): ReactNode {
  return rulesOf(state).map((text, index) => (
    <Fragment key={text}>
      {index > 0 && <Gap />}
      <Paragraph>{text}</Paragraph>
    </Fragment>
  ));
}

/** The Guess tab. */
export function GuessView(props: GuessProps): ReactNode {
  const state = props.game;
  const { wide, full } = useRoom();
  return (
    <Page
      footer={
        <Roomy needs="medium">
          <Buttons of={[takeBack, restart, hint, giveUp, range, swap]} isCentred />
        </Roomy>
      }
    >
      <Question {...props} />
      <Columns>
        <Column>
          <Turns state={state} />
          <Roomy needs="large">
            <Halving state={state} />
          </Roomy>
        </Column>
        {wide && full && (
          <Column share={1.25}>
            <NumberGrid state={state} />
          </Column>
        )}
      </Columns>
    </Page>
  );
}
