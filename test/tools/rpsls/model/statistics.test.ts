import { expect, onTestFinished, test, vi } from 'vitest';
import { started } from '#test/support/models.ts';
import { rpsls } from '#tools/rpsls/model/model.ts';
import { playOut, tallyOf, under, withHabit, withResults } from './support.ts';

const { blocks, json, table } = rpsls.statistics;
const recordsOf = (terms, results) => playOut(under(terms), withResults(results)).records;
const facts = (tally) =>
  blocks(tally).flatMap(({ kind, label, value }) => (kind === 'fact' ? [`${label}: ${value}`] : []));
const trends = (tally) => blocks(tally).flatMap(({ trend }) => trend ?? []);

test('rounds, streaks and finished matches are counted for each opponent', () => {
  const noon = new Date(2026, 2, 4, 12).getTime() / 1000;
  const tally = tallyOf(
    [...recordsOf({}, 'WWWT'), ...recordsOf({ opponent: 'learner', firstTo: 2 }, 'WLWLLLTLW')],
    noon,
  );
  expect(facts(tally)).toEqual([
    'Rounds: 13',
    'Against Random: 3 W  0 L  1 T',
    'Against Learner: 3 W  5 L  1 T',
    'Current streak: 1 won',
    'Longest streaks: 3 won, 3 lost',
    'Against Learner: 1 won, 2 lost',
    '2026-03-04 Learner: lost 0–2',
    '2026-03-04 Learner: lost 0–2',
    '2026-03-04 Learner: won 2–1',
  ]);
  expect(json(tally)).toMatchObject({
    rounds: 13,
    wins: 6,
    losses: 5,
    ties: 2,
    chanceOfLead: { all: 1, random: expect.closeTo(0.25), learner: expect.closeTo(0.7266) },
    matches: { random: { won: 0, lost: 0 }, learner: { won: 1, lost: 2 } },
  });
});

test('the longest streaks of wins and of losses are kept apart, and apart from the current one', () => {
  const tally = tallyOf(recordsOf({}, 'WWWWLLLWTT'));
  expect(facts(tally).slice(-2)).toEqual(['Current streak: 2 tied', 'Longest streaks: 4 won, 3 lost']);
  expect(json(tally).streaks).toEqual({
    current: { winner: 'tie', length: 2 },
    longestWin: 4,
    longestLoss: 3,
  });
  expect(json(tallyOf([])).streaks.current).toBeNull();
});

test('a match is dated by the local day', () => {
  const offset = vi.spyOn(Date.prototype, 'getTimezoneOffset').mockReturnValue(-9 * 60);
  onTestFinished(() => offset.mockRestore());
  const tally = tallyOf(recordsOf({ firstTo: 1 }, 'W'), Date.UTC(2026, 2, 4, 15) / 1000);
  expect(facts(tally).at(-1)).toBe('2026-03-05 Random: won 1–0');
});

test('an opponent has a test for luck of its own, once there are rounds enough', () => {
  const notesAfter = (results) =>
    blocks(tallyOf([...recordsOf({}, 'W'), ...recordsOf({ opponent: 'mystery' }, results)])).flatMap(
      ({ text }) => /^Against.*luck/.exec(text) ?? [],
    );
  expect(notesAfter('W'.repeat(19))).toEqual([]);
  expect(notesAfter('W'.repeat(20))).toEqual(['Against Mystery alone, 20–0 is more than luck']);
});

test('matches against the mystery opponent are counted by its habit', () => {
  const matches = [
    ['copy', 'rs'],
    ['favour-rock', 'sr'],
    ['copy', 'rp'],
    ['copy', 'rs'],
  ];
  const tally = tallyOf(
    matches.flatMap(([habit, round]) => playOut(withHabit(habit, { firstTo: 1 }), round).records),
  );
  expect(facts(tally).slice(-2)).toEqual(['Copies your previous pick: 2–1', 'Favours Rock: 0–1']);
  expect(json(tally).matches).toMatchObject({
    mystery: { won: 2, lost: 2 },
    byHabit: [
      { name: 'it copies your last pick', won: 2, lost: 1 },
      { name: 'it favours Rock', won: 0, lost: 1 },
    ],
  });
});

test('habits are found in each game apart', () => {
  const tally = tallyOf(['five', 'classic'].flatMap((variant) => recordsOf({ variant }, 'WLT'.repeat(7))));
  expect(json(tally).habits).toEqual([
    'You favour Rock: 21 of 21 (chance 20%).',
    'Classic: You favour Rock: 21 of 21 (chance 33%).',
  ]);
});

test('a finished match counts once, though Undo saves it again, and needs no time', () => {
  const { state, records } = playOut(under({ firstTo: 1 }), 'rs');
  const rematch = rpsls.reduce(state, { type: 'new' });
  const tally = tallyOf([...records, rematch.record, rpsls.reduce(rematch.state, { type: 'undo' }).record]);
  expect(facts(tally).slice(-2)).toEqual(['Against Random: 1 won, 0 lost', 'Random: won 1–0']);
});

test('only the last five finished matches are listed', () => {
  const { matches } = json(tallyOf(recordsOf({ firstTo: 1 }, 'WWWWWWL')));
  expect(matches.random).toEqual({ won: 6, lost: 1 });
  expect(matches.latest.map(({ winner }) => winner)).toEqual([
    'computer',
    'player',
    'player',
    'player',
    'player',
  ]);
});

test('the lead runs on from match to match, and is drawn from 20 rounds won or lost', () => {
  const records = [...recordsOf({}, 'WWT'), ...recordsOf({}, 'LW'.repeat(9))];
  expect(trends(tallyOf(records.slice(0, -1)))).toEqual([]);
  const [{ positions, values, band }] = trends(tallyOf(records));
  expect([positions, values, band.high].map((list) => list.slice(0, 6))).toEqual([
    [0, 1, 2, 3, 4, 5],
    [0, 1, 2, 2, 1, 2],
    [0, 1, 2, 2, 3, 4],
  ]);
});

test('from 200 rounds, the last 100 have a chart of their own', () => {
  const records = recordsOf({}, 'L'.repeat(120) + 'W'.repeat(80));
  expect(trends(tallyOf(records.slice(1)))).toHaveLength(1);
  expect(trends(tallyOf(records)).map(({ values, text }) => [values.at(-1), text.split(':')[0]])).toEqual([
    [-40, '80–120 is rare luck'],
    [60, '80–20 is rare luck'],
  ]);
});

test('the table has a row for each round, and none for a new match', () => {
  expect(recordsOf({ firstTo: 2 }, 'LWW').map((record) => table.row(record).join())).toEqual([
    'five,random,2,1,rock,paper,computer,0,1,0,',
    'five,random,2,2,rock,scissors,player,1,1,0,',
    'five,random,2,3,rock,scissors,player,2,1,0,player',
  ]);
  expect(table.columns).toHaveLength(11);
  expect(table.row(rpsls.reduce(started(rpsls), { type: 'new' }).record)).toBeUndefined();
});
