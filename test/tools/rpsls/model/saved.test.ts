import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { randomStream } from '#lib/random.ts';
import { after, started } from '#test/support/models.ts';
import { leadTrend } from '#tools/rpsls/model/luck.ts';
import { rpsls } from '#tools/rpsls/model/model.ts';
import { GESTURES } from '#tools/rpsls/model/rules.ts';
import { roundsOf } from '#tools/rpsls/model/score.ts';
import { play, playOut, tallyOf, under, withResults } from './support.ts';

const RECORD = playOut(started(rpsls), withResults('WWLT')).records.at(-1);
const isValid = (record) => v.is(rpsls.schema, JSON.parse(JSON.stringify(record)));
const secret = (habit, followed, countered) => ({
  opponent: 'mystery',
  mystery: { habit, followed, countered },
});
const resume = (record) => rpsls.start(randomStream('later', 'rpsls'), record);

test.each([
  [{ score: [2, 1, 1, 0] }, {}],
  [{ score: [1e9 + 1, 1, 1] }, { score: [1e9, 1, 1] }],
  [{ score: [2, -1, 9] }, { score: [2, 0, 9] }],
  [{ score: [2.5, 1, 1] }, {}],
  [{ score: [1, 1, 1] }, {}],
  [
    { score: [0, 0, 0], recent: '' },
    { score: [0, 0, 0], recent: '', played: undefined },
  ],
  [
    { score: [0, 0, 99], recent: 'rr'.repeat(21) },
    { score: [0, 0, 99], recent: 'rr'.repeat(20) },
  ],
  [{ recent: 'rsr' }, { recent: 'rr' }],
  [{ opponent: 'mystery' }, secret('copy', 0, 0)],
  [{ ...secret('copy', 0, 0), opponent: 'random' }, {}],
  [secret('change', 0, 0), secret('repeat', 0, 0)],
  [{ ...secret('climb', 0, 0), variant: 'classic' }, secret('climb', 0, 0)],
  [secret('copy', 1, 2), secret('copy', 2, 2)],
  [secret('copy', 3, 3), secret('copy', 4, 2)],
  [secret('copy', 3, 0), secret('copy', 2, 0)],
  [{ played: ['rock', 'rock', 'rock'] }, {}],
  [{ firstTo: 1 }, { firstTo: 2 }],
  [
    { firstTo: 2, score: [2, 2, 0] },
    { firstTo: 3, score: [2, 2, 0] },
  ],
  [{ firstTo: 1_000_001 }, { firstTo: 1_000_000 }],
  [{ variant: 'classic', recent: 'lk' }, { variant: 'classic' }],
  [{ variant: 'classic', played: ['spock', 'rock'] }, { variant: 'classic' }],
])('a record with %j is impossible', (impossible, nearest) => {
  const base = { ...RECORD, sealed: ['rock', 'f'.repeat(32)] };
  expect([isValid({ ...base, ...impossible }), isValid({ ...base, ...nearest })]).toEqual([false, true]);
});

test('every record that play leaves is possible, and resumes its match', () => {
  const action = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...GESTURES.map(play)) },
    fc.constantFrom({ type: 'new' }, { type: 'undo' }, { type: 'redo' }),
    fc.record({
      type: fc.constant('configure'),
      opponent: fc.constantFrom('random', 'learner', 'mystery'),
      variant: fc.constantFrom('five', 'classic'),
      firstTo: fc.constantFrom(1, 2, 'endless'),
    }),
  );
  fc.assert(
    fc.property(fc.array(action, { maxLength: 40, size: 'max' }), (actions) => {
      actions.reduce((before, next) => {
        const { state, record } = rpsls.reduce(before, next);
        if (!record) return state;
        const { variant, opponent, firstTo, score, mystery } = state;
        expect(isValid(record)).toBe(true);
        expect(resume(record)).toMatchObject({ variant, opponent, firstTo, score, mystery });
        return state;
      }, started(rpsls));
    }),
    { numRuns: 15 },
  );
});

test('records, tallies and the state stay small however long a match runs', () => {
  const { state, records } = playOut(under({ firstTo: 1_000_000 }), withResults('WLTWL'.repeat(1000)));
  expect(JSON.stringify(records.at(-1)).length).toBeLessThan(260);
  expect(JSON.stringify(tallyOf(records)).length).toBeLessThan(15_000);
  expect(JSON.stringify(state).length).toBeLessThan(8000);
  expect(state.checkpoints.map(roundsOf).slice(0, 3)).toEqual([0, 64, 128]);
  expect(leadTrend(state).positions.slice(-2)).toEqual([4992, 5000]);
});

test('a resumed match knows its last 20 rounds, and the whole of it once the journal has been read', () => {
  const { state, records } = playOut(started(rpsls), withResults('WWLT'.repeat(10)));
  const resumed = resume(records.at(-1));
  expect(resumed.checkpoints).toEqual(state.checkpoints.slice(20));
  const { rounds, checkpoints } = state;
  expect(after(rpsls, resumed, rpsls.recall(tallyOf(records)))).toMatchObject({ rounds, checkpoints });
});

test('a resumed match claims no score that its last rounds make impossible', () => {
  expect(resume({ ...RECORD, score: [1, 5, 0], recent: 'rsrs' }).checkpoints.map(roundsOf)).toEqual([5, 6]);
});

test("the Learner's read is the same after a restart", () => {
  const { state, records } = playOut(under({ opponent: 'learner' }), 'rpkslrrskplsrlkk'.repeat(3));
  const resumed = after(rpsls, resume(records.at(-1)), rpsls.recall(tallyOf(records)));
  expect(resumed.purses).toEqual(state.purses);
});

test('it never takes on the rounds of another match', () => {
  const [mine, other] = ['WL', 'LW'].map(
    (pair) => playOut(started(rpsls), withResults(pair.repeat(20))).records,
  );
  const resumed = resume(mine.at(-1));
  expect(after(rpsls, resumed, rpsls.recall(tallyOf([...mine, ...other]))).rounds).toBe(resumed.rounds);
  expect(tallyOf([...mine, ...other.slice(0, 3)]).lastMatch.rounds).toBe(withResults('LWL'));
});
