import { Box } from 'ink';
import { memo, type ReactNode, useCallback, useContext } from 'react';
import { grouped } from '#lib/format.ts';
import type { Point } from '#lib/input.ts';
import { capitalize } from '#lib/text.ts';
import { BigText } from '#ui/big-text.tsx';
import { ControlsContext } from '#ui/binding.ts';
import { Canvas, type Surface } from '#ui/canvas.tsx';
import { LiveText } from '#ui/live-text.tsx';
import { Panel } from '#ui/panel.tsx';
import { type Room, Roomy, useRoom } from '#ui/room.ts';
import { paint } from '#ui/theme.ts';
import { lastRoundOf, matchWinnerOf, type Side, type Terms } from '../model/match.ts';
import { gestureName, gesturesOf, type Round, verdictOf, WINNER_NAMES, winnerOf } from '../model/rules.ts';
import { roundsOf, type Score, scoreText } from '../model/score.ts';
import { bindings } from './bindings.ts';
import { drawLineUp, drawPick, type Pose } from './draw-pick.ts';
import { WINNER_COLOURS, WINNER_TONES } from './outcome.ts';
import type { MatchProps } from './screen.ts';

const CAPTIONS = {
  player: { short: 'You', long: 'Your pick', unknown: '–' },
  computer: { short: 'Computer', long: "Computer's pick", unknown: 'sealed' },
};

function termsNote({ variant, opponent, firstTo }: Terms): string {
  const length = firstTo ? ` · first to ${grouped(firstTo)}` : '';
  return `${variant === 'classic' ? 'Classic · ' : ''}${capitalize(opponent)}${length}`;
}

/** The four labelled counts, two to a row. */
function countRows(score: Score): [string, string] {
  const figure = (label: string, count: number): string => `${label} ${paint.strong(grouped(count))}`;
  return [
    `${figure('You', score.player)}  ${figure('Computer', score.computer)}`,
    `${figure('Ties', score.ties)}  ${figure('Rounds', roundsOf(score))}`,
  ];
}

function WinnerLabel({ round }: { readonly round: Round | undefined }): ReactNode {
  const winner = round && winnerOf(round);
  const name = winner ? paint[WINNER_TONES[winner]](WINNER_NAMES[winner]) : '–';
  return <LiveText text={`Winner: ${name}`} isCentred />;
}

function BigScore({ score }: { readonly score: Score }): ReactNode {
  return <BigText text={scoreText(score)} otherwise="" tone="accent" minHeight={0} grow />;
}

const Picture = memo(
  (pose: Pose): ReactNode => <Canvas draw={(surface) => drawPick(pose, surface)} isCentred />,
);

/** Before the first round: the gestures to choose from, in the order of their buttons. A click plays one. */
function LineUp({ match: { variant, score } }: MatchProps): ReactNode {
  const controls = useContext(ControlsContext);
  const gestures = gesturesOf(variant);
  const draw = useCallback((surface: Surface) => drawLineUp(gestures, surface), [gestures]);
  const play = ({ x }: Point, { width }: Surface): void => {
    const gesture = gestures[Math.floor(x / Math.floor(width / gestures.length))];
    controls.find(({ binding }) => gesture && binding === bindings[gesture])?.click();
  };
  return (
    <>
      <Roomy needs="medium" otherwise={<BigScore score={score} />}>
        <Canvas draw={draw} onClick={play} isCentred />
      </Roomy>
      <LiveText text={countRows(score).join('  ')} isCentred />
    </>
  );
}

/** The picks of a round on either side of the score. The beaten one is smaller and grey. */
function Duel({ match, round }: MatchProps & { readonly round: Round }): ReactNode {
  const { medium, columns } = useRoom();
  const winner = winnerOf(round);
  const pictureOf = (side: Side): ReactNode => (
    <Picture
      gesture={round[side]}
      isBeaten={winner !== side && winner !== 'tie'}
      isMirrored={side === 'computer'}
    />
  );
  const [wins, rounds] = countRows(match.score);
  return (
    <Box flexGrow={1} flexShrink={0}>
      {pictureOf('player')}
      <Box flexDirection="column" flexShrink={0} width={columns ? '30%' : 20}>
        <BigScore score={match.score} />
        <LiveText text={wins} isCentred />
        <LiveText text={rounds} isCentred />
        {/* Two picks and a winner are too long for one row of the narrowest terminal. */}
        {!(medium || columns) && <WinnerLabel round={round} />}
      </Box>
      {pictureOf('computer')}
    </Box>
  );
}

function captionWidth({ medium, columns }: Room): string | number {
  if (columns) return '35%';
  return medium ? '32%' : 0;
}

/** The rows that the pictures keep when the spare rows go to the panels below. */
function pictureRows({ tall, huge }: Room): number {
  if (huge) return 17;
  return tall ? 11 : 6;
}

/** A pick in words, under its picture. It keeps room for the longest name, so that no round needs a new layout. */
function Caption({ side, round }: { readonly side: Side; readonly round: Round | undefined }): ReactNode {
  const room = useRoom();
  const { short, long, unknown } = CAPTIONS[side];
  const label = room.columns ? long : short;
  return (
    <Box
      flexDirection="column"
      flexShrink={0}
      width={captionWidth(room)}
      minWidth={`${label}: ${round ? 'Scissors' : unknown}`.length}
    >
      <LiveText text={`${label}: ${paint.strong(round ? gestureName(round[side]) : unknown)}`} isCentred />
    </Box>
  );
}

/** The score panel, which labels both picks, the winner, both scores, the ties and the rounds at every size. */
export function ScorePanel({ match, grow }: MatchProps & { readonly grow: boolean }): ReactNode {
  const room = useRoom();
  const { medium, columns, tall } = room;
  const round = lastRoundOf(match);
  const isRoomy = medium || columns;
  // Mystery's clues need the verdict's row, unless the terminal is tall.
  const hasRoomForVerdict = { random: true, learner: isRoomy, mystery: tall }[match.opponent];
  return (
    <Panel
      title="Score"
      note={termsNote(match)}
      colour={round && WINNER_COLOURS[winnerOf(round)]}
      grow={grow}
    >
      <Box flexDirection="column" flexGrow={1} flexShrink={0} minHeight={grow ? 0 : pictureRows(room)}>
        {round ? <Duel match={match} round={round} /> : <LineUp match={match} />}
      </Box>
      <Box flexShrink={0}>
        <Caption side="player" round={round} />
        <Box flexDirection="column" flexGrow={1} flexBasis={0}>
          {(isRoomy || !round) && <WinnerLabel round={round} />}
        </Box>
        <Caption side="computer" round={round} />
      </Box>
      {!matchWinnerOf(match) && hasRoomForVerdict && (
        <LiveText
          text={round ? verdictOf(round) : paint.accent('The computer has picked. Choose yours.')}
          isCentred
        />
      )}
    </Panel>
  );
}
