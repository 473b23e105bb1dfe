import { describe, expect, test } from 'vitest';
import { at, range } from '#lib/list.ts';
import { countRound, emptyHabits, type Habits, strongestHabits } from '#tools/rpsls/model/habits.ts';
import { type Gesture, gesturesOf, type Round, type Variant, winnerOf } from '#tools/rpsls/model/rules.ts';
import { seededRandom } from '../../../../bench/learner/bot.ts';

type Style = (previous: Round, roll: number) => Gesture | undefined;

/** Plays a style against a random computer, with a random gesture whenever the style has none. */
function play(variant: Variant, length: number, style: Style, seed = 1): Round[] {
  const random = seededRandom(seed);
  const gestures = gesturesOf(variant);
  const any = () => at(gestures, Math.floor(random() * gestures.length));
  let round: Round = { player: any(), computer: any() };
  return range(length).map(() => {
    round = { player: style(round, random()) ?? any(), computer: any() };
    return round;
  });
}

function fold(rounds: readonly Round[], habits: Habits): Habits {
  for (const round of rounds) countRound(habits, round);
  return habits;
}

describe.each<[Variant, number]>([
  ['classic', 33],
  ['five', 20],
])('habits in the %s game', (variant, chance) => {
  const habitsOf = (length: number, style: Style, seed?: number) =>
    strongestHabits(fold(play(variant, length, style, seed), emptyHabits(variant)));

  test('are not found in random play of any length', () => {
    const lengths = [0, 1, 5, 10, 20, 50, 100, 300, 1000, 3000];
    expect(
      range(150).flatMap((seed) => habitsOf(at(lengths, seed % lengths.length), () => undefined, seed)),
    ).toEqual([]);
  });

  test('are not found in a short streak, or in a trivial lean', () => {
    expect(habitsOf(6, () => 'rock')).toEqual([]);
    expect(habitsOf(200_000, (_, roll) => (roll < 0.015 ? 'rock' : undefined))).toEqual([]);
  });

  test('are told once, in their plainest form', () => {
    expect(habitsOf(50, () => 'rock')).toEqual([`You pick Rock 100% of the time (chance ${chance}%).`]);
    expect(habitsOf(5000, (_, roll) => (roll < 0.4 ? 'rock' : undefined))).toEqual([
      expect.stringMatching(/^You pick Rock/),
    ]);
    expect(habitsOf(5000, ({ computer }, roll) => (roll < 0.4 ? computer : undefined))).toEqual([
      expect.stringMatching(/^You copy/),
    ]);
  });

  test('quote the true rate', () => {
    const applies = (round: Round) => winnerOf(round) === 'computer' && round.player !== 'paper';
    const rounds = play(variant, 2000, (previous, roll) =>
      applies(previous) && roll < 0.5 ? 'paper' : undefined,
    );
    const next = rounds.slice(1).filter((_, index) => applies(at(rounds, index)));
    const rate = Math.round((100 * next.filter(({ player }) => player === 'paper').length) / next.length);
    expect(strongestHabits(fold(rounds, emptyHabits(variant)))).toEqual([
      `After a loss you switch to Paper ${rate}% of the time (chance ${chance}%).`,
    ]);
  });

  test('are at most three short sentences', () => {
    const style: Style = (previous) =>
      (({ player: previous.player, computer: 'scissors', tie: 'paper' }) as const)[winnerOf(previous)];
    const sentences = habitsOf(3000, style);
    expect(sentences).toHaveLength(3);
    expect(Math.max(...sentences.map(({ length }) => length))).toBeLessThanOrEqual(70);
  });

  test('carry on from saved JSON', () => {
    const rounds = play(variant, 100, () => undefined);
    const saved = JSON.stringify(fold(rounds.slice(0, 50), emptyHabits(variant)));
    expect(fold(rounds.slice(50), JSON.parse(saved))).toEqual(fold(rounds, emptyHabits(variant)));
  });
});
