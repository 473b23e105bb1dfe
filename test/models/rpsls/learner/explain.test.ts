import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../bench/learner/bot.ts';
import { at, range } from '../../../../source/lib/list.ts';
import { explain } from '../../../../source/models/rpsls/learner/explain.ts';
import { createLearner, decide, observe } from '../../../../source/models/rpsls/learner/learner.ts';
import type { Reason } from '../../../../source/models/rpsls/learner/reason.ts';
import {
  beats,
  type Gesture,
  gestureName,
  gesturesOf,
  type Round,
  type Variant,
  winnerOf,
} from '../../../../source/models/rpsls/rules.ts';

type Style = (rounds: readonly Round[]) => Gesture | undefined;
type Reader = (round: Round) => string;

const COUNT =
  /^It (?:half )?expected (\w+): (?:after (.+?) )?you (.+) (?:(\d+) of the last (\d+) times|last time)\.$/;
const MATCH =
  /^It (?:half )?expected (\w+): you picked it the last time that (\w+) last (\d+)? ?\w+ came up\.$/;

const yours: Reader = ({ player }) => gestureName(player);
const its: Reader = ({ computer }) => gestureName(computer);
const both: Reader = (round) => `${yours(round)} vs ${its(round)}`;
const result: Reader = (round) => ({ player: 'win', computer: 'loss', tie: 'tie' })[winnerOf(round)];

/** Plays a style for a share of the rounds in which it has a gesture, and otherwise at random. */
function play(variant: Variant, style: Style, length: number, seed: number, steadiness = 2 / 3) {
  const random = seededRandom(seed);
  const gestures = gesturesOf(variant);
  const rounds: Round[] = [];
  let learner = createLearner(variant);
  return range(length).map(() => {
    const decision = decide(learner, random());
    const told = { decision, sentence: explain(decision), rounds: [...rounds] };
    const habitual = random() < steadiness ? style(rounds) : undefined;
    const round = {
      player: habitual ?? at(gestures, Math.floor(random() * gestures.length)),
      computer: decision.gesture,
    };
    rounds.push(round);
    learner = observe(learner, round);
    return told;
  });
}

/** The rounds that followed a run like the latest one, and that run in words. */
function followers(rounds: readonly Round[], read: Reader, length: number) {
  const runBefore = (index: number) =>
    rounds
      .slice(index - length, index)
      .map(read)
      .join(', ');
  const run = runBefore(rounds.length);
  return {
    run,
    indexes: range(rounds.length).filter((index) => index >= length && runBefore(index) === run),
  };
}

function timesOf(situation: string | undefined, rounds: readonly Round[]): number[] {
  if (situation === undefined) return range(rounds.length);
  const [, length, noun] = /^the same (\d) (picks|rounds)$/.exec(situation) ?? [];
  if (length) return followers(rounds, noun === 'picks' ? yours : both, Number(length)).indexes;
  const readers: [RegExp, Reader][] = [
    [/^its /, its],
    [/ vs /, both],
    [/win|loss|tie/, result],
  ];
  const read = readers.find(([pattern]) => pattern.test(situation))?.[1] ?? yours;
  const { run, indexes } = followers(rounds, read, situation.split(', ').length);
  expect(situation.replace(/^(its|a) /, '')).toBe(run);
  return indexes;
}

/** Whether a pick at `index` would be the act that the words name; undefined if it cannot be told. */
function isAct(words: string, pick: Gesture, rounds: readonly Round[], index: number): boolean | undefined {
  if (/^picked [A-Z]/.test(words)) return words === `picked ${gestureName(pick)}`;
  const earlier =
    rounds[index - Number(/\d/.exec(words) ?? 1)]?.[words.includes('your') ? 'player' : 'computer'];
  if (earlier === undefined) return undefined;
  if (words.startsWith('countered')) return beats(pick, earlier);
  return words.endsWith('beats') ? beats(earlier, pick) : pick === earlier;
}

const STYLES: Style[] = [
  () => undefined,
  () => 'scissors',
  (rounds) => rounds.at(-1)?.computer,
  (rounds) => rounds.at(-3)?.computer,
  (rounds) => rounds.at(-2)?.player,
  (rounds) => (rounds.at(-1)?.player === 'rock' ? 'scissors' : 'rock'),
  (rounds) =>
    rounds.slice(-1).map((round) => (winnerOf(round) === 'computer' ? round.player : round.computer))[0],
];

describe.each<Variant>(['classic', 'five'])('explanations in the %s game', (variant) => {
  const told = STYLES.flatMap((style, seed) => play(variant, style, 120, seed));

  test('are one short plain sentence that names what was expected', () => {
    for (const {
      decision: { gesture, expected },
      sentence,
    } of told) {
      expect(sentence).toMatch(/^[ -~]{1,99}\.$/);
      const verb = expected && beats(gesture, expected) ? 'expected' : 'half expected';
      expect(sentence).toMatch(expected ? `It ${verb} ${gestureName(expected)}: ` : 'It was guessing');
    }
  });

  test('quote counts that a recount from the words alone confirms', () => {
    const counted = told.filter(({ decision }) => decision.reason.kind === 'count');
    expect(counted.length).toBeGreaterThan(200);
    for (const { sentence, rounds } of counted) {
      const [, name = '', situation, act = '', hits = 1, trials = 1] = COUNT.exec(sentence) ?? [];
      const record = timesOf(situation, rounds)
        .flatMap((index) => isAct(act, at(rounds, index).player, rounds, index) ?? [])
        .slice(-Number(trials));
      expect([record.filter(Boolean).length, record.length], sentence).toEqual([
        Number(hits),
        Number(trials),
      ]);
      expect(isAct(act, name.toLowerCase() as Gesture, rounds, rounds.length), sentence).toBe(true);
    }
  });

  test('cite matches that really happened', () => {
    const longLoop = play(variant, (rounds) => rounds.at(-40)?.player, 200, 1, 1);
    const matched = [...told, ...longLoop].filter(({ decision }) => decision.reason.kind === 'match');
    expect(matched.length).toBeGreaterThan(0);
    for (const { sentence, rounds } of matched) {
      const [, name, whose = '', length = 1] = MATCH.exec(sentence) ?? [];
      const { indexes } = followers(rounds, { your: yours, its }[whose] ?? both, Number(length));
      expect(yours(at(rounds, at(indexes, indexes.length - 1))), sentence).toBe(name);
    }
  });

  test('credit other people early on, and the habit once it is plain', () => {
    const early = told.filter(({ rounds }) => rounds.length < 5);
    expect(early.some(({ sentence }) => sentence.includes('other people'))).toBe(true);
    const late = play(variant, (rounds) => rounds.at(-3)?.computer, 100, 1).slice(-20);
    expect(
      late.filter(({ sentence }) => sentence.includes('copied its pick 3 rounds back')).length,
    ).toBeGreaterThan(15);
  });
});

test('the longest wordings fit in 100 characters', () => {
  const round = { player: 'scissors', computer: 'scissors' } as const;
  const count = { kind: 'count', hits: 50, trials: 50, rounds: [round, round] } as const;
  const pick = { kind: 'pick', move: 0 } as const;
  const answer = { kind: 'answer', side: 'player', lag: 1, payoff: -1 } as const;
  const loss = { player: 'rock', computer: 'paper' } as const;
  const reasons: Reason[] = [
    { ...count, situation: { track: 'computer', order: 2 }, act: pick },
    { ...count, situation: { track: 'both', order: 1 }, rounds: [round], act: pick },
    { ...count, situation: { track: 'result', order: 2 }, rounds: [loss, loss], act: answer },
    { ...count, situation: { track: 'player', order: 0 }, act: { ...answer, lag: 3 } },
    { kind: 'match', track: 'both', length: 24 },
  ];
  for (const reason of reasons) {
    const sentence = explain({ gesture: 'paper', forecast: {}, hasRead: true, expected: 'scissors', reason });
    expect(sentence.length, sentence).toBeLessThanOrEqual(100);
  }
});
