import { capitalize } from '#lib/text.ts';
import { canTellLuck, describeLuck } from './luck.ts';
import { type Match, matchWinnerOf, type Side } from './match.ts';
import { revealMystery } from './mystery.ts';
import { OPPONENT_NAMES } from './opponent.ts';
import { readOf, recordOf } from './read.ts';
import { describeRead } from './reasons.ts';
import { winnerOf } from './rules.ts';
import { addResult, NO_SCORE } from './score.ts';

/** What there is to say about a finished match. */
export interface MatchResult {
  readonly winner: Side;
  readonly headline: string;
  readonly why: string;
  /** The test for luck, if there were rounds enough. */
  readonly luck: string | undefined;
}

function whyOf(match: Match): string {
  const { mystery, purses, variant } = match;
  if (mystery) return revealMystery(mystery, variant);
  if (!purses) return 'Against Random, chance alone decides.';
  const { level, habit } = readOf(purses, variant);
  if (!habit) return 'No habit of yours stood out at the end.';
  const { hits, count } = recordOf(habit, match, variant);
  const { player, computer } = hits.reduce((score, round) => addResult(score, winnerOf(round)), NO_SCORE);
  const finding =
    level === 'read'
      ? `It read you. ${describeRead(match)}`
      : `It had a hunch that ${habit.words}: ${count}.`;
  return `${finding} You lost ${computer} of those and won ${player}.`;
}

/** The result of a match, if it is over. */
export function resultOf(match: Match): MatchResult | undefined {
  const { score, opponent } = match;
  const winner = matchWinnerOf(match);
  if (!winner) return undefined;
  const opponentName = capitalize(OPPONENT_NAMES[opponent]);
  return {
    winner,
    headline: winner === 'player' ? 'You win the match' : `${opponentName} wins the match`,
    why: whyOf(match),
    luck: canTellLuck(score) ? describeLuck(score, opponent) : undefined,
  };
}
