// How the Learner does against plain habits, how soon it reads them, how seldom it reads random play, and who wins
// against Mystery. The Learner was tuned on seeds from 1,000,000 up, so these, which count from 0, are a fair test.
import { percent } from '#lib/format.ts';
import { at, cycle, range, sum } from '#lib/list.ts';
import { randomStream } from '#lib/random.ts';
import { bestClues, type Clue, cluesOf } from '#tools/rpsls/model/clues.ts';
import { habitById, pastOf } from '#tools/rpsls/model/habits.ts';
import { ringOf } from '#tools/rpsls/model/learner/ring.ts';
import { matchWinnerOf } from '#tools/rpsls/model/match.ts';
import { rpsls, type TermsChange } from '#tools/rpsls/model/model.ts';
import { habitualPicks } from '#tools/rpsls/model/mystery.ts';
import { appendRound, decodeRounds } from '#tools/rpsls/model/notation.ts';
import { readIn } from '#tools/rpsls/model/reasons.ts';
import {
  beats,
  GESTURES,
  type Gesture,
  gesturesOf,
  type Round,
  type Variant,
  winnerOf,
} from '#tools/rpsls/model/rules.ts';
import { leadOf } from '#tools/rpsls/model/score.ts';
import type { RpslsState } from '#tools/rpsls/model/state.ts';
import { median, report } from './figures.ts';
import { seededRandom } from './learner/bot.ts';

/** A way of playing, made afresh for each match. It sees the rounds so far and nothing else. */
export type Player = (random: () => number, variant: Variant) => (rounds: readonly Round[]) => Gesture;

const SHORT_MATCH = 25;
const MATCHES = 1000;
const RANDOM_START = 60;
/** The rounds that an attentive player watches before trusting the clues. */
const ROUNDS_WATCHED = 4;

function anyOf(gestures: readonly Gesture[], random: () => number): Gesture {
  return at(gestures, Math.floor(random() * gestures.length));
}

/** Picks by chance. */
export const randomPlayer: Player = (random, variant) => () => anyOf(gesturesOf(variant), random);

/** Goes round some of the gestures, in an order drawn for the match. */
function cycling(length: number): Player {
  return (random) => {
    const order: Gesture[] = [];
    while (order.length < length) {
      const unused = GESTURES.filter((each) => !order.includes(each));
      order.push(anyOf(unused, random));
    }
    return (rounds) => at(order, rounds.length % length);
  };
}

/** Stays after a win and otherwise shifts, in some order or in none, but for one random pick in five. */
function winStay(order?: readonly Gesture[]): Player {
  return (random) => (rounds) => {
    const last = rounds.at(-1);
    if (!last || random() < 0.2) return anyOf(GESTURES, random);
    if (winnerOf(last) === 'player') return last.player;
    const others = GESTURES.filter((each) => each !== last.player);
    return order ? cycle(order, last.player) : anyOf(others, random);
  };
}

const lateRock: Player = (random) => (rounds) =>
  rounds.length < RANDOM_START ? anyOf(GESTURES, random) : 'rock';

/** Picks one gesture, drawn for the match, half of the time, and otherwise any of the other four. */
const favouring: Player = (random) => {
  const favourite = anyOf(GESTURES, random);
  const others = GESTURES.filter((each) => each !== favourite);
  return () => (random() < 0.5 ? favourite : anyOf(others, random));
};

/** Leaves Lizard and Spock alone. */
const keepingToThree: Player = (random) => () => anyOf(gesturesOf('classic'), random);

const neverRepeating: Player = (random) => (rounds) => {
  const others = GESTURES.filter((each) => each !== rounds.at(-1)?.player);
  return anyOf(others, random);
};

/** Goes along the buttons, but one pick in five is a random one in place of the next. */
const mostlyInOrder: Player = (random) => (rounds) =>
  random() < 0.8 ? at(GESTURES, rounds.length % GESTURES.length) : anyOf(GESTURES, random);

/** Players with the plainest habits, and the least that the Learner must net a round in a short match with each. */
export const PLAIN: Record<string, { player: Player; limit: number }> = {
  'One gesture half the time': { player: favouring, limit: 0.22 },
  'Only Rock, Paper and Scissors': { player: keepingToThree, limit: 0.17 },
  'Never the same twice running': { player: neverRepeating, limit: 0.1 },
  'In order, four times in five': { player: mostlyInOrder, limit: 0.3 },
};

/** Players with a habit, the round after which it begins, and the median by which it must be read. */
export const HABITUAL: Record<string, { player: Player; start: number; limit: number }> = {
  'Always Rock': { player: () => () => 'rock', start: 0, limit: 5 },
  'A cycle of three': { player: cycling(3), start: 0, limit: 9 },
  'A cycle of five': { player: cycling(5), start: 0, limit: 11 },
  'Noisy win-stay, shifting along the buttons': { player: winStay(GESTURES), start: 0, limit: 9 },
  'Noisy win-stay, shifting round the ring': { player: winStay(ringOf('five')), start: 0, limit: 10 },
  'Noisy win-stay, shifting to any other': { player: winStay(), start: 0, limit: 15 },
  'Rock, after 60 random rounds': { player: lateRock, start: RANDOM_START, limit: 9 },
  'Only Rock, Paper and Scissors': { player: keepingToThree, start: 0, limit: 18 },
};

function bestClue(match: Parameters<typeof cluesOf>[0]): Clue {
  return at(bestClues(cluesOf(match), 1), 0);
}

/** Watches a few rounds, and then counters the habit whose clue fits best. */
export const attentivePlayer: Player = (random, variant) => (rounds) => {
  const gestures = gesturesOf(variant);
  if (rounds.length < ROUNDS_WATCHED) return anyOf(gestures, random);
  const written = rounds.reduce((text, round) => appendRound(text, round, rounds.length), '');
  const suspect = habitById(variant, bestClue({ variant, rounds: written }).habit);
  const expected = habitualPicks(suspect, pastOf(rounds));
  return anyOf(
    gestures.filter((gesture) => expected.every((pick) => beats(gesture, pick))),
    random,
  );
};

/** The same player, who loses the thread and picks at random in half of the rounds. */
const distractedPlayer: Player = (random, variant) => {
  const attentive = attentivePlayer(random, variant);
  const idle = randomPlayer(random, variant);
  return (rounds) => (random() < 0.5 ? idle : attentive)(rounds);
};

/** The state after each round of a seeded match. */
function* play(player: Player, terms: TermsChange, seed: number, most: number): Generator<RpslsState> {
  const opened = rpsls.start(randomStream(`${seed}`, rpsls.id));
  let { state } = rpsls.reduce(opened, { type: 'configure', ...terms });
  const pick = player(seededRandom(seed), state.variant);
  for (let round = 0; round < most && !matchWinnerOf(state); round++) {
    state = rpsls.reduce(state, { type: 'play', gesture: pick(decodeRounds(state.rounds)) }).state;
    yield state;
  }
}

function isRead(state: RpslsState): boolean {
  return readIn(state)?.level === 'read';
}

/** Whether the Learner has at least a hunch, and the habit that it names is a favourite. */
function suspectsFavourite(state: RpslsState): boolean {
  return readIn(state)?.habit?.id.startsWith('favour-') ?? false;
}

/** The Learner's wins less its losses, a round, over short matches with five gestures. */
export function netAgainst(player: Player, matches: number): number {
  const leads = range(matches).map((seed) => {
    const states = [...play(player, { opponent: 'learner' }, seed, SHORT_MATCH)];
    return leadOf(at(states, SHORT_MATCH - 1).score);
  });
  return -sum(leads) / (matches * SHORT_MATCH);
}

/**
 * The median round in which the Learner first notices a habit, counted from where the habit begins. A match in which
 * it never does counts as infinity.
 */
export function medianFirstRead(player: Player, start: number, matches: number, hasNoticed = isRead): number {
  const firstRead = (seed: number): number => {
    let round = -start;
    for (const state of play(player, { opponent: 'learner' }, seed, start + SHORT_MATCH)) {
      round += 1;
      if (round > 0 && hasNoticed(state)) return round;
    }
    return Number.POSITIVE_INFINITY;
  };
  return median(range(matches).map(firstRead));
}

/** The share of first-to-10 matches against Mystery that a player wins. */
export function mysteryWins(player: Player, variant: Variant, matches: number): number {
  const terms = { opponent: 'mystery', variant, firstTo: 10 } as const;
  const winners = range(matches).map((seed) =>
    [...play(player, terms, seed, 1000)].map(matchWinnerOf).at(-1),
  );
  return winners.filter((winner) => winner === 'player').length / matches;
}

/** The share of first-to-10 matches in which, before the last round, the clue that fits best is Mystery's habit. */
export function habitsNamed(player: Player, variant: Variant, matches: number): number {
  const terms = { opponent: 'mystery', variant, firstTo: 10 } as const;
  const named = range(matches).filter((seed) => {
    const states = [...play(player, terms, seed, 1000)];
    const state = at(states, states.length - 2);
    return bestClue(state).habit === state.mystery?.habit;
  });
  return named.length / matches;
}

/** For each of some matches of random play, whether each round ended on a read. */
function falseReads(variant: Variant, matches: number, length: number): boolean[][] {
  return range(matches).map((seed) =>
    Array.from(play(randomPlayer, { opponent: 'learner', variant }, seed, length), isRead),
  );
}

/** A row with a share for each game. */
function row(title: string, share: (variant: Variant) => number): string[] {
  return [title, percent(share('five'), 1, 1), percent(share('classic'), 1, 1)];
}

function shareOf(flags: readonly boolean[]): number {
  return flags.filter(Boolean).length / flags.length;
}

function benchLearner(): void {
  const nets = Object.entries(PLAIN).map(([name, { player, limit }]) => [
    name,
    netAgainst(player, MATCHES).toFixed(3),
    limit,
  ]);
  report("The Learner's net wins a round, five gestures, 1,000 matches of 25 rounds each", [
    ['', 'net', 'at least'],
    ...nets,
  ]);
  const firstReads = Object.entries(HABITUAL).map(([name, { player, start, limit }]) => [
    name,
    medianFirstRead(player, start, MATCHES),
    limit,
  ]);
  report('Median round of the first read, five gestures, 1,000 matches each', [
    ['', 'round', 'at most'],
    ...firstReads,
    [
      'One gesture half the time (first hunch)',
      medianFirstRead(favouring, 0, MATCHES, suspectsFavourite),
      13,
    ],
  ]);
  report('Random play that is read (limit 5%)', [
    ['', 'five', 'classic'],
    row('Of 2,000 matches of 25 rounds', (variant) =>
      shareOf(falseReads(variant, 2000, SHORT_MATCH).map((reads) => reads.includes(true))),
    ),
    row('Of the rounds of 10 matches of 2,000', (variant) => shareOf(falseReads(variant, 10, 2000).flat())),
  ]);
}

function benchMystery(): void {
  report('First-to-10 matches won against Mystery, of 2,000', [
    ['', 'five', 'classic'],
    row('An attentive player', (variant) => mysteryWins(attentivePlayer, variant, 2000)),
    row('The same, half the time', (variant) => mysteryWins(distractedPlayer, variant, 2000)),
    row('Random play', (variant) => mysteryWins(randomPlayer, variant, 2000)),
  ]);
  report("Matches in which the best clue is Mystery's habit before the last round, of 2,000", [
    ['', 'five', 'classic'],
    row('An attentive player', (variant) => habitsNamed(attentivePlayer, variant, 2000)),
    row('Random play', (variant) => habitsNamed(randomPlayer, variant, 2000)),
  ]);
}

/** Prints the tables of the Learner and of Mystery. */
export function benchReads(): void {
  benchLearner();
  benchMystery();
}
