// Evidence of a habit, by betting on it. Each habit has a gambler for each stake, who bets that part of a purse
// on the habit at fair odds. Nobody expects to gain against random play, so riches are evidence. docs/reference/rpsls.md
// proves the bound.
import { grouped, percent } from '#lib/format.ts';
import { at, sum } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { HABITS, type Habit, type Past, pastOf } from './habits.ts';
import { decodeRounds } from './notation.ts';
import { type Gesture, gesturesOf, type Round, type Variant } from './rules.ts';
import { type RoundLog, roundsOf } from './score.ts';

/** What each gambler holds: for each habit in the table's order, a purse for each stake. */
export type Purses = readonly number[];

/** How well the player has been read. */
export interface Read {
  readonly level: 'none' | 'hunch' | 'read';
  /** All the purses together. They began with 1. */
  readonly odds: number;
  /** The habit whose gamblers are richest, from a hunch on. */
  readonly habit: Habit | undefined;
}

/** A round, with what came before it and the gestures that its pick is known to be among. */
interface Case {
  readonly round: Round;
  readonly past: Past;
  readonly open: readonly Gesture[];
}

/** A round in which a habit could show. */
interface Trial {
  readonly round: Round;
  readonly isHit: boolean;
  /** How often a random pick would have followed the habit. */
  readonly chance: number;
}

/** The odds at which each level begins. */
export const ODDS_NEEDED = { hunch: 3, read: 20 } as const;

const STAKES = [0.15, 0.5, 0.8, 0.95];
/** The part of every purse that is exchanged each round for that part of its first share, so that a late habit is found. */
const RENEWAL = 0.01;
/** Riches above this are thrown away, so that a few misses end a read, however long it has lasted. */
const MOST_ODDS = 1000;
/** Stats is looked at again and again, so it asks for more than a read does. */
const STATS_ODDS = 1000;
const MOST_HABITS = 3;

function sharesOf(variant: Variant): Purses {
  const total = STAKES.length * sum(HABITS[variant].map(({ weight }) => weight));
  return HABITS[variant].flatMap(({ weight }) => STAKES.map(() => weight / total));
}

/** The purses before the first round. They add up to 1. */
export const FIRST_PURSES: Record<Variant, Purses> = { five: sharesOf('five'), classic: sharesOf('classic') };

/** What a purse is multiplied by. Over a random pick, that is 1 on average. */
function payout(stake: number, { isHit, chance }: Trial): number {
  return 1 - stake + (isHit ? stake / chance : 0);
}

function casesOf(written: string, variant: Variant): Case[] {
  const open = gesturesOf(variant);
  return decodeRounds(written).map((round, index, rounds) => ({ round, past: pastOf(rounds, index), open }));
}

/** A case as a trial of a habit. It is none if all or none of its open gestures follow the habit. */
function trialOf(habit: Habit, { round, past, open }: Case): Trial | undefined {
  const named = habit.next(past).filter((gesture) => open.includes(gesture));
  const chance = named.length / open.length;
  return chance > 0 && chance < 1 ? { round, isHit: named.includes(round.player), chance } : undefined;
}

function trialsOf(habit: Habit, cases: readonly Case[]): Trial[] {
  return cases.flatMap((each) => trialOf(habit, each) ?? []);
}

/** The purses once the bets on a round are settled. */
export function settle(purses: Purses, variant: Variant, past: Past, round: Round): Purses {
  const trials = HABITS[variant].map((habit) => trialOf(habit, { round, past, open: gesturesOf(variant) }));
  const settled = FIRST_PURSES[variant].map((share, index) => {
    const trial = trials[Math.floor(index / STAKES.length)];
    const factor = trial ? payout(at(STAKES, index % STAKES.length), trial) : 1;
    return (1 - RENEWAL) * factor * at(purses, index) + RENEWAL * share;
  });
  const excess = sum(settled) / MOST_ODDS;
  return excess > 1 ? settled.map((purse) => purse / excess) : settled;
}

/** The purses after some written rounds. */
export function pursesAfter(written: string, variant: Variant): Purses {
  return casesOf(written, variant).reduce(
    (purses, { past, round }) => settle(purses, variant, past, round),
    FIRST_PURSES[variant],
  );
}

/** The read that some purses give. */
export function readOf(purses: Purses, variant: Variant): Read {
  const odds = sum(purses);
  if (odds < ODDS_NEEDED.hunch) return { level: 'none', odds, habit: undefined };
  const riches = HABITS[variant].map((_, row) =>
    sum(purses.slice(row * STAKES.length, (row + 1) * STAKES.length)),
  );
  const habit = at(HABITS[variant], riches.indexOf(Math.max(...riches)));
  return { level: odds < ODDS_NEEDED.read ? 'hunch' : 'read', odds, habit };
}

/** After each of some trials, the logarithm of what the best stake has made of a purse of 1. */
function gainsOver(trials: readonly Trial[]): number[] {
  let gains = STAKES.map(() => 0);
  return trials.map((trial) => {
    gains = gains.map((gain, index) => gain + Math.log(payout(at(STAKES, index), trial)));
    return Math.max(...gains);
  });
}

/**
 * The rounds of a match that followed a habit, and their count in words: `5 of 5`. A habit that began late is
 * counted from where it began: `7 of the last 7`.
 */
export function recordOf(habit: Habit, log: RoundLog, variant: Variant): { hits: Round[]; count: string } {
  const cases = casesOf(log.rounds, variant);
  const trials = trialsOf(habit, cases).reverse();
  // A gambler who starts late has only the renewal to start with.
  const gains = gainsOver(trials).map(
    (gain, age) => gain + (age < trials.length - 1 ? Math.log(RENEWAL) : 0),
  );
  const span = gains.indexOf(Math.max(...gains)) + 1;
  const hits = trials.slice(0, span).flatMap(({ isHit, round }) => (isHit ? round : []));
  const isWhole = span === trials.length && cases.length === roundsOf(log.score);
  return { hits, count: `${hits.length} of ${isWhole ? '' : 'the last '}${span}` };
}

/**
 * Up to three habits in some written rounds, a sentence each, the strongest first. Each is tried only among the
 * gestures that the ones before it leave open, so that one habit is not told in three ways.
 */
export function strongestHabits(written: string, variant: Variant): string[] {
  const whole = casesOf(written, variant);
  const sentences: string[] = [];
  let [cases, suspects] = [whole, HABITS[variant]];
  const gainOf = (habit: Habit): number =>
    Math.log(at(FIRST_PURSES[variant], HABITS[variant].indexOf(habit) * STAKES.length)) +
    (gainsOver(trialsOf(habit, cases)).at(-1) ?? 0);
  while (sentences.length < MOST_HABITS) {
    const ranked = suspects
      .map((habit) => ({ habit, gain: gainOf(habit) }))
      .filter(({ gain }) => gain >= Math.log(STATS_ODDS))
      .sort((a, b) => b.gain - a.gain);
    const [habit, ...others] = ranked.map((each) => each.habit);
    if (!habit) break;
    const trials = trialsOf(habit, whole);
    const count = `${grouped(trials.filter(({ isHit }) => isHit).length)} of ${grouped(trials.length)}`;
    const byChance = percent(sum(trials.map(({ chance }) => chance)), trials.length);
    sentences.push(`${capitalize(habit.words)}: ${count} (chance ${byChance}).`);
    suspects = others;
    cases = cases.map(({ round, past, open }) => {
      const named = habit.next(past);
      const isHit = named.includes(round.player);
      return { round, past, open: open.filter((pick) => named.includes(pick) === isHit) };
    });
  }
  return sentences;
}
