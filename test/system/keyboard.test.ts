import { expect, onTestFinished, test, vi } from 'vitest';
import { createKeyboard } from '#system/terminal/keyboard.ts';

test('on Windows, 0x08 is Backspace whatever an stty on the path would say', () => {
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  vi.spyOn(process, 'getBuiltinModule').mockReturnValue({ spawnSync: () => ({ stdout: 'erase = ^?;' }) });
  const keys = [];
  createKeyboard((inputs) => keys.push(...inputs))(Buffer.of(8));
  expect(keys).toEqual([{ type: 'key', name: 'backspace' }]);
});
