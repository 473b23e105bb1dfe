import { describe, expect, test } from 'vitest';
import { at, range, sum } from '#lib/list.ts';
import { explain, explainPick } from '#tools/rpsls/model/learner/explain.ts';
import { createLearner, decide, observe } from '#tools/rpsls/model/learner/learner.ts';
import type { Reason } from '#tools/rpsls/model/learner/read.ts';
import {
  beats,
  type Gesture,
  gestureName,
  gesturesOf,
  type Round,
  type Variant,
  winnerOf,
} from '#tools/rpsls/model/rules.ts';
import { type Bot, seededRandom } from '../../../../../bench/learner/bot.ts';
import { BOTS } from '../../../../../bench/learner/bots.ts';
import { playMatch } from '../../../../../bench/learner/match.ts';

type Style = (rounds: readonly Round[]) => Gesture | undefined;
type Reader = (round: Round) => string;

const COUNT = /^It expected (\w+): (?:after (.+?) )?you (.+) (?:(\d+) of the last (\d+) times|last time)\.$/;
const MATCH = /^It expected (\w+): you picked it the last time that (\w+) last (\d+)? ?\w+ came up\.$/;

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
      decision: { hasRead, expected },
      sentence,
    } of told) {
      expect(sentence).toMatch(/^[ -~]{1,99}\.$/);
      expect(hasRead).toBe(expected !== undefined);
      expect(sentence).toMatch(
        expected ? `It expected ${gestureName(expected)}: ` : 'It had no read on you: ',
      );
    }
  });

  test('say why the pick was the best reply, with the chances of the forecast', () => {
    const replies = told.filter(({ decision }) => decision.randomCause === undefined);
    expect(replies.length).toBeGreaterThan(600);
    for (const { decision } of replies) {
      const { gesture, forecast } = decision;
      const chanceThat = (holds: (other: Gesture) => boolean) =>
        sum(
          gesturesOf(variant)
            .filter(holds)
            .map((other) => forecast[other] ?? 0),
        );
      const edgeOf = (pick: Gesture) =>
        chanceThat((other) => beats(pick, other)) - chanceThat((other) => beats(other, pick));
      const shortfall = Math.max(...gesturesOf(variant).map(edgeOf)) - edgeOf(gesture);
      const sentence = explainPick(decision);
      expect(sentence).toMatch(/^[ -~]{1,99}\.$/);
      expect(shortfall).toBeLessThan(0.1);
      expect(sentence).toContain(
        `${gestureName(gesture)} was ${shortfall < 1e-9 ? 'its best' : 'a near-best'} reply`,
      );
      expect(sentence.match(/\d+/g)?.map(Number)).toEqual(
        [chanceThat((other) => beats(gesture, other)), chanceThat((other) => beats(other, gesture))].map(
          (chance) => Math.round(100 * chance),
        ),
      );
    }
  });

  test('quote counts that a recount from the words alone confirms', () => {
    const counted = told.filter(({ decision }) => decision.reason?.kind === 'count');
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
    const matched = [...told, ...longLoop].filter(({ decision }) => decision.reason?.kind === 'repeat');
    expect(matched.length).toBeGreaterThan(0);
    for (const { sentence, rounds } of matched) {
      const [, name, whose = '', length = 1] = MATCH.exec(sentence) ?? [];
      const { indexes } = followers(rounds, { your: yours, its }[whose] ?? both, Number(length));
      expect(yours(at(rounds, at(indexes, indexes.length - 1))), sentence).toBe(name);
    }
  });

  test('claim nothing at first, and name the habit once it is plain', () => {
    const early = told.filter(({ rounds }) => rounds.length < 3);
    expect(early.every(({ sentence }) => sentence.startsWith('It had no read'))).toBe(true);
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
  const answer = { kind: 'response', side: 'player', lag: 1, payoff: -1 } as const;
  const loss = { player: 'rock', computer: 'paper' } as const;
  const reasons: Reason[] = [
    { ...count, situation: { track: 'computer', order: 2 }, act: pick },
    { ...count, situation: { track: 'both', order: 1 }, rounds: [round], act: pick },
    { ...count, situation: { track: 'result', order: 2 }, rounds: [loss, loss], act: answer },
    { ...count, situation: { track: 'player', order: 0 }, act: { ...answer, lag: 3 } },
    { kind: 'repeat', track: 'both', length: 24 },
    { kind: 'tendency', tendency: 'prior' },
  ];
  for (const reason of reasons) {
    const sentence = explain({
      gesture: 'paper',
      forecast: {},
      hasRead: true,
      randomCause: undefined,
      expected: 'scissors',
      reason,
    });
    expect(sentence.length, sentence).toBeLessThanOrEqual(100);
  }
});

test('a pick that ties with the likeliest gesture is explained by the rest of the forecast', () => {
  const forecast = { rock: 0.02, paper: 0.3, scissors: 0.36, lizard: 0.3, spock: 0.02 };
  const decision = { ...decide(createLearner('five'), 0), forecast, randomCause: undefined };
  expect(explainPick({ ...decision, gesture: 'scissors' })).toBe(
    'Scissors was its best reply: it beats Paper or Lizard (60%) and loses to Rock or Spock (4%).',
  );
});

test('a random pick says that it was random, and why there was no read', () => {
  const first = decide(createLearner('five'), 0);
  expect([explain(first), explainPick(first)]).toEqual([
    'It had no read on you: it had not seen you play yet.',
    'It picked at random: no reply was better than another.',
  ]);
  const guarded = { ...first, randomCause: 'guarded' } as const;
  expect([explain(guarded), explainPick(guarded)]).toEqual([
    'It had no read on you: its best replies had been losing too often.',
    'It picked at random: a random pick cannot be outguessed.',
  ]);
});

test('a plain favourite is told as one, and a player who counts its picks is told so', () => {
  const sentencesAgainst = (bot: Bot) =>
    playMatch({ variant: 'five', bot, rounds: 300, seed: 1 })
      .decisions.filter(({ hasRead }) => hasRead)
      .map(explain);
  const shareWith = (sentences: string[], words: RegExp) =>
    sentences.filter((sentence) => words.test(sentence)).length / sentences.length;
  expect(shareWith(sentencesAgainst(BOTS.patterned.biased), /picked Scissors \d+ of/)).toBeGreaterThan(0.85);
  expect(shareWith(sentencesAgainst(BOTS.counting['Markov 2']), /patterns in its own play/)).toBeGreaterThan(
    0.5,
  );
});
