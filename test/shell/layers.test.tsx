import { Text } from 'ink';
import { useEffect, useState } from 'react';
import { describe, expect, test } from 'vitest';
import { clickAt, clickOn, ctrl, KEYS } from '#test/support/keys.ts';
import { openSample, patching } from '#test/support/sample-tab.tsx';
import { Buttons } from '#ui/buttons.tsx';
import { ClickableText } from '#ui/clickable.tsx';
import { confirmation } from '#ui/confirmation.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Page } from '#ui/layout.tsx';
import { useTask } from '#ui/use-task.ts';

const { down, escape: esc } = KEYS;

const dialog = {
  bindings: { a: patching('a', () => ({ inner: true })) },
  View: () => (
    <Dialog title="Inner">
      <Text>inside</Text>
    </Dialog>
  ),
};

const bindings = {
  add: patching('a', ({ count }) => ({ count: count + 1 }), {
    label: 'Add',
    help: 'add one',
    synonyms: 'plus pen',
  }),
  stuck: patching('b', () => ({ count: -1 }), { help: 'go backwards', blocked: () => 'It only goes up.' }),
  move: patching('right', () => ({}), { help: 'move about', isNavigation: true }),
  open: { keys: ['o'], label: 'Open', help: 'open the dialog', intent: () => ({ opens: dialog }) },
  flavour: {
    keys: [],
    label: 'Flavour',
    help: 'pick a flavour',
    choices: ({ screen }) =>
      ['lemon', 'mint', 'plum'].map((flavour) => ({
        label: flavour,
        isCurrent: flavour === screen.flavour,
        intent: { screen: { flavour } },
      })),
  },
  arm: patching('x', () => ({ isArmed: true }), { label: 'Arm', when: ({ screen }) => !screen.isArmed }),
  fire: patching('y', () => ({ hasFired: true }), {
    label: 'Fire',
    when: ({ screen }) => screen.isArmed === true,
  }),
};

function open(options = {}) {
  const View = ({ screen, send }) => (
    <Page footer={<Buttons of={[bindings.arm, bindings.fire, bindings.add, bindings.flavour]} />}>
      {Array.from({ length: 9 }, (_, row) => (
        <ClickableText
          key={row}
          text={'under '.repeat(6)}
          onClick={() => send({ screen: { count: screen.count + 100 } })}
        />
      ))}
    </Page>
  );
  return openSample({ screen: { count: 0, flavour: 'mint' }, bindings, View }, options);
}

describe('a layer', () => {
  test('takes keys from what it covers, until Esc closes it', () => {
    const app = open().press('o', 'a');
    expect(app.screenState).toMatchObject({ count: 0, inner: true });
    expect(app.press(esc, 'a').screenState.count).toBe(1);
  });

  test.each(['80x24', '40x12'])('at %s takes clicks from what it covers', (size) => {
    const app = open({ size });
    const onTheTab = clickAt(size === '80x24' ? 70 : 30, size === '80x24' ? 8 : 2);
    expect(app.press(onTheTab).screenState.count).toBe(100);
    expect([app.press('?', onTheTab).screenState.count, app.words]).toEqual([
      100,
      expect.stringContaining('Help: Sample'),
    ]);
  });

  test.each(['80x24', '160x48'])('at %s leaves no scrap of what it covers', (size) => {
    expect(open({ size }).screen).toMatch(/under.*Add/s);
    expect(open({ size }).press('o').screen).not.toMatch(/under|Add/);
  });

  test('a confirmation acts only on y', () => {
    const intent = { screen: { count: 7 } };
    const opens = confirmation({ title: 'Sure?', question: 'Set it?', yes: 'Yes', no: 'No', intent });
    const ask = () =>
      openSample({
        screen: { count: 0 },
        bindings: { o: { ...bindings.open, intent: () => ({ opens }) } },
        View: () => null,
      }).press('o');
    const outcome = (app) => [app.screenState.count, app.words.includes('Set it?')];
    expect(['y', 'n', esc, '\r'].map((key) => outcome(ask().press(key)))).toEqual([
      [7, false],
      [0, false],
      [0, false],
      [0, true],
    ]);
  });

  test('closes on a click beside it, which goes no further', () => {
    const app = open().press('o', clickAt(1, 1));
    expect([app.screenState.count, app.screen.includes('Inner')]).toEqual([0, false]);
  });

  test('stacks: help over a dialog tells of the dialog, and each Esc closes one', () => {
    const app = open().press('o?');
    expect([app.words.includes('a do a'), app.words.includes('add one')]).toEqual([true, false]);
    expect(app.press(esc).screen).toContain('Inner');
    expect(app.press(esc).screen).not.toContain('Inner');
  });

  test('does not outlast a change of tab, and ? closes help as it opens it', () => {
    expect(open().press('o?\t').screen).not.toMatch(/Inner|Help:/);
    expect(open().press('??').screen).not.toContain('Help:');
  });
  test('a key listed in help can be clicked', () => {
    const app = open().press('?').click('add one');
    expect([app.screenState.count, app.screen.includes('Help:')]).toEqual([1, false]);
  });
});

describe('the menu', () => {
  test('lists what can be done with its key', () => {
    const { words } = open({ size: '60x20' }).click(': menu');
    expect(words).toMatch(
      /Add one a Go backwards b Open the dialog o Pick a flavour… Do x x Help.* \? .*Exit/,
    );
  });

  test('filters as you type, and Enter runs the row', () => {
    const app = open().press(':one add');
    expect(app.words).not.toContain('Open the dialog');
    expect([app.press('\r').screenState.count, app.screen.includes('Find')]).toEqual([1, false]);
  });

  test('selects the first row again when the filter changes', () => {
    expect(open().press(`:${down}${down}add\r`).screenState.count).toBe(1);
  });

  test('opens afresh each time, and its selection stops at either end', () => {
    const app = open().click('Flavour').press(down.repeat(5), KEYS.up);
    expect(app.words).toContain('lemon > mint');
    expect(app.press('m', esc, ':', KEYS.up, down).words).toContain('Add one a > Go backwards');
  });
  test('puts whole words before parts of words', () => {
    expect(open().menu('o').screen).toContain('Inner');
  });

  test('finds a row by a synonym, ahead of a row that only holds the letters', () => {
    expect(open().menu('plus').screenState.count).toBe(1);
    expect(open().press(':pen').words).toMatch(/> Add one a Open the dialog/);
  });

  test('says why the selected row is blocked', () => {
    expect(open().press(':').words).not.toContain('It only goes up.');
    expect(open().press(`:${down}`).words).toContain('It only goes up.');
  });

  test('runs a clicked row, and the one that the arrows reach', () => {
    expect(open().press(':').click('Add one').screenState.count).toBe(1);
    expect(open().press(`:${down}${down}\r`).screen).toContain('Inner');
  });

  test('stays open on a blocked row, and on none', () => {
    const app = open().menu('backwards');
    expect([app.screenState.count, app.words]).toEqual([
      0,
      expect.stringMatching(/Find.*! It only goes up\./),
    ]);
    expect(app.press('zzz\r').words).toContain('Nothing matches');
  });

  test('takes q and ? as text, where nothing else does, and still quits on Ctrl+C', () => {
    const app = open().press(':q?:');
    expect([app.hasQuit, app.screen]).toEqual([false, expect.stringContaining('[ q?: ')]);
    expect(app.press(ctrl('c')).hasQuit).toBe(true);
    expect(open().press('?q').hasQuit).toBe(true);
  });

  test('offers choices as a list that opens on the current one, or by name', () => {
    const app = open().click('Flavour');
    expect(app.words).toContain('lemon > mint ✓ plum');
    expect(app.press(down, '\r').screenState.flavour).toBe('plum');
    expect(app.menu('lem').screenState.flavour).toBe('lemon');
  });
});

describe('a double click', () => {
  test('acts once when the first click changed what is under the pointer', () => {
    const { isArmed, hasFired } = open().doubleClick('Arm').screenState;
    expect([isArmed, hasFired]).toEqual([true, undefined]);
  });

  test('acts twice on a button that stays, and so do two slow clicks on one that does not', () => {
    expect(open().doubleClick('Add').screenState.count).toBe(2);
    const app = open();
    const click = clickOn(app.screen, 'Arm');
    expect(app.press(click, click).screenState.hasFired).toBe(true);
  });

  test('is not two quick clicks in one row, or with a key between them', () => {
    const app = open();
    const [arm, add] = ['Arm', 'Add'].map((label) => clickOn(app.screen, label));
    expect(app.press(`${add}${arm} ${arm}`).screenState).toMatchObject({
      count: 1,
      isArmed: true,
      hasFired: true,
    });
  });
  test.each([
    [399, undefined],
    [400, true],
  ])('after %i ms, a second click acts on the new button: %s', (wait, hasFired) => {
    const app = open({ holdsWork: true });
    const click = clickOn(app.screen, 'Arm');
    // The driver lets a second pass before each read.
    expect(
      app
        .press(click)
        .work(0, wait - 1000)
        .press(click).screenState.hasFired,
    ).toBe(hasFired);
  });
  test('is not two quick clicks in one column', () => {
    const app = open();
    const column = app.screen
      .split('\n')
      .find((line) => line.includes('Add'))
      .indexOf('Add');
    const onAdd = clickOn(app.screen, 'Add');
    expect(app.press(clickAt(column, 2) + onAdd).screenState.count).toBe(101);
  });
});

test('a refusal lasts until the next key or click', () => {
  const app = open();
  const isShown = (...keys) => app.press(...keys).words.includes('It only goes up.');
  expect([isShown('b'), isShown('z'), isShown('b', clickAt(5, 5))]).toEqual([true, false, false]);
});

test('the keys after q in the same read do nothing', () => {
  expect(open().press('aqa').screenState.count).toBe(1);
});
describe('frames', () => {
  test('a burst of keys draws one, and leaves nothing running', () => {
    const app = open().press('aaaa:add\r');
    expect([app.screenState.count, app.frames, app.isIdle]).toEqual([5, 1, true]);
  });

  test('a component that changes of its own accord gets one, with no key', async () => {
    let change = null;
    let committed = null;
    const View = () => {
      const [text, setText] = useState('before');
      change = setText;
      useEffect(() => committed?.());
      return <Text>{text}</Text>;
    };
    const app = openSample({ View });
    await new Promise((resolve) => {
      committed = resolve;
      change('after');
    });
    expect([app.work().screen, app.frames]).toEqual([expect.stringContaining('after'), 1]);
  });

  test('Ctrl+L asks the terminal to repaint', () => {
    expect(open().press(ctrl('l')).requests).toEqual(['repaint']);
  });

  test('an error in a view is thrown, not swallowed', () => {
    const View = ({ screen }) => {
      if (screen.count > 0) throw new Error('broken view');
      return null;
    };
    expect(() => openSample({ screen: { count: 0 }, bindings, View }).press('a')).toThrow('broken view');
  });
});

describe('slow work', () => {
  function openCounting() {
    const slices = [];
    function* count(name) {
      for (let done = 1; done <= 4; done++) {
        slices.push(`${name}${done}`);
        yield done / 5;
      }
      return `result ${name}`;
    }
    const View = ({ screen: { name } }) => {
      const { result, progress } = useTask(name, () => count(name));
      return <Text>{result ?? `progress ${progress}`}</Text>;
    };
    const swap = patching('s', ({ name }) => ({ name: name === 'a' ? 'b' : 'a' }));
    return [openSample({ screen: { name: 'a' }, bindings: { swap }, View }, { holdsWork: true }), slices];
  }

  test('runs a slice at a time after the frame, shows progress now and then, and ends idle', () => {
    const [app, slices] = openCounting();
    expect([slices, app.screen]).toEqual([[], expect.stringContaining('progress 0')]);
    expect([app.work(1).frames, slices]).toEqual([0, ['a1']]);
    expect(app.work(2, 200).screen).toContain('progress 0.4');
    expect([app.work().screen, app.isIdle]).toEqual([expect.stringContaining('result a'), true]);
  });

  test('gives way to a key, and is never done twice', () => {
    const [app, slices] = openCounting();
    app.work(2).press('s').work().press('s').work();
    expect(slices.join(' ')).toBe('a1 a2 b1 b2 b3 b4 a3 a4');
    expect([app.press('s').screen, app.isIdle]).toEqual([expect.stringContaining('result b'), true]);
  });
});
