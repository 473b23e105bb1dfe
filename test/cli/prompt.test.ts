import { describe, expect, test } from 'vitest';
import { refuse } from '#core/model.ts';
import { fail, ok } from '#lib/result.ts';
import { CATALOG } from '#registry.ts';
import { parlor } from '#test/support/line-mode.ts';

let pressCtrlC = () => {};

function* workUntilCtrlC() {
  pressCtrlC();
  yield 0;
}

// A counter that stands for any tool, so that these tests depend on no tool's wording.
function counter(id) {
  const person = {
    words: [
      { syntax: 'add N', meaning: 'add to the count' },
      { syntax: 'add up', meaning: 'give the count', answer: ({ state }) => `It is ${state}.` },
      { syntax: 'shout TEXT', meaning: 'say it back', answer: (_, rest) => `${rest}!` },
      { syntax: 'step', meaning: 'add one', isSynonym: true, action: 1 },
      { syntax: 'clear', meaning: 'start again', when: (count) => count < 5, answer: () => 'Cleared.' },
      {
        syntax: 'name',
        meaning: 'ask "Who?"',
        answer: async ({ ask }) => `${await ask('First?')} ${await ask('Last?')}`,
      },
      { syntax: `feed ${id}`, meaning: 'feed them', answer: () => 'Fed.' },
      { syntax: 'slow', meaning: 'wait', answer: ({ runTask }) => runTask('Waiting', workUntilCtrlC()) },
    ],
    greet: (count) => `${id} at ${count}.`,
    read: (line) => (/^add -?\d+$/.test(line) ? ok(Number(line.slice(4))) : fail('Cannot read that.')),
    reply: (count) => `Now ${count}.`,
    async afterReply(prompt) {
      if (prompt.state === 10) prompt.say((await prompt.confirm('Again?')) ? 'Yes.' : 'No.');
    },
  };
  return {
    id,
    model: {
      id,
      start: () => 0,
      reduce: (count, more) => (more < 0 ? refuse(count, 'Only up.') : { state: count + more }),
    },
    command: {
      summary: `count ${id}`,
      flags: [],
      load: async () => ({ run: () => ({ opening: [1], person }) }),
    },
  };
}

const catalog = {
  tools: [counter('sheep'), counter('goats')],
  standalone: [{ id: 'shear', command: { flags: [] } }],
};
const visit = (input, command = 'sheep --plain', host = {}) =>
  parlor(`${command} --no-save`, input, { catalog, terminals: [0, 1], host });
const said = async (input) => (await visit(input)).stdout.replace(/^sheep at 1\.\nsheep> /, '');

test('with no command it offers the tools, and each keeps its state as the person moves', async () => {
  expect((await visit('shep\nwolves\nsheep\nadd 2\nGoats\nsheep\n', '--plain')).stdout).toBe(
    [
      'Parlor. Type the name of a tool, help or quit.',
      '  sheep: count sheep.',
      '  goats: count goats.',
      'parlor> "shep" is not a word here. Did you mean sheep?',
      'parlor> "wolves" is not a tool. Type sheep or goats. Type help to list the words.',
      'parlor> sheep at 1.',
      'sheep> Now 3.',
      'sheep> goats at 1.',
      'goats> sheep at 3.',
      'sheep> \n',
    ].join('\n'),
  );
});

test('help lists the words of the present mode', async () => {
  expect(await said('help\n')).toMatch(
    /^ {2}add N: add to the count\.\n.*clear: .*name: ask "Who\?"\n.*goats: go to that tool.*quit: /s,
  );
  expect(await said('add 4\nhelp\n')).not.toMatch(/clear|step/);
});

test.each([
  [' ADD  up ', 'It is 1.'],
  ['Shout Hello there', 'Hello there!'],
  ['clear all', 'Cannot read that. Type help to list the words.'],
  ['shear --all', 'shear is a command for your shell. Type quit to go back there.'],
  ['parlor goats', 'parlor is a command for your shell. Type quit to go back there.'],
  ['feed goats', '"feed goats" works in another tool. Type goats first.'],
  ['Step', 'Now 2.'],
  ['12', 'Cannot read that.'],
  ['add x', 'Cannot read that.'],
  ['add -1', 'Only up.'],
  ['claer', '"claer" is not a word here. Did you mean clear?'],
  ['shuot hi', '"shuot hi" is not a word here. Did you mean shout?'],
  ['exot', '"exot" is not a word here. Did you mean exit?'],
  ['x'.repeat(1025), 'That line is too long: the limit is 1,024 characters.'],
])('%j gets %j', async (line, answer) => {
  expect(await said(`${line}\n`)).toBe(`${answer}\nsheep> \n`);
});

test.each(['quit', 'EXIT', 'q'])('%s ends it with status 0, even after a typo', async (word) => {
  expect(await visit(`oops\n${word}\nadd 1\n`)).toMatchObject({
    outcome: 0,
    stdout: 'sheep at 1.\nsheep> Cannot read that. Type help to list the words.\nsheep> ',
  });
});

describe('a question', () => {
  test.each([
    ['y\n', 'Yes.\nsheep> \n'],
    [' YES\n', 'Yes.\nsheep> \n'],
    ['n\n', 'No.\nsheep> \n'],
    ['\n', 'No.\nsheep> \n'],
    ['add 1\n', 'No.\nNow 11.\nsheep> \n'],
    ['goats\n', 'No.\ngoats at 1.\ngoats> \n'],
    ['quit\n', 'No.\n'],
    ['', '\nNo.\n'],
  ])('of yes or no takes %j', async (answer, rest) => {
    expect(await said(`add 9\n${answer}`)).toBe(`Now 10.\nAgain? (y or n) ${rest}`);
  });

  test('takes one line for each, whatever its ending', async () => {
    const { stdout } = await visit(['name\r', '\n Ada \r\nKing\r\n']);
    expect(stdout).toContain('First? Last? Ada King\n');
  });

  test('does not take help for its answer', async () => {
    expect(await said('name\nhelp\n')).toMatch(/^First\? undefined undefined\n {2}add N/);
  });

  test('is not followed by another once the person has moved on', async () => {
    expect(await said('name\ngoats\n')).toBe('First? undefined undefined\ngoats at 1.\ngoats> \n');
  });
});

test('Ctrl+C during slow work brings the prompt back', async () => {
  const onInterrupt = (handler) => {
    pressCtrlC = handler;
    return () => {};
  };
  expect(await visit('slow\nadd 1\n', 'sheep --plain', { onInterrupt })).toMatchObject({
    outcome: 0,
    stdout: expect.stringContaining('Stopped.\nsheep> Now 2.'),
  });
});

test.each(CATALOG.tools.map(({ id }) => id))(
  '%s can be reached at the prompt, and has words of its own',
  async (id) => {
    const { stdout, stderr } = await parlor('--plain --seed 1', `${id}\nhelp\n`, { terminals: [0, 1] });
    expect(stderr).toBe('');
    expect(stdout).toMatch(/ {2}.+: .+\n {2}.+: go to that tool/m);
    expect(stdout).not.toMatch(/[\da-f]{8}|[─-▟]/);
  },
);

test('a blank line gets only the prompt, and help outside a tool lists the tools', async () => {
  expect((await visit(' \nhelp\n', '--plain')).stdout).toMatch(
    /parlor> parlor> {3}sheep: count sheep\.\n {2}goats: .*\n {2}help: .*\n {2}quit: /,
  );
});
