import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openApp } from '#test/support/driver.ts';
import { scratchFolder } from '#test/support/folders.ts';
import { ctrl, KEYS } from '#test/support/keys.ts';
import { parlor } from '#test/support/line-mode.ts';
import { launch } from '#test/support/program.ts';
import { environmentWithParlor, isInstalled, runInShell } from '#test/support/shell.ts';

const UNDO = '\x1f';
const REDO = '\x1b/';
const { down, escape: esc } = KEYS;

/** Saves by flag a plan whose answer is its amount. */
const saveByFlag = (home, name, amount, ...more) =>
  parlor([...`invest --amount ${amount} --years 1 --rate 0 --save-as`.split(' '), name, ...more], '', {
    home,
  });

/** Each saved plan's name, with the amount that it starts from. */
async function savedIn(home) {
  const [{ plans }] = (await parlor('plans --json', '', { home })).json;
  return Object.fromEntries(plans.map(({ name, command }) => [name, /--amount (\d+)/.exec(command)[1]]));
}

async function homeWith(plans) {
  const home = scratchFolder();
  for (const [name, amount] of Object.entries(plans)) await saveByFlag(home, name, amount);
  return home;
}

const amountIn = (app) => app.state.form.stages[0].amount;
const openList = (home) => openApp('invest', { home }).menu('list the saved plans');
const atPrompt = async (flags, lines, home) =>
  (await parlor(`invest --plain ${flags}`, `100\n1\n0\n\n\n${lines}\n`, { home, terminals: [0, 1] })).stdout;

describe('named plans do not depend on the seed', () => {
  test('a seeded tab saves its plan, and nothing else', async () => {
    const home = scratchFolder();
    const app = openApp('invest', { home, seed: '1', saves: false }).press('5', ctrl('s'), 'mine\r');
    expect([app.words.includes('Saved as "mine".'), await savedIn(home)]).toEqual([true, { mine: '5' }]);
    const next = openApp('invest', { home });
    expect([amountIn(next), next.state.planName, next.state.past]).toEqual(['10000', undefined, []]);
  });

  test.each([true, false])('a seeded tab asks before it replaces a plan, with saving %s', async (saves) => {
    const home = await homeWith({ mine: 1 });
    const app = openApp('invest', { home, seed: '1', saves }).press('5', ctrl('s'), 'mine\r');
    expect([app.words.includes('Replace it?'), await savedIn(home)]).toEqual([true, { mine: '1' }]);
  });

  test("a seeded tab is not changed by another window's typing", () => {
    const home = scratchFolder();
    const app = openApp('invest', { home, seed: '1' });
    openApp('invest', { home }).press('7');
    expect(amountIn(app.press(down))).toBe('10000');
  });

  test('a seeded prompt lists and saves plans', async () => {
    const home = await homeWith({ car: 1 });
    expect(await atPrompt('--seed 1', 'plans\nsave mine', home)).toMatch(
      /car: Future value 1\.00.*Saved as/s,
    );
    expect(await savedIn(home)).toEqual({ car: '1', mine: '100' });
  });
});

describe('where nothing is saved, Parlor says so', () => {
  const refusal = 'Nothing was saved: Parlor was started with --no-save.';

  test('on the tab, which keeps the name that was typed', async () => {
    const home = scratchFolder();
    const app = openApp('invest', { home, saves: false, isReadOnly: true }).press(ctrl('s'), 'mine\r');
    expect(app.words).toMatch(new RegExp(`mine .*${refusal}`));
    expect([app.state.plans, await savedIn(home)]).toEqual([[], {}]);
  });

  test('at the prompt and by flag, though saved plans can still be opened', async () => {
    const home = await homeWith({ car: 1 });
    const said = await atPrompt('--no-save', 'save mine\ndelete car\nopen car', home);
    expect([said.split(refusal).length - 1, said.includes('Opened "car".')]).toEqual([2, true]);
    expect(await saveByFlag(home, 'mine', 2, '--no-save')).toMatchObject({
      outcome: 1,
      stderr: `${refusal}\n`,
    });
    expect(await savedIn(home)).toEqual({ car: '1' });
  });

  test('when the data folder cannot be written', () => {
    const file = join(scratchFolder(), 'file');
    writeFileSync(file, '');
    const app = openApp('invest', { home: join(file, 'inner') }).press(ctrl('s'), 'mine\r');
    expect([app.words.includes('Nothing was saved: '), app.state.plans]).toEqual([true, []]);
  });
});

describe('Undo and Redo', () => {
  test('never take back what a flag, or an earlier visit, did to a saved plan', async () => {
    const home = await homeWith({ pension: 1, car: 3 });
    await saveByFlag(home, 'pension', 2, '--replace');
    openList(home).press('x');
    const app = openApp('invest', { home }).press('5', UNDO, UNDO);
    expect(app.words).toContain('There is nothing to undo.');
    expect([amountIn(app), await savedIn(home)]).toEqual(['10000', { pension: '2' }]);
  });

  test('go back and forth through typing and a replacement, in order', async () => {
    const home = await homeWith({ car: 1 });
    const app = openApp('invest', { home }).press('5', ctrl('s'), 'car\r', 'y');
    const seen = [];
    for (const key of [UNDO, UNDO, REDO, REDO, REDO])
      seen.push([amountIn(app.press(key)), (await savedIn(home)).car]);
    expect(seen.map((pair) => pair.join(' '))).toEqual(['5 1', '10000 1', '5 1', '5 5', '5 5']);
    expect(app.words).toContain('There is nothing to redo.');
    expect(amountIn(openApp('invest', { home }).press(UNDO))).toBe('10000');
  });

  test('a new step leaves nothing to redo', () => {
    const app = openApp('invest').press('5', UNDO, '6', REDO);
    expect([amountIn(app), app.words.includes('There is nothing to redo.')]).toEqual(['6', true]);
  });

  test('a removal is taken back after another process has saved some other plan', async () => {
    const home = await homeWith({ car: 1 });
    const app = openList(home).press('x', esc);
    await saveByFlag(home, 'boat', 2);
    app.press(UNDO);
    expect(await savedIn(home)).toEqual({ boat: '2', car: '1' });
  });

  test.each([
    ['Undo', ['x'], UNDO],
    ['Redo', ['x', UNDO], REDO],
  ])('%s leaves a plan that another process has saved since', async (_, keys, key) => {
    const home = await homeWith({ car: 1 });
    const app = openList(home).press(...keys);
    await saveByFlag(home, 'car', 2, '--replace');
    expect(app.press(key).words).toContain('"car" was changed in another window, so it is left as it is.');
    expect(await savedIn(home)).toEqual({ car: '2' });
  });

  test('work at the prompt too', async () => {
    const said = await atPrompt('--seed 1', 'amount 7\nundo\nredo', scratchFolder());
    expect(said).toMatch(/Undone\.\nFuture value 100\.00.*Redone\.\nFuture value 7\.00/s);
  });
});

describe('a key acts on what is shown', () => {
  test('the selected plan is removed, though another has been saved above it', async () => {
    const home = await homeWith({ car: 1 });
    const app = openList(home);
    await saveByFlag(home, 'boat', 2);
    app.press('x');
    expect(await savedIn(home)).toEqual({ boat: '2' });
  });

  test('no other plan is removed in place of one that has gone', async () => {
    const home = await homeWith({ boat: 1, car: 2 });
    const app = openList(home);
    await parlor('plans --remove boat', '', { home });
    expect(app.press('x').words).toContain('"boat" is no longer saved.');
    expect(await savedIn(home)).toEqual({ car: '2' });
    expect(app.press(down, '\r').state.planName).toBe('car');
  });

  test("the Save dialog saves its own plan, and not another window's typing", async () => {
    const home = scratchFolder();
    const app = openApp('invest', { home }).press('5', ctrl('s'));
    openApp('invest', { home }).press('7');
    app.press('mine', '\r');
    expect(await savedIn(home)).toEqual({ mine: '5' });
  });

  test('Save offers the name, and shows the answer, of the plan that another window has opened', async () => {
    const home = await homeWith({ car: 1, pension: 2 });
    const app = openList(home).press(down, '\r');
    openList(home).press(KEYS.up, '\r');
    expect(app.press(ctrl('s')).words).toMatch(/Future value 1\.00\. > Name \[ car/);
  });

  test('a key that was meant for the plan before it changed is dropped, and the next is not', () => {
    const home = scratchFolder();
    const app = openApp('invest', { home }).press('5');
    openApp('invest', { home }).press('7');
    expect(app.press(ctrl('r')).words).toContain('The plan was changed in another window.');
    expect([amountIn(app), amountIn(app.press(ctrl('r')))]).toEqual(['7', '10000']);
  });
});

describe('of six that save under one name at once', () => {
  const race = (home, amountOf, ...more) =>
    Promise.all([1, 2, 3, 4, 5, 6].map((racer) => saveByFlag(home, 'same', amountOf(racer), ...more)));

  test.each([
    ['different plans', (racer) => racer],
    ['the same plan', () => 9],
  ])('with %s, one wins and the rest are told that the name is taken', async (_, amountOf) => {
    const home = scratchFolder();
    const runs = await race(home, amountOf);
    const winner = runs.findIndex(({ outcome }) => outcome === 0) + 1;
    const losers = runs.filter(({ outcome, stderr }) => outcome === 2 && stderr.includes('already named'));
    expect([losers.length, await savedIn(home)]).toEqual([5, { same: `${amountOf(winner)}` }]);
  });

  test('with --replace, all succeed', async () => {
    const runs = await race(scratchFolder(), (racer) => racer, '--replace');
    expect(runs.map(({ outcome }) => outcome)).toEqual([0, 0, 0, 0, 0, 0]);
  });
});

test.each(['40x12', '80x24'])('names that differ only at the end look different at %s', async (size) => {
  const stem = 'Retire early, with a bigger pension pot';
  const home = await homeWith({ [`${stem}A`]: 1, [`${stem}B`]: 1, [`${'年金'.repeat(19)}C`]: 1 });
  const { screen } = openApp('invest', { home, size }).menu('list the saved plans');
  expect(screen).toMatch(/Retire.*potA.*\n.*Retire.*potB.*\n.*年金.*金C/);
});

test('the list gives the quick answers while a slow one is still being worked out', async () => {
  const home = await homeWith({ quick: 7 });
  const slow =
    '--years 5 --rate 5 --target 1000 --solve deposit --volatility 10 --confidence 90 --save-as long';
  await parlor(`invest ${slow}`, '', { home });
  const app = openApp('invest', { home, holdsWork: true }).work().menu('list the saved plans');
  expect(app.work(4).work(3, 1000).words).toContain('long quick Future value 7.00');
  expect(app.work().words).toMatch(/long .*90% sure.* quick/);
});

test('a name with a joiner is the same on the tab and by flag', async () => {
  const name = 'پس\u200cانداز';
  const home = scratchFolder();
  openApp('invest', { home }).press('5', ctrl('s'), `${name}\r`);
  expect(await parlor(['invest', '--plan', name], '', { home })).toMatchObject({ outcome: 0 });
});

/** What a drag over a command copies. As in xterm.js, a row that wrapped is joined to the one before it. */
function copiedCommand({ xterm }) {
  let text = '';
  for (let row = 0; row < xterm.buffer.active.length; row++) {
    const line = xterm.buffer.active.getLine(row);
    text += (line.isWrapped ? '' : '\n') + line.translateToString(true);
  }
  return /^parlor invest.*/m.exec(text)[0];
}

test.each([40, 80])('the plan as a command runs when it is copied from %i columns', async (width) => {
  const home = scratchFolder();
  const flags = '--age 41 --amount 120k --rate 6 --inflation 2.5 --deposit 1200 --until 65 --then --until 90';
  const flows = ['--income', "Mum's pension: 1000 a month from 67", '--expense', 'Roof $(x): 30k at 52'];
  const plan = ['invest', ...flags.split(' '), '--deposit=-3000', ...flows, '--json'];
  const [{ futureValue }] = (await parlor([...plan, '--save-as', 'early'], '', { home })).json;
  openList(home).press('\r');

  const terminal = await launch('invest', { home, width });
  terminal.write(':as a command\r');
  await terminal.until('Press Enter to go back.');
  expect(terminal.xterm.modes.mouseTrackingMode).toBe('none');
  const command = copiedCommand(terminal);
  for (const shell of ['sh', 'bash', 'zsh', 'fish', 'pwsh'].filter(isInstalled)) {
    const { stdout } = runInShell(`${command} --json`, shell, environmentWithParlor());
    expect(JSON.parse(stdout), shell).toMatchObject({ futureValue });
  }
  terminal.write('\r');
  await terminal.until('Exit');
});
