import { expect, test } from 'vitest';
import { layoutProblem, shortcutOf } from '#lib/input.ts';

test.each([
  ['Latin', 'Qd2', 'qd2'],
  ['full-width', 'ｄｑ２Ｒ？：\u3000', 'dq2r?: '],
  ['Russian', 'йвКь', 'qdrm'],
  ['Greek', 'δΡσςμ', 'drswm'],
  ['Hebrew', 'גרדקצ', 'drsem'],
  ['Korean', 'ㅂㅇㄱㄴㅡㅃ', 'qdrsmq'],
  ['Arabic digit', '٢', '2'],
])('%s keys stand for the shortcuts in their places', (_, keys, shortcuts) =>
  expect([...keys].map(shortcutOf).join('')).toBe(shortcuts),
);

test('only a letter that cannot be placed blames the layout', () => {
  for (const key of 'ضあก한ж') expect(layoutProblem(key)).toMatch(/layout/);
  for (const key of [...'zé€5δㅂｄ', 'enter', 'ctrl+x']) expect(layoutProblem(key)).toBeUndefined();
});
