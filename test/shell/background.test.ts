import { expect, test, vi } from 'vitest';
import { Session } from '#core/session.ts';
import { openSession } from '#shell/background.ts';

test('a slow start shows each whole percent once, after a quiet moment, and then wipes its line', () => {
  let now = 0;
  const written = [];
  vi.spyOn(Date, 'now').mockImplementation(() => now);
  vi.spyOn(process.stdout, 'write').mockImplementation((text) => written.push(text));
  vi.spyOn(Session, 'open').mockImplementation(function* () {
    for (now of [399, 400, 401, 998]) yield now / 1000;
  });
  openSession();
  vi.restoreAllMocks();
  expect(written).toEqual([
    '\rReading your saved data: 40%',
    '\rReading your saved data: 99%',
    `\r${' '.repeat(29)}\r`,
  ]);
});
