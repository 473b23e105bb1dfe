import { appendFileSync, copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openApp, TABS } from '../support/driver.ts';
import { fixturePath, journalIn, scratchFolder } from '../support/folders.ts';
import { ctrl, KEYS } from '../support/keys.ts';
import { parlor } from '../support/line-mode.ts';

test('every tab comes back as it was, without a goodbye', () => {
  const home = scratchFolder();
  const first = openApp(undefined, { home }).press(`rpk\tddddxp13\t1\r2\r\t0${KEYS.down}x`);
  const second = openApp(undefined, { home });
  const kept = (app) => {
    const [match, cards, guess, invest] = TABS.map((tab) => app.store.stateOf(tab));
    return [
      app.store.shell.active.title,
      match.score,
      match.recent,
      match.sealed,
      { ...cards.table, random: 0 },
      cards.deal,
      guess.game,
      invest.form,
    ];
  };
  expect(kept(second)).toEqual(kept(first));
  expect(second.state.form).toMatchObject({ amount: '100000', years: '4x' });
});

test('a game in any range outlasts --max, and the range key comes round to it', async () => {
  const home = scratchFolder();
  await parlor('guess --save --seed 1 --max 500', '1\n', { home });
  await parlor('guess --save --max 100', 'give up\n', { home });
  expect(openApp('guess', { home }).press(ctrl('r')).state.game).toMatchObject({ max: 500, guesses: [1] });
});

test('figures that a reset put away come back on a later visit', () => {
  const home = scratchFolder();
  openApp('invest', { home }).press('0', ctrl('r'));
  expect(openApp('invest', { home }).press(ctrl('r')).state.form.amount).toBe('100000');
});

test('after a reset, the Learner quotes nothing that it was told to forget', () => {
  const app = openApp('rpsls', { home: scratchFolder() }).press(`o${'r'.repeat(15)}`);
  const { nonce } = app.state.sealed;
  expect(app.press(KEYS.shiftTab, 'r', 'y', '\t', 'r').words).toContain('sealed this pick earlier');
  expect(app.state.reveal.opened.nonce).toBe(nonce);
});

test('the frozen journal of format 1 resumes on screen', () => {
  const home = scratchFolder();
  copyFileSync(fixturePath('journal-v1.jsonl'), journalIn(home));
  const app = openApp(undefined, { home });
  expect(app.screen).toContain('[Invest]');
  expect(app.words).toContain('Future value 584,726.30');
  expect(app.press(KEYS.shiftTab, KEYS.shiftTab).words).toContain('Practice');
});

test('Stats counts this copy and others, and resets only when told yes', async () => {
  const home = scratchFolder();
  const app = openApp('rpsls', { home }).press('rrr');
  await parlor('rpsls --save', 'p\np\n', { home });
  expect(app.press(KEYS.shiftTab).words).toContain('Rounds 5');
  expect(app.press('r').words).toContain('Reset all statistics');
  expect(app.press('\r', 'n', 'y').words).toContain('Rounds 5');
  expect(app.press('ry').words).toContain('Play a round');
  expect(app.press('\t').state.memory.five).toBe('');
});

test('the Learner is reminded of a long history after the first frame', async () => {
  const home = scratchFolder();
  await parlor('rpsls --save --seed 1', 'l\n'.repeat(1000), { home });
  expect(openApp('rpsls', { home }).press('ol').words).toContain('expected Lizard');
});

test('a damaged line is announced once', () => {
  const home = scratchFolder();
  appendFileSync(journalIn(home), 'rubbish\n');
  expect(openApp('rpsls', { home }).words).toContain('Skipped 1 damaged line');
  expect(openApp('rpsls', { home }).words).not.toContain('Skipped');
});

test.each(['80x24', '40x12'])('at %s, a folder that cannot be made stops saving but not play', (size) => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  const app = openApp('guess', { home: join(file, 'home'), size }).press(ctrl('g'), '\t\t\t', 'r');
  expect(app.words).toContain('Not saving: a file blocks the path');
  expect(app.screen.split('\n').at(-1)).toContain('?');
  expect(app.press(KEYS.shiftTab).words).toContain('Rounds 1');
});
