import { mkdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rpsls } from '../../source/models/rpsls/model.ts';
import { Journal } from '../../source/system/journal/journal.ts';
import { encode } from '../../source/system/journal/records.ts';
import { journalIn, scratchFolder } from '../support/folders.ts';
import { started } from '../support/models.ts';

const round = {
  tool: 'rpsls',
  record: rpsls.reduce(started(rpsls), { type: 'play', gesture: 'rock' }).record,
};

test('resuming finds a record far back, wherever the reads split, without folding the journal', () => {
  const path = journalIn(scratchFolder());
  const shell = encode({ tool: 'shell', record: { tab: 'guess' } });
  for (let distance = 256 * 1024 - shell.length - 2; distance <= 256 * 1024 + 2; distance++) {
    writeFileSync(
      path,
      `${encode(round)}${shell}${'\n'.repeat(distance - 30)}${'{"v":1,"tool":"shell","tab":7}'}`,
    );
    const journal = new Journal({ path, resumes: true, saves: false }, [rpsls]);
    expect(journal.resume()).toEqual({ rpsls: round.record, shell: { tab: 'guess' } });
    expect(journal.progress()).toBe(0);
  }
});

test('a long journal is read in slices, and unsaved rounds count on top of it', () => {
  const path = journalIn(scratchFolder());
  writeFileSync(path, encode(round).repeat(2000));
  const journal = new Journal({ path, resumes: false, saves: false }, [rpsls]);
  journal.record([round]);
  expect(journal.advance()).toBe(false);
  journal.catchUp();
  journal.history.cache();
  expect(journal.history.tallies.rpsls.gestures.rock).toBe(2001);

  const later = new Journal({ path, resumes: false, saves: false }, [rpsls]);
  later.catchUp();
  expect(later.history.tallies.rpsls.gestures.rock).toBe(2000);
});

function roundsIn(journal) {
  journal.catchUp();
  journal.history.cache();
  return journal.history.tallies.rpsls.gestures.rock;
}

test('results that could not be saved are saved, once, when saving works again', () => {
  const options = { path: journalIn(scratchFolder()), resumes: true, saves: true };
  const journal = new Journal(options, [rpsls]);
  renameSync(options.path, `${options.path}.away`);
  mkdirSync(options.path);
  journal.record([round, round]);
  expect([journal.warning, roundsIn(journal)]).toEqual([expect.stringContaining('Not saving'), 2]);
  rmdirSync(options.path);
  journal.record([round]);
  expect([journal.warning, roundsIn(journal), roundsIn(new Journal(options, [rpsls]))]).toEqual([
    undefined,
    3,
    3,
  ]);
});

test('a journal that is deleted during a run takes its tallies with it', () => {
  const options = { path: journalIn(scratchFolder()), resumes: true, saves: true };
  const journal = new Journal(options, [rpsls]);
  journal.record([round, round, round]);
  expect(roundsIn(journal)).toBe(3);
  rmSync(options.path);
  journal.record([round]);
  expect([roundsIn(journal), roundsIn(new Journal(options, [rpsls]))]).toEqual([1, 1]);
});
