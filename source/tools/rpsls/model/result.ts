import { counted, grouped } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { canTellLuck, describeLuck } from './luck.ts';
import { describeRead, type Match, type Side } from './match.ts';
import { revealMystery } from './mystery.ts';
import { OPPONENT_NAMES } from './opponent.ts';
import { readOf, recordOf } from './read.ts';
import { winnerOf } from './rules.ts';
import { addResult, leadOf, NO_SCORE, roundsOf, scoresThrough } from './score.ts';

/** What there is to say about a finished match. */
export interface MatchResult {
  readonly headline: string;
  readonly why: string;
  /** The test for luck, if there were rounds enough. */
  readonly luck: string | undefined;
}

function nameOf(side: Side, { opponent }: Match): string {
  return side === 'player' ? 'You' : capitalize(OPPONENT_NAMES[opponent]);
}

function storyOf(match: Match, winner: Side): string {
  const scores = scoresThrough(match);
  const leads = scores.map((score) => (winner === 'player' ? leadOf(score) : -leadOf(score)));
  const lastNotAhead = leads.findLastIndex((lead) => lead <= 0);
  const name = nameOf(winner, match);
  if (lastNotAhead < 0) return `${name} led through the last ${counted(scores.length - 1, 'round')}.`;
  const led = `led from round ${grouped(roundsOf(at(scores, lastNotAhead)) + 1)} on`;
  const deficit = -Math.min(...leads);
  return deficit > 0 ? `${name} came back from ${grouped(deficit)} behind, and ${led}.` : `${name} ${led}.`;
}

function whyOf(match: Match, winner: Side): string {
  const { mystery, purses, variant } = match;
  if (mystery) return revealMystery(mystery, variant);
  if (!purses) return `${storyOf(match, winner)} Against Random, chance alone decides.`;
  const { level, habit } = readOf(purses, variant);
  if (!habit) return `${storyOf(match, winner)} No habit of yours stood out at the end.`;
  const { hits, count } = recordOf(habit, match, variant);
  const { player, computer } = hits.reduce((score, round) => addResult(score, winnerOf(round)), NO_SCORE);
  const finding =
    level === 'read'
      ? `It read you. ${describeRead(match)}`
      : `It had a hunch that ${habit.words}: ${count}.`;
  return `${finding} You lost ${computer} of those and won ${player}.`;
}

/** Who has won a match: `The Learner wins the match`. */
export function headlineOf(match: Match, winner: Side): string {
  return `${nameOf(winner, match)} ${winner === 'player' ? 'win' : 'wins'} the match`;
}

/** The result of a match that `winner` has won. */
export function resultOf(match: Match, winner: Side): MatchResult {
  return {
    headline: headlineOf(match, winner),
    why: whyOf(match, winner),
    luck: canTellLuck(match.score) ? describeLuck(match.score, match.opponent) : undefined,
  };
}
