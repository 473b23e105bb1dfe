import { grouped, percent } from '../../lib/format.ts';
import { capitalize } from '../../lib/text.ts';
import { decodeRounds } from '../../models/rpsls/notation.ts';
import { shortCommitmentOf } from '../../models/rpsls/opponent.ts';
import { gestureName, gesturesOf, type Round, type Winner, winnerOf } from '../../models/rpsls/rules.ts';
import { roundsOf } from '../../models/rpsls/score.ts';
import type { RpslsState as Match } from '../../models/rpsls/state.ts';
import { apart, type Line, markedBar, type Span, toned } from '../../ui/line.ts';
import { WINNER_TONES } from './arena.ts';

const LETTERS: Record<Winner, string> = { player: 'W', computer: 'L', tie: 'T' };

function letterOf(round: Round): Span {
  return toned(WINNER_TONES[winnerOf(round)], LETTERS[winnerOf(round)]);
}

/** Rounds, You, Computer and Ties, a row each. */
export function scoreLines({ score }: Match, width: number): Line[] {
  const rows = { Rounds: roundsOf(score), You: score.player, Computer: score.computer, Ties: score.ties };
  return Object.entries(rows).map(([label, count]) =>
    apart([label], [toned('strong', grouped(count))], width),
  );
}

/** The latest results as W, L and T, the newest last. */
export function recentLine({ rounds: recent }: Match, width: number): Line {
  const rounds = decodeRounds(recent).slice(-Math.floor((width - 'Last'.length) / 2));
  return apart(
    ['Last'],
    rounds.length > 0 ? rounds.flatMap((round) => [' ', letterOf(round)]).slice(1) : [toned('muted', '–')],
    width,
  );
}

/** How often the Learner foresaw the player's gesture, as a bar with a mark at chance. */
export function gaugeLines(match: Match, width: number): Line[] {
  if (match.opponent === 'random') return [];
  const share = match.predictions.made > 0 ? match.predictions.right / match.predictions.made : undefined;
  const count = gesturesOf(match.variant).length;
  const chance = `chance ${percent(1, count)}`;
  return [
    apart(
      ['Predictable'],
      [share === undefined ? toned('muted', 'too early') : toned('strong', percent(share, 1))],
      width,
    ),
    apart(markedBar(share ?? 0, 1 / count, width - chance.length - 1), [toned('muted', chance)], width),
  ];
}

/** The opponent, with the start of its commitment to the coming round. */
export function sealLine({ opponent, sealed }: Match): Line {
  return [toned('muted', `${capitalize(opponent)} · sealed ${shortCommitmentOf(sealed)}`)];
}

function proofLines({ sealed, reveal }: Match, width: number): Line[] {
  const row = (label: string, hex: string): Line => apart([label], [toned('muted', hex)], width);
  const seal = row('Sealed', shortCommitmentOf(sealed));
  if (!reveal) return [seal];
  const { nonce } = reveal.opened;
  const half = nonce.length / 2;
  const isWide = width > 'Last nonce'.length + nonce.length;
  return [
    seal,
    ...(isWide
      ? [row('Last nonce', nonce)]
      : [row('Nonce', nonce.slice(0, half)), row('', nonce.slice(half))]),
  ];
}

/** Everything in the score panel. */
export function scoreboardLines(match: Match, width: number): Line[] {
  return [
    ...scoreLines(match, width),
    [],
    recentLine(match, width),
    [],
    apart(['Opponent'], [toned('strong', capitalize(match.opponent))], width),
    ...gaugeLines(match, width),
    ...proofLines(match, width),
  ];
}

/** The latest rounds in full, the newest first. */
export function logLines({ rounds: recent, score }: Match, width: number): Line[] {
  const rounds = decodeRounds(recent).reverse();
  if (rounds.length === 0) return [[toned('muted', 'Your rounds will be listed here.')]];
  const digits = grouped(roundsOf(score)).length;
  return rounds.map((round, age) => {
    const number = toned('muted', grouped(roundsOf(score) - age).padStart(digits));
    const picks = `  ${gestureName(round.player).padEnd(9)}v ${gestureName(round.computer)}`;
    return apart([number, picks], [letterOf(round)], width);
  });
}
