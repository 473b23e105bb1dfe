import { at, range } from '../../lib/list.ts';
import type { Size } from '../../lib/size.ts';
import { explanationOf } from '../../models/rpsls/match.ts';
import { decodeRounds } from '../../models/rpsls/notation.ts';
import {
  type Gesture,
  gestureName,
  type Round,
  verdictOf,
  WINNER_NAMES,
  type Winner,
  winnerOf,
} from '../../models/rpsls/rules.ts';
import type { RpslsState as Match } from '../../models/rpsls/state.ts';
import { centred, type Line, paragraph, type Span, toned } from '../../ui/line.ts';
import type { Tone } from '../../ui/theme.ts';
import { PICTURE_SIDE, PICTURES } from './pictures.ts';

/** The tone of each result. */
export const WINNER_TONES: Record<Winner, Tone> = { player: 'win', computer: 'loss', tie: 'strong' };

const PICTURE_ROWS = PICTURE_SIDE / 2;

const LARGEST_SCALE = 3;
const EXPLANATION_ROWS = 2;

/** The round on show. */
export function lastRound({ rounds: recent }: Match): Round | undefined {
  return decodeRounds(recent.slice(-2))[0];
}

/** `Winner: You`, or a blank before the first round. */
export function winnerSpan(round: Round | undefined): Span {
  return round
    ? toned(WINNER_TONES[winnerOf(round)], `Winner: ${WINNER_NAMES[winnerOf(round)]}`)
    : toned('muted', 'Winner: –');
}

/** A pick's name, or a blank before the first round. */
export function pickSpan(gesture: Gesture | undefined): Span {
  return gesture ? toned('strong', gestureName(gesture)) : toned('muted', '–');
}

/** How the round was decided, or what to do before the first. */
export function verdictText(round: Round | undefined): string {
  return round ? verdictOf(round) : 'The computer has picked. Your move.';
}

function enlarge(gesture: Gesture | undefined, scale: number): string[] {
  const pixels = PICTURES[gesture ?? 'unknown'].trim().split(/\s+/);
  const isSet = (x: number, y: number): number =>
    Number(at(pixels, Math.floor(y / scale))[Math.floor(x / scale)] === '#');
  return range(PICTURE_ROWS * scale).map((row) =>
    range(PICTURE_SIDE * scale)
      .map((x) => ' ▀▄█'[isSet(x, 2 * row) + 2 * isSet(x, 2 * row + 1)])
      .join(''),
  );
}

function sideBySide(left: Span, right: Span, width: number): Line {
  const half = Math.floor(width / 2);
  return [...centred([left], half), ...centred([right], half)];
}

/** Both picks, drawn as large as a size allows. */
export function pictureLines(round: Round | undefined, { width, height }: Size): Line[] {
  const scale = Math.floor(Math.min(LARGEST_SCALE, height / PICTURE_ROWS, (width / 2 - 2) / PICTURE_SIDE));
  const computer = enlarge(round?.computer, scale);
  return enlarge(round?.player, scale).map((row, index) =>
    sideBySide(
      toned(round ? 'accent' : 'muted', row),
      toned(round ? 'rival' : 'muted', at(computer, index)),
      width,
    ),
  );
}

/** The last round: both picks, how it was decided, and what the Learner had expected. */
export function arenaLines(match: Match, { width, height }: Size): Line[] {
  const round = lastRound(match);
  const explanation = paragraph(explanationOf(match)[0] ?? '', width);
  const footRows = match.opponent === 'learner' ? Math.max(EXPLANATION_ROWS, explanation.length) : 0;
  const pictures = pictureLines(round, { width, height: height - 4 - footRows });
  const spare = height - 4 - footRows - pictures.length;
  const gap = (needed: number): Line[] => (spare >= needed ? [[]] : []);
  return [
    sideBySide('Your pick', "Computer's pick", width),
    ...gap(2),
    ...pictures,
    ...gap(4),
    sideBySide(pickSpan(round?.player), pickSpan(round?.computer), width),
    ...gap(1),
    centred([verdictText(round)], width),
    centred([winnerSpan(round)], width),
    ...gap(5),
    ...range(footRows).map((row) => centred(explanation[row] ?? [], width)),
  ];
}
