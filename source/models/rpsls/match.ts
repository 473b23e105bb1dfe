import type { Random } from '../../lib/random.ts';
import { explain } from './learner/explain.ts';
import { type Learner, observe } from './learner/learner.ts';
import { appendRound } from './notation.ts';
import { learnerFrom, MEMORY_ROUNDS, type Opponent, type Seal, seal } from './opponent.ts';
import { type Gesture, type Round, type Variant, winnerOf } from './rules.ts';

/** Rounds won by each side, and tied. */
export interface Score {
  readonly player: number;
  readonly computer: number;
  readonly ties: number;
}

/** The last rounds played in each variant, against either opponent, two letters each. */
export type Memory = Readonly<Record<Variant, string>>;

/** A match in progress. */
export interface Match {
  readonly variant: Variant;
  readonly opponent: Opponent;
  readonly score: Score;
  /** The last rounds of this match, two letters each. */
  readonly recent: string;
  /** How often the Learner named the gesture that it expected, and how often it was right. */
  readonly forecasts: { readonly made: number; readonly right: number };
  readonly sealed: Seal;
  /** The proof and the reasoning behind the last round. */
  readonly reveal: { readonly opened: Seal; readonly explanation: string | undefined } | undefined;
  readonly selected: Gesture;
  readonly memory: Memory;
  /** Built from `memory` when first needed, so that neither Random nor start-up pays for it. */
  readonly learner: Learner | undefined;
  readonly random: Random;
}

const RECENT_ROUNDS = 20;
const LEAST_FORECASTS = 5;

/** The parts of a match that a new match resets. */
export const UNPLAYED: Pick<Match, 'score' | 'recent' | 'forecasts' | 'reveal'> = {
  score: { player: 0, computer: 0, ties: 0 },
  recent: '',
  forecasts: { made: 0, right: 0 },
  reveal: undefined,
};

/** How many rounds a score stands for. */
export function roundsOf({ player, computer, ties }: Score): number {
  return player + computer + ties;
}

/** The share of the Learner's forecasts that came true, once there are enough of them to set against chance. */
export function predictability({ forecasts: { made, right } }: Match): number | undefined {
  return made < LEAST_FORECASTS ? undefined : right / made;
}

/** The Learner for a match against it, and nothing for a match against Random. */
export function learnerOf(
  match: Pick<Match, 'opponent' | 'variant' | 'memory' | 'learner'>,
): Learner | undefined {
  if (match.opponent === 'random') return undefined;
  return match.learner ?? learnerFrom(match.variant, match.memory[match.variant]);
}

/** A match at round zero with its first pick sealed. */
export function openMatch(variant: Variant, opponent: Opponent, memory: Memory, source: Random): Match {
  const learner = learnerOf({ variant, opponent, memory, learner: undefined });
  const [sealed, random] = seal(variant, learner, source);
  return { ...UNPLAYED, variant, opponent, memory, learner, sealed, random, selected: 'rock' };
}

function explanationOf({ opponent, sealed }: Match): string | undefined {
  if (opponent === 'random') return undefined;
  return sealed.decision
    ? explain(sealed.decision)
    : 'It sealed this pick earlier, and has not kept its reasons.';
}

/** Plays a gesture against the sealed pick, and seals the next. */
export function playRound(match: Match, player: Gesture): Match {
  const round: Round = { player, computer: match.sealed.gesture };
  const winner = winnerOf(round);
  const column = winner === 'tie' ? 'ties' : winner;
  const expected = match.sealed.decision?.expected;
  const studied = learnerOf(match);
  const learner = studied && observe(studied, round);
  const [sealed, random] = seal(match.variant, learner, match.random);
  return {
    ...match,
    score: { ...match.score, [column]: match.score[column] + 1 },
    recent: appendRound(match.recent, round, RECENT_ROUNDS),
    forecasts: {
      made: match.forecasts.made + Number(expected !== undefined),
      right: match.forecasts.right + Number(expected === player),
    },
    reveal: { opened: match.sealed, explanation: explanationOf(match) },
    selected: player,
    memory: {
      ...match.memory,
      [match.variant]: appendRound(match.memory[match.variant], round, MEMORY_ROUNDS),
    },
    learner,
    sealed,
    random,
  };
}
