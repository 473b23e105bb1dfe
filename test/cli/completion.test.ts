import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inTerminal } from '#test/support/program.ts';
import { environmentWithParlor, isInstalled } from '#test/support/shell.ts';

// What is typed before Tab, and the line that it becomes.
const LINES = [
  ['gu', 'guess '],
  ['--seed cards gu', '--seed cards guess '],
  ['--no-m', '--no-mouse '],
  ['guess --sw', 'guess --swap '],
  ['guess --js', 'guess --json '],
  ['cards --sw', 'cards --sw'],
  ['rpsls --opponent l', 'rpsls --opponent learner '],
  ['rpsls --opponent=l', 'rpsls --opponent=learner '],
  ['rpsls --opponent learner --cl', 'rpsls --opponent learner --classic '],
  ['guess --max exa', 'guess --max exa'],
  ['simulate --trials 5 rp', 'simulate --trials 5 rpsls '],
  ['simulate guess rp', 'simulate guess rp'],
  ['simulate guess --strategy h', 'simulate guess --strategy halving '],
  ['simulate guess --strategy co', 'simulate guess --strategy counting '],
  ['simulate rpsls --strategy co', 'simulate rpsls --strategy copy '],
  ['simulate cards --strategy h', 'simulate cards --strategy h'],
  ['simulate --strategy w', 'simulate --strategy win-stay '],
  ['invest --timing end --timing s', 'invest --timing end --timing start '],
  ['hand As Kd --js', 'hand As Kd --json '],
  ['help inv', 'help invest '],
  ['completion z', 'completion zsh '],
];

const SHELLS = [
  ['bash', 'bash', ['--norc'], 'eval "$(parlor completion bash)"'],
  ['zsh', 'zsh', ['-f'], 'autoload compinit; compinit -u; eval "$(parlor completion zsh)"'],
  [
    'zsh from fpath',
    'zsh',
    ['-f'],
    'parlor completion zsh > ~/_parlor; fpath+=(~); autoload compinit; compinit -u',
  ],
  ['fish', 'fish', ['--no-config'], 'set fish_autosuggestion_enabled 0; parlor completion fish | source'],
];

describe.each(SHELLS)('%s', (_, shell, flags, setup) => {
  test.runIf(isInstalled(shell))('completes commands, options and their values', async () => {
    const env = environmentWithParlor();
    // Fish would otherwise read every man page in the background, to make completions of its own.
    mkdirSync(join(env.HOME, '.local/share/fish/generated_completions'), { recursive: true });
    writeFileSync(join(env.HOME, 'setup'), `${setup}\necho loaded\n`);
    const terminal = inTerminal(shell, flags, { env, width: 200, height: 100 });
    terminal.write('source ~/setup\r');
    // The prompt after it shows that the line editor has the terminal again.
    await terminal.until(/loaded\n\S/);
    const completed = [];
    for (const [index, [typed]] of LINES.entries()) {
      // The mark shows where Tab left the cursor, and Ctrl+U then clears the line.
      terminal.write(`parlor ${typed}\t@${index}@`);
      const line = new RegExp(`parlor (.*)@${index}@`);
      completed.push(line.exec(await terminal.until((screen) => line.test(screen)))[1]);
      terminal.write('\x15');
    }
    expect(completed).toEqual(LINES.map(([, line]) => line));
  });
});
