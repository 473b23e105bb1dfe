import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import { grouped } from '#lib/format.ts';
import { BigText } from '#ui/big-text.tsx';
import { Buttons } from '#ui/buttons.tsx';
import { Canvas } from '#ui/canvas.tsx';
import { Field } from '#ui/field.tsx';
import { Column, Columns, Gap, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { NoticeText, Paragraph } from '#ui/text.tsx';
import { isWon } from '../model/game.ts';
import { answerProblem, type Guessing, isFinished, isSearching, rulesOf } from '../model/state.ts';
import { bindings } from './bindings.ts';
import { drawNumberGrid } from './drawings.ts';
import { ENTRY_FIELD, type GuessProps } from './screen.ts';
import { Halving, Turns } from './turns.tsx';
import { headlineOf, leftText, remarkOf } from './wording.ts';

const { guess, again, higher, lower, correct, takeBack, restart, hint, giveUp, range, swap } = bindings;

/** Wide enough for a guess of ten digits with its answer and its bar. */
const LIST_WIDTH = 48;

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

const NumberGrid = memo(
  ({ state }: { readonly state: Guessing }): ReactNode => (
    <Panel title="Where the number can be" grow>
      <Canvas draw={(surface) => drawNumberGrid(state, surface)} isCentred />
    </Panel>
  ),
);

function Question(props: GuessProps): ReactNode {
  const { game: state, notice, screen } = props;
  const room = useRoom();
  const { large, sentence, tone } = headlineOf(state, room.medium);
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
          {remarkOf(state, screen.lastGame)}
        </Paragraph>
      )}
      {!isFinished(state) && <Paragraph isCentred>{leftText(state)}</Paragraph>}
    </Panel>
  );
}

/** The rules, for help. */
export function GuessRules({ game: state }: { readonly game: Guessing }): ReactNode {
  return <Paragraph>{rulesOf(state).join('\n\n')}</Paragraph>;
}

/** The Guess tab. */
export function GuessView(props: GuessProps): ReactNode {
  const state = props.game;
  const { medium, wide, full } = useRoom();
  const isReviewed = !state.isSwapped && isWon(state.game);
  // After a contradiction, taking back is the next step, and stands in the question.
  const undoing = answerProblem(state) && !isFinished(state) ? [] : [takeBack];
  const tools = medium ? [...undoing, restart, hint, giveUp, range, swap] : [hint, giveUp];
  return (
    <Page footer={<Buttons of={tools} isCentred />}>
      <Question {...props} />
      {wide && full ? (
        <Columns>
          <Column width={isReviewed ? undefined : LIST_WIDTH}>
            <Turns state={state} />
          </Column>
          <Column>{isReviewed ? <Halving max={state.game.max} /> : <NumberGrid state={state} />}</Column>
        </Columns>
      ) : (
        <Turns state={state} />
      )}
    </Page>
  );
}
