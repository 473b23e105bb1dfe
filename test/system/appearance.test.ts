import { expect, test } from 'vitest';
import { appearanceOf, toAscii } from '#system/appearance.ts';

test.each([
  [{}, false],
  [{ LANG: 'de_DE.utf8' }, false],
  [{ LANG: 'en_IN' }, false],
  [{ LANG: 'sr_RS@latin' }, false],
  [{ LANG: 'C.UTF-8' }, false],
  [{ LANG: 'de_DE.UTF-8@euro' }, false],
  [{ LANG: 'de_DE@euro' }, true],
  [{ LANG: 'ja_JP.eucJP' }, true],
  [{ LANG: 'en_IN', LC_CTYPE: 'en_US.ISO8859-1' }, true],
  [{ LANG: 'C' }, true],
  [{ LANG: 'en_US.UTF-8', LC_ALL: 'POSIX' }, true],
  [{ LANG: 'C', LC_CTYPE: 'UTF-8', LC_ALL: '' }, false],
])('ASCII in %j: %s', (env, isAscii) => expect(appearanceOf(env, false).isAscii).toBe(isAscii));

test.each([
  [{}, 256],
  [{ TERM: 'xterm' }, 256],
  [{ TERM: 'screen-256color' }, 256],
  [{ TERM: 'screen.xterm-256color' }, 256],
  [{ TERM: 'screen' }, 16],
  [{ TERM: 'linux' }, 16],
  [{ TERM: 'xterm-16color' }, 16],
  [{ TERM: 'vt100' }, 0],
  [{ TERM: 'xterm-mono' }, 0],
  [{ NO_COLOR: '1', FORCE_COLOR: '3' }, 0],
  [{ NO_COLOR: '' }, 256],
  [{ FORCE_COLOR: '0' }, 0],
  [{ FORCE_COLOR: 'false' }, 0],
  [{ FORCE_COLOR: '1' }, 16],
  [{ FORCE_COLOR: '3', TERM: 'linux' }, 256],
  [{ FORCE_COLOR: '2', TERM: 'linux' }, 256],
  [{ FORCE_COLOR: 'true', TERM: 'vt100' }, 256],
  [{ CLICOLOR: '0' }, 0],
  [{ CLICOLOR: '1' }, 256],
  [{ CLICOLOR: '0', CLICOLOR_FORCE: '1' }, 256],
  [{ CLICOLOR: '0', CLICOLOR_FORCE: '0' }, 0],
  [{ NODE_DISABLE_COLORS: '1' }, 0],
])('colours in %j: %i', (env, colours) => expect(appearanceOf(env, false).colours).toBe(colours));

test.each([
  ['linux', false],
  ['screen.linux', false],
  ['xterm-256color', true],
])('fine blocks in %s: %s', (TERM, expected) =>
  expect(appearanceOf({ TERM }, false).hasFineBlocks).toBe(expected),
);

test('signs, shapes and all box drawing and blocks have a stand-in', () => {
  expect(toAscii('▲▼●✓✗≈≤≥←→♠é')).toBe('^v*+x~<><>s?');
  const drawing = String.fromCharCode(...Array.from({ length: 160 }, (_, index) => 0x2500 + index));
  expect(toAscii(drawing)).toMatch(/^[^?]{160}$/);
});
