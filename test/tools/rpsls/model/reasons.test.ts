import { expect, test } from 'vitest';
import { after } from '#test/support/models.ts';
import { habitById } from '#tools/rpsls/model/habits.ts';
import { rpsls } from '#tools/rpsls/model/model.ts';
import { describeRead, explainMismatch, readIn } from '#tools/rpsls/model/reasons.ts';
import { matchWith, play, playOut, under } from './support.ts';

test('eleven Rocks in twenty rounds are read, and lead the forecast', () => {
  const names = { r: 'rock', p: 'paper', s: 'scissors', l: 'lizard', k: 'spock' };
  const picks = [...'rrpsrrklrsrprrlkrrpr'].map((key) => play(names[key]));
  const state = after(rpsls, under({ opponent: 'learner' }, '4'), ...picks);
  expect(describeRead(state)).toBe('You favour Rock: 11 of 20.');
  expect(state.reveal.forecast.rock).toBeGreaterThan(0.4);
  expect(explainMismatch(state)).toBeUndefined();
});

test('a read that has faded is not said never to have been', () => {
  const read = 'rprsrlrkrr';
  expect(readIn(matchWith(read)).level).toBe('read');
  expect(describeRead(matchWith(`${read}lsklpsspkrlpsk`))).toBe('No read on you at the moment.');
});

const ROCK_LEADS = { rock: 0.4, paper: 0.15, scissors: 0.15, lizard: 0.15, spock: 0.15 };
const SPOCK_LEADS = { ...ROCK_LEADS, rock: 0.15, spock: 0.4 };
const SURE_OF_SPOCK = { rock: 0.05, paper: 0.05, scissors: 0.05, lizard: 0.05, spock: 0.8 };

test.each([
  ['rprsrlrk', ROCK_LEADS, undefined, undefined],
  ['rprsrlrk', SPOCK_LEADS, undefined, 'Its forecast came before this hunch'],
  ['rprsrlrkrr', SPOCK_LEADS, 'repeat', 'Its forecast came before this read'],
  ['rprsrlrkrr', SPOCK_LEADS, 'favour-rock', 'Other patterns swayed its forecast'],
  ['rpsl', SPOCK_LEADS, undefined, undefined],
  ['rpsl', SURE_OF_SPOCK, undefined, 'It forecasts even without a read'],
  // The habit is judged by the round that was forecast, which is Spock's turn here, and not by the next.
  ['rrprsrlrkr'.repeat(3), SPOCK_LEADS, 'cycle', undefined],
])(
  'after %s, a forecast of %j made with the habit %s needs this reason: %s',
  (rounds, forecast, id, reason) => {
    const reveal = { forecast, habitThen: id && habitById('five', id) };
    expect(explainMismatch({ ...matchWith(rounds), reveal })).toBe(reason);
  },
);

test('a round keeps the habit that was named before it', () => {
  const named = ['rp', 'rprsrlrkrr'].map(
    (rounds) => playOut(under({ opponent: 'learner' }), rounds).state.reveal.habitThen?.id,
  );
  expect(named).toEqual([undefined, 'favour-rock']);
  const { state } = playOut(under({ opponent: 'learner' }), 'rprsrlrk');
  expect([state.reveal.habitThen, readIn(state).level]).toEqual([undefined, 'hunch']);
});

test.each([
  [0.55, undefined],
  [0.65, 'It forecasts even without a read'],
])('with three gestures and no read, a chance of %d needs this reason: %s', (rock, reason) => {
  const forecast = { rock, paper: 0.2, scissors: 0.8 - rock };
  expect(explainMismatch({ ...matchWith('rp', { variant: 'classic' }), reveal: { forecast } })).toBe(reason);
});
