import {
  appendFileSync,
  chmodSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Journal } from '#core/journal/journal.ts';
import { JournalWriter } from '#core/journal/writer.ts';
import { Session } from '#core/session.ts';
import { journalIn, scratchFolder } from '#test/support/folders.ts';
import { posixTest } from '#test/support/posix.ts';
import { MODELS, openSession, playRounds, RESET_LINE, recordsIn, roundsIn } from '#test/support/sessions.ts';
import { rpsls } from '#tools/rpsls/model/model.ts';

// A disk with so many bytes free, which fills as a real one does: first a short write, and then an error.
const disk = vi.hoisted(() => ({ free: Number.POSITIVE_INFINITY, refusesChmod: false }));
vi.mock('node:fs', async (original) => {
  const fs = await original();
  function writeSync(file, text) {
    if (disk.free === 0) throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
    const written = fs.writeSync(file, Buffer.from(text).subarray(0, disk.free));
    disk.free -= written;
    return written;
  }
  function fchmodSync(...args) {
    if (disk.refusesChmod) throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
    fs.fchmodSync(...args);
  }
  return { ...fs, writeSync, fchmodSync };
});

const freeDisk = () => Object.assign(disk, { free: Number.POSITIVE_INFINITY, refusesChmod: false });
beforeEach(() => void freeDisk());

describe('a visit that is not saved', () => {
  test('counts on top of the journal, after an old reset, and leaves nothing behind', () => {
    const home = scratchFolder();
    playRounds(openSession(home), 30).resetStatistics();
    playRounds(openSession(home), 2);
    const session = playRounds(openSession(home, { saves: false }), 110);
    expect(roundsIn(session)).toBe(112);
    playRounds(openSession(home), 1);
    expect([roundsIn(playRounds(session, 1)), session.close()]).toEqual([114, []]);
    expect(roundsIn(openSession(home))).toBe(3);
  });

  test.each([RESET_LINE, RESET_LINE.trimStart()])(
    'stops counting what it played before the reset %j',
    (line) => {
      const home = scratchFolder();
      const session = playRounds(openSession(home, { saves: false }), 5);
      expect(roundsIn(session)).toBe(5);
      appendFileSync(journalIn(home), line);
      expect(roundsIn(playRounds(session, 2))).toBe(2);
    },
  );

  test('cannot reset', () => {
    const session = playRounds(openSession(scratchFolder(), { saves: false }), 1);
    expect([session.resetStatistics().tone, roundsIn(session)]).toEqual(['refusal', 1]);
  });

  test('keeps nothing if it will never show statistics', () => {
    expect(
      roundsIn(playRounds(openSession(scratchFolder(), { saves: false, discardsUnsaved: true }), 3)),
    ).toBe(0);
  });
});

describe('on a full disk', () => {
  function playedOnFullDisk(rounds, options) {
    const home = scratchFolder();
    const session = openSession(home, options);
    disk.free = 0;
    for (let round = 0; round < rounds; round++) playRounds(session, 1);
    return { home, session };
  }

  test('rounds count, and are saved at exit if there is room by then', () => {
    const { home, session } = playedOnFullDisk(50);
    expect([session.warning, roundsIn(session)]).toEqual([
      `Not saving: the disk is full (ENOSPC), in ${home}.`,
      50,
    ]);
    freeDisk();
    expect([session.close(), session.warning, roundsIn(session)]).toEqual([[], undefined, 50]);
    expect(roundsIn(openSession(home))).toBe(50);
  });

  test('leaving says how much was lost', () => {
    const { home, session } = playedOnFullDisk(50);
    session.rememberTab('cards');
    expect(session.close()).toEqual([
      `50 moves of this visit could not be saved: the disk is full (ENOSPC), in ${home}.`,
    ]);
  });

  test('a record in another script that is cut short is completed', () => {
    const home = scratchFolder();
    const writer = new JournalWriter(journalIn(home), () => {});
    writer.add({ tool: 'shell', record: { tab: '家'.repeat(40) } });
    disk.free = 100;
    expect(writer.flush()).toBe(false);
    freeDisk();
    expect([writer.flush(), recordsIn(home)]).toMatchObject([true, [{ tab: '家'.repeat(40) }]]);
  });

  test('wherever a write is cut short, every round is saved exactly once', () => {
    const whole = scratchFolder();
    playRounds(openSession(whole, { seed: 'same' }), 2);
    const text = readFileSync(journalIn(whole), 'utf8');
    const ends = [2, text.indexOf('\n\n') + 1, text.length];
    for (const free of ends.flatMap((end) => [-2, -1, 0, 1, 2].map((by) => end + by))) {
      const home = scratchFolder();
      const session = openSession(home, { seed: 'same' });
      disk.free = free;
      expect(roundsIn(playRounds(session, 2))).toBe(2);
      freeDisk();
      expect(roundsIn(playRounds(session, 1))).toBe(3);
      expect(roundsIn(openSession(home))).toBe(3);
    }
  });

  test('a reset says that it failed, and does not happen later', () => {
    const { home, session } = playedOnFullDisk(3);
    expect(session.resetStatistics()).toEqual({
      tone: 'refusal',
      text: `Nothing was reset: the disk is full (ENOSPC), in ${home}.`,
    });
    freeDisk();
    session.close();
    expect(roundsIn(openSession(home))).toBe(3);
  });

  test('a reset that works comes after the rounds that waited', () => {
    const { session } = playedOnFullDisk(3);
    freeDisk();
    expect([session.resetStatistics().text, roundsIn(session)]).toEqual(['Statistics reset.', 0]);
  });

  test("rounds that waited through another copy's reset count from when they are saved, and the match resumes", () => {
    const { home, session } = playedOnFullDisk(4);
    freeDisk();
    openSession(home).resetStatistics();
    session.close();
    const next = openSession(home);
    expect([roundsIn(next), next.stateOf(rpsls).score]).toEqual([4, session.stateOf(rpsls).score]);
    expect(recordsIn(home).map(({ tool }) => tool)).toEqual(['stats', ...Array(4).fill('rpsls')]);
  });
});

test('an old reset in a journal that was out of reach does not cancel the rounds that waited', () => {
  const home = scratchFolder();
  playRounds(openSession(home, { clock: () => 1000 }), 2).resetStatistics();
  renameSync(journalIn(home), join(home, 'away'));
  mkdirSync(journalIn(home));
  const session = playRounds(openSession(home, { clock: () => 2000 }), 3);
  expect(session.warning).toBe(`Not saving: the journal is a folder (EISDIR), in ${home}.`);
  rmdirSync(journalIn(home));
  renameSync(join(home, 'away'), journalIn(home));
  expect([roundsIn(playRounds(session, 1)), session.warning]).toEqual([4, undefined]);
});

test('a data folder that is deleted during a run is made again', () => {
  const home = join(scratchFolder(), 'home');
  const session = playRounds(openSession(home), 3);
  rmSync(home, { recursive: true });
  playRounds(playRounds(session, 1), 1);
  expect([session.warning, roundsIn(openSession(home))]).toEqual([undefined, 2]);
});

test('with no folder to save in, play goes on and counts', () => {
  const journal = { path: undefined, saves: true, resumes: true };
  const session = playRounds(new Session({ seed: undefined, setup: {}, journal }, MODELS), 2);
  expect([session.warning, roundsIn(session)]).toEqual([expect.stringContaining('set PARLOR_HOME'), 2]);
  expect(session.close()).toEqual([expect.stringContaining('2 moves')]);
});

test('an escape in the name of the folder never reaches the terminal', () => {
  disk.free = 0;
  const { warning } = playRounds(openSession(join(scratchFolder(), 'a\u202e[31m\u2028b')), 1);
  expect(warning).toContain('a?[31m?b');
});

posixTest.each([
  [false, 0o600],
  [true, 0o644],
])(
  'a journal that others can read is saved to; if chmod is refused (%s), its mode is %i',
  (refusesChmod, mode) => {
    const home = scratchFolder();
    writeFileSync(journalIn(home), '');
    chmodSync(journalIn(home), 0o644);
    Object.assign(disk, { refusesChmod });
    expect([playRounds(openSession(home), 2).warning, roundsIn(openSession(home))]).toEqual([undefined, 2]);
    expect(statSync(journalIn(home)).mode & 0o777).toBe(mode);
  },
);

posixTest('a journal that only its group can read is made private too', () => {
  const home = scratchFolder();
  writeFileSync(journalIn(home), '');
  chmodSync(journalIn(home), 0o640);
  openSession(home);
  expect(statSync(journalIn(home)).mode & 0o777).toBe(0o600);
});

test('past their limit, the oldest unsaved entries are dropped, and counted', () => {
  const writer = new JournalWriter(undefined, () => {});
  for (let time = 0; time < 100_000; time++) writer.add({ time });
  expect([writer.unsaved.length, writer.dropped]).toEqual([100_000, 0]);
  writer.add({ time: 100_000 });
  expect([writer.unsaved.length, writer.dropped, writer.unsaved[0]]).toEqual([
    90_001,
    10_000,
    { time: 10_000 },
  ]);
});

test('the moves that were dropped are among those that are said to be lost', () => {
  const journal = new Journal({ path: undefined, saves: true, resumes: true }, MODELS);
  for (let move = 0; move <= 100_000; move++) journal.queue('rpsls', {});
  expect(journal.lossText).toMatch(/^100,001 moves /);
});
