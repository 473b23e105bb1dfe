import {
  appendFileSync,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from '#core/journal/records.ts';
import { emptyTallies } from '#core/report.ts';
import { finish } from '#lib/task.ts';
import { journalIn, scratchFolder } from '#test/support/folders.ts';
import { act, MODELS, openSession, playRounds, RESET_LINE } from '#test/support/sessions.ts';
import { guessing } from '#tools/guess/model/model.ts';
import { rpsls } from '#tools/rpsls/model/model.ts';

const textOf = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');
const plain = (value) => JSON.parse(JSON.stringify(value));

/** What a journal says, by the plainest reading: every line in order, with no cache and no steps. */
function truthOf(text) {
  const truth = { tallies: emptyTallies(MODELS), skipped: { damaged: 0, newer: 0 }, latest: {} };
  for (const line of text.split('\n').filter((each) => each.trim() !== '')) {
    const entry = decode(line, MODELS);
    if (typeof entry === 'string') truth.skipped[entry] += 1;
    else if (entry.tool === 'stats') truth.tallies = emptyTallies(MODELS, truth.tallies);
    else {
      const model = MODELS.find(({ id }) => id === entry.tool);
      model?.statistics?.count(truth.tallies[entry.tool], entry.record, entry.time);
      truth.latest[entry.tool] = entry.record;
    }
  }
  return plain(truth);
}

function replaceNth(text, pattern, replacement, pick) {
  const matches = [...text.matchAll(pattern)];
  const match = matches[pick % matches.length];
  return match ? text.slice(0, match.index) + replacement + text.slice(match.index + match[0].length) : text;
}

/** A data folder, the copies that are open on it, and everything that can happen to them. */
function openWorld() {
  const home = scratchFolder();
  const journal = journalIn(home);
  const cache = join(home, 'summary.cache');
  const copies = new Map();
  const kept = { journal: '', cache: '' };
  let seconds = 0;

  function open(slot) {
    const session = openSession(home, { clock: () => 0 });
    const resumed = Object.entries(session.journal.summary.tools).map(([id, { saved }]) => [id, saved]);
    expect(plain(Object.fromEntries(resumed))).toEqual(truthOf(textOf(journal)).latest);
    copies.set(slot, session);
    return session;
  }
  const copy = (pick) => copies.get(pick % 3) ?? open(pick % 3);

  // The steps come quicker than a file system's clock ticks, so each edit is given a time of its own.
  function write(text, path = journal) {
    writeFileSync(path, text);
    seconds += 1;
    utimesSync(path, seconds, seconds);
  }
  const edit = (pattern, replacement) => (pick) =>
    write(replaceNth(textOf(journal), pattern, replacement, pick));

  function look(pick) {
    const { journal: seen } = copy(pick);
    finish(seen.catchUp());
    const { tallies, skipped } = truthOf(textOf(journal));
    expect(plain([seen.tallies, seen.report().skipped])).toEqual([tallies, skipped]);
  }

  return {
    look,
    play: (pick) => playRounds(copy(pick), 1 + (pick % 4)),
    playLong: (pick) => playRounds(copy(pick), 350),
    giveUp: (pick) => act(copy(pick), guessing, { type: 'give-up' }, { type: 'new' }),
    newMatch: (pick) => act(copy(pick), rpsls, { type: 'new' }),
    changeTab: (pick) => {
      copy(pick).rememberTab(pick % 2 ? 'rpsls' : 'guess');
      copy(pick).save();
    },
    reset: (pick) => copy(pick).resetStatistics(),
    readOneStep: (pick) => copy(pick).journal.catchUp().next(),
    readAppends: (pick) => finish(copy(pick).journal.catchUp(true)),
    quit: (pick) => {
      copy(pick).close();
      copies.delete(pick % 3);
    },
    kill: (pick) => copies.delete(pick % 3),
    appendReset: () => appendFileSync(journal, RESET_LINE),
    appendRubbish: (pick) => appendFileSync(journal, ['rubbish\n', 'torn', '\n{"v":9}\n'][pick % 3]),
    dropLastNewline: () => write(textOf(journal).trimEnd()),
    changeGesture: edit(/"played":\["rock"/g, '"played":["paper"'),
    changeSameLength: edit(/"scissors"\]/g, '"spock"   ]'),
    damage: edit(/"tool"/g, '"tooL"'),
    respace: () => write(textOf(journal).replaceAll('"tool":"', '"tool": "')),
    escape: edit(/"rpsls"/g, '"\\u0072psls"'),
    removeReset: edit(/\{[^\n]*"reset":true\}/g, ''),
    truncate: (pick) => write(textOf(journal).slice(0, -1 - pick)),
    backUp: () => Object.assign(kept, { journal: textOf(journal), cache: textOf(cache) }),
    restoreInPlace: () => write(kept.journal),
    restoreByRename: () => {
      write(kept.journal, `${journal}.new`);
      renameSync(`${journal}.new`, journal);
    },
    restoreCache: () => writeFileSync(cache, kept.cache),
    deleteJournal: () => rmSync(journal, { force: true }),
    deleteCache: () => rmSync(cache, { force: true }),
  };
}

test('every copy, open or newly started, agrees with the journal whatever has happened to it', () => {
  const names = [...Object.keys(openWorld()), ...Array(4).fill(['play', 'look', 'quit']).flat()];
  const steps = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(500)), { minLength: 10, maxLength: 40 });
  fc.assert(
    fc.property(steps, (chosen) => {
      const world = openWorld();
      for (const [name, pick] of chosen) world[name](pick);
      for (const step of ['look', 'quit', 'look']) for (const slot of [0, 1, 2]) world[step](slot);
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 30) },
  );
}, 600_000);
