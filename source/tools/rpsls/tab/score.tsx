import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { grouped } from '#lib/format.ts';
import { capitalize } from '#lib/text.ts';
import { BigText } from '#ui/big-text.tsx';
import { Canvas } from '#ui/canvas.tsx';
import { LiveText } from '#ui/live-text.tsx';
import { Panel } from '#ui/panel.tsx';
import { useRoom } from '#ui/room.ts';
import { paint } from '#ui/theme.ts';
import { lastRoundOf, type Match, matchWinnerOf, repeatsOf, type Side, type Terms } from '../model/match.ts';
import { gestureName, verdictOf, WINNER_NAMES, winnerOf } from '../model/rules.ts';
import { roundsOf, scoreText } from '../model/score.ts';
import { drawPick, type Pose } from './draw-pick.ts';
import { WINNER_COLOURS, WINNER_TONES } from './outcome.ts';

function termsNote({ variant, opponent, firstTo }: Terms): string {
  const parts = [
    variant === 'classic' && 'Classic',
    capitalize(opponent),
    firstTo && `first to ${grouped(firstTo)}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

function figure(label: string, count: number): string {
  return `${label} ${paint.strong(grouped(count))}`;
}

const Picture = memo(
  ({ gesture, isBeaten, isMirrored }: Pose): ReactNode => (
    <Canvas draw={(surface) => drawPick({ gesture, isBeaten, isMirrored }, surface)} isCentred />
  ),
);

const UNKNOWN_PICK = <BigText text="?" otherwise="" tone="muted" minHeight={0} grow />;

/** A pick in words. It stands under its picture, and spreads towards the middle if it is the wider. */
function Caption({ label, pick }: { readonly label: string; readonly pick: string }): ReactNode {
  return (
    <Box flexGrow={1} flexBasis={0} minWidth={`${label}: ${pick}`.length} justifyContent="center">
      <Text>{`${label}: ${paint.strong(pick)}`}</Text>
    </Box>
  );
}

function verdictLine(match: Match): string {
  const [round, repeats] = [lastRoundOf(match), repeatsOf(match)];
  if (!round) return paint.accent('The computer has picked. Choose yours.');
  return verdictOf(round) + (repeats > 1 ? ` ×${repeats}` : '');
}

/**
 * The score panel, which labels both picks, the winner, both scores, the ties and the rounds at every size.
 * The winning picture is in colour, and the beaten one is smaller and grey.
 */
export function ScorePanel({ match, grow }: { readonly match: Match; readonly grow: boolean }): ReactNode {
  const { medium, columns, full, tall, large, huge } = useRoom();
  const { score } = match;
  const round = lastRoundOf(match);
  const winner = round && winnerOf(round);
  // Both pictures turn round when a round repeats the one before, so that it looks new.
  const isTurned = repeatsOf(match) % 2 === 0;
  const middle = columns ? '30%' : 20;
  const pictureRows = huge ? 16 : large ? 11 : tall ? 8 : full ? 6 : 0;
  const hasVerdict = !matchWinnerOf(match) && (medium || columns || match.opponent === 'random');
  const pictureOf = (side: Side): ReactNode => {
    if (!round) return UNKNOWN_PICK;
    const isBeaten = winner !== side && winner !== 'tie';
    return (
      <Picture gesture={round[side]} isBeaten={isBeaten} isMirrored={isTurned === (side === 'player')} />
    );
  };
  return (
    <Panel title="Score" note={termsNote(match)} colour={winner && WINNER_COLOURS[winner]} grow={grow}>
      <Box flexGrow={1} flexShrink={0} minHeight={pictureRows}>
        {pictureOf('player')}
        <Box flexDirection="column" flexShrink={0} width={middle}>
          <BigText otherwise="" text={scoreText(score)} tone="accent" minHeight={0} grow />
          <LiveText
            text={`${figure('You', score.player)}  ${figure('Computer', score.computer)}`}
            isCentred
          />
          <LiveText text={`${figure('Ties', score.ties)}  ${figure('Rounds', roundsOf(score))}`} isCentred />
          <LiveText
            text={`Winner: ${winner ? paint[WINNER_TONES[winner]](WINNER_NAMES[winner]) : '–'}`}
            isCentred
          />
        </Box>
        {pictureOf('computer')}
      </Box>
      <Box flexShrink={0}>
        <Caption label={columns ? 'Your pick' : 'You'} pick={round ? gestureName(round.player) : '–'} />
        <Box width={middle} />
        <Caption
          label={columns ? "Computer's pick" : 'Computer'}
          pick={round ? gestureName(round.computer) : 'sealed'}
        />
      </Box>
      {hasVerdict && <LiveText text={verdictLine(match)} isCentred />}
    </Panel>
  );
}
