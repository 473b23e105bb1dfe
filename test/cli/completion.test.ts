import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parlor } from '#test/support/line-mode.ts';
import { inTerminal } from '#test/support/program.ts';
import { environmentWithParlor, isInstalled } from '#test/support/shell.ts';

test.each([
  ['parlor gu', 'guess'],
  ['parlor --seed cards gu', 'guess'],
  ['PARLOR_HOME=/my/parlor time parlor gu', 'guess'],
  ['parlor --no-m', '--no-mouse'],
  ['parlor --oppo', '--opponent'],
  ['parlor --opponent ', 'random learner mystery'],
  ['parlor --opponent learner rp', 'rpsls'],
  ['parlor guess --sw', '--swap'],
  ['parlor guess --js', '--json'],
  ['parlor cards --sw', ''],
  ['parlor rpsls --opponent=l', '--opponent=learner'],
  ['parlor rpsls --opponent "l', 'learner'],
  ['parlor rpsls --seed 12:30 --cl', '--classic'],
  ['parlor --seed "a guess" rp', 'rpsls'],
  ['parlor --seed a\\ guess rp', 'rpsls'],
  ['parlor guess --max ', ''],
  ['parlor stats --csv g', 'guess'],
  ['parlor invest --csv --ye', '--years'],
  ['parlor simulate --csv gu', 'guess'],
  ['parlor simulate > guess 2>&1 rp', 'rpsls'],
  ['parlor simulate --trials=5 rp', 'rpsls'],
  ['parlor simulate guess rp', ''],
  ['parlor simulate guess --strategy co', 'counting'],
  ['parlor simulate rpsls --strategy co', 'copy'],
  ['parlor simulate cards --strategy ', ''],
  ['parlor simulate --strategy w', 'win-stay'],
  ['parlor hand As Kd --js', '--json'],
  ['parlor hand --game deuces', expect.stringMatching(/^deuces/)],
  ['parlor bankroll --game ns', 'nsud'],
  ['parlor plans --rem', '--remove'],
  ['parlor help inv', 'invest'],
  ['parlor hel', 'help'],
])('after %j, Tab offers %j', async (line, offers) => {
  const { stdout } = await parlor(['completion', 'bash', `--line=${line}`]);
  expect(stdout.trim().replaceAll('\n', ' ')).toEqual(offers);
});

// What is typed before Tab, and the line that it becomes.
const LINES = [
  ['--seed 12:30 --opponent l', '--seed 12:30 --opponent learner '],
  ["--seed 'a b' simulate --csv gu", "--seed 'a b' simulate --csv guess "],
  ['rpsls --opponent=l', 'rpsls --opponent=learner '],
  ['simulate cards --strategy ', 'simulate cards --strategy '],
  ['stats --csv guess > ~/setu', 'stats --csv guess > ~/setup '],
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
  ['fish', 'fish', [], 'set fish_autosuggestion_enabled 0; parlor completion fish | source'],
];

describe.each(SHELLS)('%s', (name, shell, flags, setup) => {
  test.runIf(isInstalled(shell))('completes commands, options and their values', async () => {
    const env = environmentWithParlor();
    // Fish would otherwise read every man page in the background, to make completions of its own.
    mkdirSync(join(env.HOME, '.local/share/fish/generated_completions'), { recursive: true });
    writeFileSync(join(env.HOME, 'setup'), `${setup}\necho loaded\n`);
    const terminal = inTerminal(shell, flags, { env, width: 200, height: 100 });
    terminal.write('source ~/setup\r');
    // The prompt after it shows that the line editor has the terminal again.
    await terminal.until(/loaded\n\S/);
    const lines = name.includes('fpath') ? LINES.slice(0, 1) : LINES;
    const completed = [];
    for (const [index, [typed]] of lines.entries()) {
      // The mark shows where Tab left the cursor, and Ctrl+U then clears the line.
      terminal.write(`parlor ${typed}\t@${index}@`);
      const line = new RegExp(`parlor (.*)@${index}@`);
      completed.push(line.exec(await terminal.until((screen) => line.test(screen)))[1]);
      terminal.write('\x15');
    }
    expect(completed).toEqual(lines.map(([, line]) => line));
  });
});

const NAME = "mum's $(touch x): a=b!";

describe.each(SHELLS.filter(([name, shell]) => name === shell))('%s', (_, shell, flags, setup) => {
  test.runIf(isInstalled(shell))('completes the name of a plan, as text that runs nothing', async () => {
    const env = environmentWithParlor();
    mkdirSync(join(env.HOME, '.local/share/fish/generated_completions'), { recursive: true });
    writeFileSync(join(env.HOME, 'setup'), `${setup}\ncd\necho loaded\n`);
    await parlor([...'invest --amount 123 --years 1 --rate 0 --save-as'.split(' '), NAME], '', {
      home: env.HOME,
    });
    const terminal = inTerminal(shell, flags, { env, width: 200, height: 100 });
    terminal.write('source ~/setup\r');
    await terminal.until(/loaded\n\S/);
    const answers = [];
    for (const [index, typed] of [
      '--plan m',
      '--plan=m',
      "--plan 'm",
      '--plan "m',
      "--plan mum\\'s",
    ].entries()) {
      terminal.write(`parlor invest ${typed}\t --csv > out${index} 2>&1; echo ran '#'${index}\r`);
      await terminal.until(new RegExp(`ran #${index}\\n\\S`));
      answers.push(readFileSync(join(env.HOME, `out${index}`), 'utf8').includes('123.00'));
    }
    expect([answers, existsSync(join(env.HOME, 'x'))]).toEqual([[true, true, true, true, true], false]);
  });
});

test.each([
  ['zsh', ':'],
  ['fish', '\t'],
])('%s is given the meaning of an option after %j, and a value alone', async (shell, separator) => {
  const offers = async (line) => (await parlor(['completion', shell, `--line=parlor ${line}`])).stdout;
  expect([await offers('--asc'), await offers('--opponent l')]).toEqual([
    `--ascii${separator}draw with ASCII only\n`,
    'learner\n',
  ]);
});
