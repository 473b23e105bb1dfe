import { counted, grouped, percent } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { capitalize, printable } from '#lib/text.ts';
import { countRound, emptyHabits, findHabits, type Habit } from './habits.ts';
import { describeLuck } from './luck.ts';
import type { Match, Side } from './match.ts';
import { decodeRounds } from './notation.ts';
import { OPPONENT_NAMES } from './opponent.ts';
import { scoresThrough } from './round-log.ts';
import { type Round, winnerOf } from './rules.ts';
import { addResult, leadOf, NO_SCORE, roundsOf, type Score } from './score.ts';

/** What there is to say about a finished match, a sentence or two each. */
export interface MatchResult {
  readonly headline: string;
  readonly story: string;
  readonly luck: string;
  /** The habit that cost the player most, if there really was one. */
  readonly habit: string | undefined;
}

/** A match is searched for habits only once, so it needs a less strict test than a lifetime. */
const FALSE_ALARMS = 0.05;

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
  if (deficit > 0) return `${name} came back from ${grouped(deficit)} behind, and ${led}.`;
  const isWholeMatch = roundsOf(at(scores, 0)) === 0;
  return isWholeMatch ? `${name} never trailed, and ${led}.` : `${name} ${led}.`;
}

/** How many rounds gave a habit a chance to show, and the score in those where it did. */
function recordOf(habit: Habit, rounds: readonly Round[]): { trials: number; score: Score } {
  let [trials, score] = [0, NO_SCORE];
  for (const [index, round] of rounds.entries()) {
    const previous = rounds[index - 1];
    if (previous ? !habit.applies(previous) : !habit.favourite) continue;
    trials += 1;
    const hasShown = previous
      ? habit.holds({ previous, pick: round.player })
      : round.player === habit.favourite;
    if (hasShown) score = addResult(score, winnerOf(round));
  }
  return { trials, score };
}

function costliestHabit(match: Match): string | undefined {
  // Random takes no notice of habits, so none can cost anything against it.
  if (match.opponent === 'random') return undefined;
  const rounds = decodeRounds(match.rounds);
  const habits = emptyHabits(match.variant);
  for (const round of rounds) countRound(habits, round);
  const [worst] = findHabits(habits, () => FALSE_ALARMS)
    .map((finding) => ({ ...finding, ...recordOf(finding.habit, rounds) }))
    .filter(({ score }) => leadOf(score) < 0)
    .sort((a, b) => leadOf(a.score) - leadOf(b.score));
  if (!worst) return undefined;
  const { habit, chance, trials, score } = worst;
  const span = rounds.length < roundsOf(match.score) ? ` in the last ${rounds.length} rounds` : '';
  const times = `${roundsOf(score)} of ${trials} times${span} (chance ${percent(chance, 1)})`;
  return `${habit.words}: ${times}. You lost ${score.computer} of those and won ${score.player}.`;
}

/** Who has won a match: `The Learner wins the match`. */
export function headlineOf(match: Match, winner: Side): string {
  return `${nameOf(winner, match)} ${winner === 'player' ? 'win' : 'wins'} the match`;
}

/** The result of a match that `winner` has won. */
export function resultOf(match: Match, winner: Side): MatchResult {
  return {
    headline: headlineOf(match, winner),
    story: storyOf(match, winner),
    luck: describeLuck(match.score, match.opponent),
    habit: costliestHabit(match),
  };
}

/** A finished match as one line of plain text, to pass on. */
export function shareLineOf({ variant, opponent, score }: Match, seed: string | undefined): string {
  const game = variant === 'classic' ? 'RPS' : 'RPSLS';
  const outcome = `I ${leadOf(score) > 0 ? 'beat' : 'lost to'} ${OPPONENT_NAMES[opponent]}`;
  const figures = `${score.player}-${score.computer} in ${counted(roundsOf(score), 'round')}`;
  return `Parlor ${game}: ${outcome} ${figures}${seed === undefined ? '' : `, seed ${printable(seed)}`}`;
}
