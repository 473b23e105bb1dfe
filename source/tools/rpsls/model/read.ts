// What the gamblers' riches say about the player: the read within a match, and the habits that Stats lists.
import { grouped, percent } from '#lib/format.ts';
import { at, sum } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { type Bet, FIRST_PURSES, type Purses, payout, RENEWAL, settle } from './gamblers.ts';
import { HABITS, type Habit, type Past, pastOf } from './habits.ts';
import { decodeRounds } from './notation.ts';
import { type Gesture, gesturesOf, type Round, type Variant } from './rules.ts';
import { type RoundLog, roundsOf } from './score.ts';

/** How well the player has been read. */
export interface Read {
  readonly level: 'none' | 'hunch' | 'read';
  /** All the purses together. They began with 1. */
  readonly odds: number;
  /** The habit whose gamblers are richest, once there is a hunch or a read. */
  readonly habit: Habit | undefined;
}

/** A round with the rounds before it, and the gestures that the player's pick is known to be among. */
interface Case {
  readonly round: Round;
  readonly past: Past;
  readonly possible: readonly Gesture[];
}

/** A round in which a habit could show. */
interface Trial extends Bet {
  readonly round: Round;
}

/** The odds at which each level begins. */
export const ODDS_NEEDED = { hunch: 3, read: 20 } as const;

/** Stats is looked at again and again, so it asks for longer odds than a read does. */
const STATS_ODDS = 1000;
const MOST_HABITS = 3;

function casesOf(written: string, variant: Variant): Case[] {
  const rounds = decodeRounds(written);
  const possible = gesturesOf(variant);
  return rounds.map((round, index) => ({ round, past: pastOf(rounds, index), possible }));
}

/** The cases that test a habit, which are those where a pick could have followed it or not. */
function trialsOf(habit: Habit, cases: readonly Case[]): Trial[] {
  return cases.flatMap(({ round, past, possible }) => {
    const named = habit.next(past).filter((gesture) => possible.includes(gesture));
    const chance = named.length / possible.length;
    const isTest = chance > 0 && chance < 1;
    return isTest ? { round, isHit: named.includes(round.player), chance } : [];
  });
}

/** The purses after some written rounds. */
export function pursesAfter(written: string, variant: Variant): Purses {
  return casesOf(written, variant).reduce(
    (purses, { past, round }) => settle(purses, variant, past, round.player),
    FIRST_PURSES[variant],
  );
}

/** The read that some purses give. */
export function readOf(purses: Purses, variant: Variant): Read {
  const riches = purses.map(sum);
  const odds = sum(riches);
  if (odds < ODDS_NEEDED.hunch) return { level: 'none', odds, habit: undefined };
  const habit = at(HABITS[variant], riches.indexOf(Math.max(...riches)));
  return { level: odds < ODDS_NEEDED.read ? 'hunch' : 'read', odds, habit };
}

/** After each of some trials, the logarithm of the largest purse among a habit's gamblers. */
function gainsOver({ gamblers }: Habit, trials: readonly Trial[], firstPurses: readonly number[]): number[] {
  let gains = firstPurses.map(Math.log);
  return trials.map((trial) => {
    gains = gains.map((gain, index) => gain + Math.log(payout(at(gamblers, index).stake, trial)));
    return Math.max(...gains);
  });
}

/**
 * The rounds of a match that followed a habit, and their count in words: `5 of 5`. A habit that began late is
 * counted from where it began: `7 of the last 7`.
 */
export function recordOf(habit: Habit, log: RoundLog, variant: Variant): { hits: Round[]; count: string } {
  const cases = casesOf(log.rounds, variant);
  const newestFirst = trialsOf(habit, cases).reverse();
  const equalPurses = habit.gamblers.map(() => 1);
  const gains = gainsOver(habit, newestFirst, equalPurses).map((gain, age) => {
    // A gambler who joins after the first trial has only the renewal to start with.
    const hasJoinedLate = age < newestFirst.length - 1;
    return hasJoinedLate ? gain + Math.log(RENEWAL) : gain;
  });
  const span = gains.indexOf(Math.max(...gains)) + 1;
  const hits = newestFirst.slice(0, span).flatMap(({ isHit, round }) => (isHit ? round : []));
  const isWholeMatch = span === newestFirst.length && cases.length === roundsOf(log.score);
  return { hits, count: `${hits.length} of ${isWholeMatch ? '' : 'the last '}${span}` };
}

/** The suspects whose best gambler ends with the odds that Stats asks for, the richest first. */
function provenAmong(suspects: readonly Habit[], cases: readonly Case[], variant: Variant): Habit[] {
  const gainOf = (habit: Habit): number => {
    const firstPurses = at(FIRST_PURSES[variant], HABITS[variant].indexOf(habit));
    return gainsOver(habit, trialsOf(habit, cases), firstPurses).at(-1) ?? 0;
  };
  return suspects
    .map((habit) => ({ habit, gain: gainOf(habit) }))
    .filter(({ gain }) => gain >= Math.log(STATS_ODDS))
    .sort((a, b) => b.gain - a.gain)
    .map(({ habit }) => habit);
}

/** A case once it is known whether its pick followed a habit. */
function narrowedBy(habit: Habit, { round, past, possible }: Case): Case {
  const named = habit.next(past);
  const isHit = named.includes(round.player);
  return { round, past, possible: possible.filter((pick) => named.includes(pick) === isHit) };
}

function describeHabit(habit: Habit, cases: readonly Case[]): string {
  const trials = trialsOf(habit, cases);
  const hits = trials.filter(({ isHit }) => isHit).length;
  const byChance = percent(sum(trials.map(({ chance }) => chance)), trials.length);
  return `${capitalize(habit.words)}: ${grouped(hits)} of ${grouped(trials.length)} (chance ${byChance}).`;
}

/**
 * Up to three habits in some written rounds, a sentence each, the strongest first. Each must explain something
 * that the ones before it do not, so that one habit is not told in three ways.
 */
export function strongestHabits(written: string, variant: Variant): string[] {
  const allCases = casesOf(written, variant);
  const found: Habit[] = [];
  let cases = allCases;
  let suspects = HABITS[variant];
  while (found.length < MOST_HABITS) {
    const [strongest, ...others] = provenAmong(suspects, cases, variant);
    if (!strongest) break;
    found.push(strongest);
    suspects = others;
    cases = cases.map((each) => narrowedBy(strongest, each));
  }
  return found.map((habit) => describeHabit(habit, allCases));
}
