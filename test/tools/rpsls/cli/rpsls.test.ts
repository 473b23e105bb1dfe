import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { sum } from '#lib/list.ts';
import { scratchFolder } from '#test/support/folders.ts';
import { parlor } from '#test/support/line-mode.ts';
import { isInstalled } from '#test/support/shell.ts';
import { bindings } from '#tools/rpsls/tab/bindings.ts';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

describe('through a pipe', () => {
  test('the round that ends a match names its winner, and the next gesture starts a rematch', async () => {
    const { json } = await parlor('rpsls --json --seed 1 --first-to 2', 'r\n'.repeat(12));
    const end = json.findIndex(({ score }) => Math.max(score.player, score.computer) === 2);
    expect(json.slice(0, end).filter((round) => 'matchWinner' in round)).toEqual([]);
    expect([json[end].matchWinner, json[end + 1].round]).toEqual([json[end].winner, 1]);
    const lines = (await parlor('rpsls --seed 1 --first-to 2', 'r\n'.repeat(12))).stdout.split('\n');
    expect(lines.findIndex((line) => /wins? the match\./.test(line))).toBe(end);
  });

  test('against the Learner each round has a forecast, and against Random none has', async () => {
    const { json } = await parlor('rpsls --json --seed 1 --opponent learner --classic', 'p\n'.repeat(30));
    for (const { forecast } of json) {
      expect(Object.keys(forecast)).toEqual(['rock', 'paper', 'scissors']);
      expect(sum(Object.values(forecast))).toBeCloseTo(1, 9);
    }
    expect([json[0].hasRead, json[29].hasRead, json[29].forecast.paper > 0.8]).toEqual([false, true, true]);
    expect(Object.keys((await parlor('rpsls --json', 'r\n')).json[0]).join()).toBe(
      'round,player,computer,winner,score,nonce,nextCommitment',
    );
  });

  test('the read goes from none through a hunch to a read, and `hasRead` says the last', async () => {
    const { json } = await parlor('rpsls --json --seed 1 --opponent learner', 'k\n'.repeat(5));
    const habit = 'you favour Spock';
    expect([json[0], json[3], json[4]]).toMatchObject([
      { hasRead: false, read: { level: 'none', odds: expect.closeTo(0.9714, 4), habit: null } },
      { hasRead: false, read: { level: 'hunch', habit } },
      { hasRead: true, read: { level: 'read', habit } },
    ]);
    expect(json[4].explanation).toMatch(/^You favour Spock: 5 of 5\. \w/);
  });

  test("the mystery opponent's picks are sealed, and only the round that ends the match tells its habit", async () => {
    const command = 'rpsls --seed 1 --opponent mystery --first-to 5';
    const input = 'p\ns\n'.repeat(10);
    const { json } = await parlor(`${command} --json`, input);
    const end = json.findIndex(({ matchWinner }) => matchWinner);
    const rocks = json.slice(0, end + 1).filter(({ computer }) => computer === 'rock');
    const countered = rocks.filter(({ winner }) => winner === 'player').length;
    expect(json.slice(0, end + 1).flatMap(({ habit }) => habit ?? [])).toEqual([json[end].habit]);
    expect(json[end].habit).toEqual({ name: 'it favours Rock', followed: rocks.length, countered });
    expect(json.slice(1).map(({ computer, nonce }) => sha256(`${computer}:${nonce}`))).toEqual(
      json.slice(0, -1).map(({ nextCommitment }) => nextCommitment),
    );
    expect((await parlor(command, input)).stdout.split('\n')[end]).toContain('Its habit: it favours Rock.');
  });

  test("the round that ends a match has the prompt's account of it", async () => {
    const flags = '--seed 1 --opponent learner --classic --first-to 8';
    const input = 'r\n'.repeat(12);
    const [account] = /The Learner wins the match\. It read you\..*/.exec(
      (await parlor(`rpsls --plain ${flags}`, input, { terminals: [0, 1] })).stdout,
    );
    expect((await parlor(`rpsls ${flags}`, input)).stdout).toContain(`${account} Nonce `);
  });

  test('the length of a match is saved, until --endless', async () => {
    const home = scratchFolder();
    const endings = async (flags) =>
      (await parlor(`rpsls --json --save ${flags}`, 'r\n'.repeat(30), { home })).json.some(
        (round) => round.matchWinner,
      );
    expect([await endings('--first-to 1'), await endings(''), await endings('--endless')]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test.each([
    ['--first-to 0', '--first-to: "0" is out of range: 1 to 1,000,000.'],
    ['--first-to 1000001', 'is out of range'],
    ['--first-to ten', '--first-to: "ten"'],
    ['--first-to 3 --endless', 'not both'],
  ])('%s is refused', async (flags, cause) => {
    const { outcome, stderr } = await parlor(`rpsls ${flags}`, 'r\n');
    expect([outcome, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});

describe('at the prompt', () => {
  const said = async (lines, flags = '') => {
    const input = `${lines.join('\n')}\n`;
    const { stdout, stderr } = await parlor(`rpsls --plain --seed 1 ${flags}`, input, { terminals: [0, 1] });
    return stdout + stderr;
  };

  test('a round leads with its result and its number, and speaks no hash', async () => {
    const text = await said(['rock', 'paper', 'history', 'luck']);
    expect(text).toContain(
      '> You lost round 2. The computer picked Scissors. Scissors cuts Paper. You 0, Computer 1, Ties 1.\n',
    );
    expect(text).toContain(
      'Round 2: you lost, Paper against Scissors.\nRound 1: you tied, Rock against Rock.',
    );
    expect(text).not.toMatch(/[0-9a-f]{8}/);
  });

  test('history lists the last ten rounds, the latest first', async () => {
    const text = await said([...'r'.repeat(11), 'p', 'history']);
    expect(text.match(/(?<=Round )\d+(?=:)/g).join()).toBe('12,11,10,9,8,7,6,5,4,3');
    expect(text).toMatch(/Round 12: you \w+, Paper against/);
  });

  test('the forecast gives each gesture the chance that a script gets', async () => {
    const flags = '--opponent learner --classic';
    const { forecast } = (await parlor(`rpsls --json --seed 1 ${flags}`, 'p\np\ns\np\n')).json[3];
    const [rock, paper, scissors] = Object.values(forecast).map((share) => Math.round(100 * share));
    expect(await said([...'ppsp', 'forecast'], flags)).toContain(
      `Rock ${rock}%, Paper ${paper}%, Scissors ${scissors}%.`,
    );
  });

  describe.each(['sh', 'bash', 'zsh', 'fish', 'pwsh'])('in %s', (shell) => {
    test.runIf(isInstalled(shell))(
      "the proof's command prints the seal that was shown before its round",
      async () => {
        const text = await said(['proof', 'rock', 'proof']);
        const [, before] = /next pick is sealed as\n(\w+)/.exec(text);
        const [command] = /^node .*/m.exec(text);
        expect(execFileSync(shell, ['-c', command], { encoding: 'utf8' }).trim()).toBe(before);
        expect(text).toContain(`last pick was sealed as\n${before}`);
      },
    );
  });

  test('every label of the tab works, or says what to type', async () => {
    const buttons = Object.values(bindings).map(({ label }) => label);
    const panels = [
      'Score',
      'Rules',
      'Opponents',
      'So far',
      'Read',
      'Forecast',
      'Luck or skill?',
      'Possible habits',
    ];
    for (const label of [...buttons, ...panels]) {
      expect(await said([label]), label).not.toMatch(/is not a|another tool|list the words/);
    }
  });

  test('a match ends with its result and the offer of a rematch', async () => {
    const text = await said(['first to 1', 'paper', 'y', 'undo']);
    expect(text).toContain('New match against Random, first to 1.');
    expect(text).toMatch(/\nYou win the match\. Against Random.*\nRematch\?.*New match/s);
    expect(text).toContain('Back to the match against Random, first to 1. You 1, Computer 0, Ties 0.');
  });

  test.each([
    [['challenge'], 'New match against the Learner, first to 10.'],
    [['challenge', 'endless', 'random', 'classic'], 'New classic match against Random.'],
    [['five'], 'Nothing has changed. Match against Random. You 0, Computer 0, Ties 0.'],
    [['classic', 'rules'], 'Rock crushes Scissors.\nPaper covers Rock.\nScissors cuts Paper.\n'],
    [['classic', 'spock'], 'Spock is not part of the classic game.'],
    [['learner', 'rock', 'forecast'], 'Its forecast of your last pick was Rock '],
    [['reasons'], 'Only the Learner has reasons for its picks. Type learner to play it.'],
    [['learner', 'reasons'], 'Play a round, and the Learner will say why'],
    [['learner', ...'r'.repeat(12), 'reasons'], 'The odds that you have a habit are now 1,000 to 1.'],
    [['Play the Learner'], 'New match against the Learner, first to 10.'],
    [['play Spock', 'so far'], 'Spock against Rock.'],
    [['play'], 'Type rock, paper, scissors, lizard or spock to play it.'],
    [['rock', 'rematch'], 'New match against Random.'],
    [['first to'], 'Say how many wins'],
    [['first to 0'], 'out of range'],
    [['undo'], 'There is no earlier match to bring back.'],
    [['r', 'new', 'p', 'p', 'undo', 'redo', 'history'], 'Round 2: you '],
    [['history'], 'This match has no rounds yet.'],
    [['first to 1', 'paper', 'n', 'score'], 'Computer 0, Ties 0. You win the match.'],
    [['mystery'], 'New match against Mystery, first to 10.'],
    [['opponent the Mystery'], 'New match against Mystery.'],
    [['opponent nobody'], 'Type opponent random, opponent learner or opponent mystery.'],
    [['classic', 'mystery', 'clues'], '\nIt goes backwards: s p r.\n'],
    [['classic', 'learner', ...'rrr', 'reasons'], 'Paper was its best reply: it beats Rock ('],
    [['learner', ...'r'.repeat(12), 'luck'], ' is more than luck: '],
    [['clues'], 'Only Mystery leaves clues.'],
    [['mystery', 'clues'], 'one of these.\nIt favours one gesture.\n'],
    [['mystery', ...'rpsl', 'clues'], '\nIt copies your previous pick. That fits 1 of 3 picks.\n'],
    [['learner', ...'rrrrr'], '. You favour Rock: 5 of 5.\n'],
  ])('%j says %j', async (lines, text) => {
    expect(await said(lines)).toContain(text);
  });
});
