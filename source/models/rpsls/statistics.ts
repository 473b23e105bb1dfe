import { grouped, percent } from '../../lib/format.ts';
import { sum } from '../../lib/list.ts';
import { capitalize } from '../../lib/text.ts';
import { type Block, fact, type Statistics } from '../statistics.ts';
import { countRound, emptyHabits, type Habits, strongestHabits } from './habits.ts';
import type { Memory } from './match.ts';
import { appendRound } from './notation.ts';
import { MEMORY_ROUNDS, OPPONENTS, type Opponent } from './opponent.ts';
import { GESTURES, type Gesture, gestureName, type Variant, type Winner, winnerOf } from './rules.ts';
import type { SavedMatch } from './saved.ts';

/** A lifetime of rounds, summed up. */
export interface RpslsTally {
  readonly results: Record<Opponent, Record<Winner, number>>;
  readonly gestures: Record<Gesture, number>;
  readonly streak: { winner: Winner; length: number };
  readonly longest: Record<Winner, number>;
  readonly habits: Record<Variant, Habits>;
  readonly memory: Record<Variant, string>;
}

const STREAK_WORDS: Record<Winner, string> = { player: 'won', computer: 'lost', tie: 'tied' };

/** What the Learner remembers of earlier visits. */
export function memoryOf(tally: RpslsTally): Memory {
  return { ...tally.memory };
}

function empty(): RpslsTally {
  const none = (): Record<Winner, number> => ({ player: 0, computer: 0, tie: 0 });
  return {
    results: { random: none(), learner: none() },
    gestures: { rock: 0, paper: 0, scissors: 0, lizard: 0, spock: 0 },
    streak: { winner: 'tie', length: 0 },
    longest: none(),
    habits: { five: emptyHabits('five'), classic: emptyHabits('classic') },
    memory: { five: '', classic: '' },
  };
}

function count(tally: RpslsTally, { played, opponent, variant }: SavedMatch): void {
  if (!played) return;
  const round = { player: played[0], computer: played[1] };
  const winner = winnerOf(round);
  tally.results[opponent][winner] += 1;
  tally.gestures[round.player] += 1;
  tally.streak.length = tally.streak.winner === winner ? tally.streak.length + 1 : 1;
  tally.streak.winner = winner;
  tally.longest[winner] = Math.max(tally.longest[winner], tally.streak.length);
  tally.memory[variant] = appendRound(tally.memory[variant], round, MEMORY_ROUNDS);
  countRound(tally.habits[variant], round);
}

function recordAgainst(
  tally: RpslsTally,
  opponents: readonly Opponent[],
): Record<'rounds' | 'wins' | 'losses' | 'ties', number> {
  const total = (winner: Winner): number => sum(opponents.map((opponent) => tally.results[opponent][winner]));
  const [wins, losses, ties] = [total('player'), total('computer'), total('tie')];
  return { rounds: wins + losses + ties, wins, losses, ties };
}

function habitsOf({ habits }: RpslsTally): string[] {
  return [
    ...strongestHabits(habits.five),
    ...strongestHabits(habits.classic).map((habit) => `Classic: ${habit}`),
  ];
}

function blocks(tally: RpslsTally): Block[] {
  const { rounds } = recordAgainst(tally, OPPONENTS);
  if (rounds === 0) return [];
  const records = OPPONENTS.map((opponent) => {
    const { wins, losses, ties } = recordAgainst(tally, [opponent]);
    return fact(
      `Against ${capitalize(opponent)}`,
      `${grouped(wins)} W  ${grouped(losses)} L  ${grouped(ties)} T`,
    );
  });
  const bars = GESTURES.map((gesture) => ({
    label: gestureName(gesture),
    share: tally.gestures[gesture] / rounds,
    text: percent(tally.gestures[gesture], rounds),
  }));
  const habits = habitsOf(tally);
  return [
    fact('Rounds', grouped(rounds)),
    ...records,
    fact('Current streak', `${grouped(tally.streak.length)} ${STREAK_WORDS[tally.streak.winner]}`),
    fact('Longest streaks', `${grouped(tally.longest.player)} won, ${grouped(tally.longest.computer)} lost`),
    { kind: 'heading', text: 'Your gestures' },
    { kind: 'chart', bars },
    { kind: 'heading', text: 'Your habits' },
    ...(habits.length > 0 ? habits : ['None that chance cannot explain.']).map(
      (text): Block => ({ kind: 'note', text }),
    ),
  ];
}

/** The RPSLS section of Stats. */
export const rpslsStatistics: Statistics<SavedMatch, RpslsTally> = {
  title: 'RPSLS',
  invitation: 'Play a round to see your record, your streaks and your habits.',
  empty,
  count,
  blocks,
  json: (tally) => ({
    ...recordAgainst(tally, OPPONENTS),
    opponents: Object.fromEntries(OPPONENTS.map((opponent) => [opponent, recordAgainst(tally, [opponent])])),
    streaks: {
      current: tally.streak.length > 0 ? tally.streak : null,
      longestWin: tally.longest.player,
      longestLoss: tally.longest.computer,
    },
    gestures: tally.gestures,
    habits: habitsOf(tally),
  }),
};
