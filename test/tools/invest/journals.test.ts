import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openApp } from '#test/support/driver.ts';
import { fixturePath, journalIn, scratchFolder } from '#test/support/folders.ts';
import { ctrl } from '#test/support/keys.ts';
import { parlor } from '#test/support/line-mode.ts';
import { investWith } from './plans.ts';
import { answerIn } from './tab/keys.ts';

function homeWith(journal) {
  const home = scratchFolder();
  copyFileSync(fixturePath(journal), journalIn(home));
  return home;
}

test('plans that 2.0 saved have the answers that it gave, and so have their commands', async () => {
  const { plans } = (await parlor('plans --json', '', { home: homeWith('journal-2.0-plans.jsonl') })).json[0];
  const released = { apy: '11955.56', cut: '1116683.09', flat: '377741.79', future: '3239.15' };
  expect(Object.fromEntries(plans.map(({ name, futureValue }) => [name, futureValue]))).toEqual(released);
  for (const { name, command } of plans) {
    const { json } = await investWith(`${command.replace('parlor invest ', '')} --json`);
    expect(json[0].futureValue).toBe(released[name]);
  }
});

test('flat spending that 2.0 saved stays flat on the tab, also once it is edited', () => {
  const app = openApp('invest', { home: homeWith('journal-2.0-plans.jsonl') });
  expect(answerIn(app.menu('saved plans').click('flat').press('\r', '500000'))).toContain('leaves 377,742');
});

test('the frozen journal of 3.0 opens whole, with its incomes, expenses, history and confidence', async () => {
  const home = homeWith('journal-3.0.jsonl');
  expect((await parlor('plans', '', { home })).stdout).toBe(
    'early: You can retire at 62 years 3 months.\nsure: You can retire at 65 years 9 months, and be 75% sure.\n',
  );
  const app = openApp('invest', { home });
  expect(app.words).toMatch(/Plan B: early.*Future money/);
  expect(answerIn(app)).toContain('B: You can retire at 61 years 8 months, which worked in 90 of 99');
  expect(app.press(ctrl('_'), ctrl('_')).state.form).toMatchObject({
    history: '',
    confidence: '',
    flows: [{}, {}],
  });
});
