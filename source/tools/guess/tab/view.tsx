import { Box } from 'ink';
import { createContext, Fragment, memo, type ReactNode, useContext } from 'react';
import { counted, grouped } from '#lib/format.ts';
import { BigText } from '#ui/big-text.tsx';
import { Buttons } from '#ui/buttons.tsx';
import { Canvas, type Surface } from '#ui/canvas.tsx';
import { Field } from '#ui/field.tsx';
import { Column, Columns, Gap, Page } from '#ui/layout.tsx';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { NoticeText, Paragraph } from '#ui/text.tsx';
import { type Game, isWon } from '../model/game.ts';
import { rangeLabel, sizeOf } from '../model/search.ts';
import { answerProblem, type Guessing, isFinished, isSearching, rulesOf, searchOf } from '../model/state.ts';
import { bindings } from './bindings.ts';
import { drawNumberGrid, rangeBar } from './drawings.ts';
import { ENTRY_FIELD, type GuessProps } from './screen.ts';
import { Halving, Turns } from './turns.tsx';
import { headlineOf, remarkOf } from './wording.ts';

const { guess, again, higher, lower, correct, takeBack, restart, hint, giveUp, range, swap } = bindings;

/** Wide enough for a guess of ten digits with its answer and its bar. */
const LIST_WIDTH = 48;

/** The text being typed. It bypasses the rest of the view, so that a digit renders only the field. */
const EntryContext = createContext('');

function GuessField(): ReactNode {
  return <Field id={ENTRY_FIELD} text={useContext(EntryContext)} width={16} />;
}

function NextStep({ state }: { readonly state: Guessing }): ReactNode {
  if (isFinished(state)) return <Buttons of={[again]} selected={again} isCentred />;
  if (!isSearching(state))
    return <Buttons of={answerProblem(state) ? [takeBack] : [higher, lower, correct]} isCentred />;
  return (
    <Box columnGap={1} flexShrink={0} justifyContent="center">
      <GuessField />
      <Buttons of={[guess]} />
    </Box>
  );
}

const RangeLeft = memo(({ state }: { readonly state: Guessing }): ReactNode => {
  const left = searchOf(state).range;
  const size = sizeOf(left);
  const draw = ({ width }: Surface): string[] => [rangeBar(left, state.game.max, width)];
  // A wide terminal has the grid.
  const { wide, full } = useRoom();
  const hasBar = !(wide && full);
  return (
    <>
      {hasBar && <Canvas draw={draw} minHeight={1} grow={false} />}
      <Paragraph isCentred>
        {size === 0 ? 'No number is left' : `${rangeLabel(left)} · ${counted(size, 'number')} left`}
      </Paragraph>
    </>
  );
});

const NumberGrid = memo(
  ({ state }: { readonly state: Guessing }): ReactNode => (
    <Panel title="Where the number can be" grow>
      <Canvas draw={(surface) => drawNumberGrid(state, surface)} isCentred />
    </Panel>
  ),
);

interface BoardProps {
  readonly state: Guessing;
  readonly notice: GuessProps['notice'];
  readonly lastGame: Game | undefined;
}

function Question({ state, notice, lastGame }: BoardProps): ReactNode {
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
      <NextStep state={state} />
      {notice ? (
        <NoticeText notice={notice} isCentred />
      ) : (
        <Paragraph isCentred minHeight={Number(room.medium)}>
          {remarkOf(state, lastGame)}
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

const Board = memo((props: BoardProps): ReactNode => {
  const { state } = props;
  const { medium, wide, full } = useRoom();
  const isReviewed = !state.isSwapped && isWon(state.game);
  return (
    <Page
      footer={
        <Buttons of={medium ? [takeBack, restart, hint, giveUp, range, swap] : [hint, giveUp]} isCentred />
      }
    >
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
});

/** The Guess tab. */
export function GuessView({ game, screen, notice }: GuessProps): ReactNode {
  return (
    <EntryContext value={screen.entry}>
      <Board state={game} notice={notice} lastGame={screen.lastGame} />
    </EntryContext>
  );
}
