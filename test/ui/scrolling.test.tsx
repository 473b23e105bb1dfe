import { Box, Text } from 'ink';
import { describe, expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { runsOf } from '#test/support/contrast.ts';
import { expectToFit } from '#test/support/fit.ts';
import { KEYS } from '#test/support/keys.ts';
import { openSample, patching } from '#test/support/sample-tab.tsx';
import { Canvas } from '#ui/canvas.tsx';
import { ActionRow, Form } from '#ui/form.tsx';
import { Column, Columns, Page } from '#ui/layout.tsx';
import { LiveText } from '#ui/live-text.tsx';
import { Panel } from '#ui/panel.tsx';
import { ScrollView } from '#ui/scroll-view.tsx';
import { Table } from '#ui/table.tsx';
import { Fact, Paragraph } from '#ui/text.tsx';
import { paint } from '#ui/theme.ts';

const { pageDown, pageUp, down, end, wheelDown } = KEYS;
const facts = (name, count) =>
  range(count).map((row) => <Fact key={row} label={`${name}${row}.`} value={row} />);
const seen = (app, name) =>
  [...app.screen.matchAll(new RegExp(`${name}(\\d+)\\.`, 'g'))].map(([, row]) => Number(row));

test.each(['40x12', '100x15', '80x24', '121x41'])(
  'at %s every row of an overfull page can be scrolled to, and none is drawn outside it',
  (size) => {
    const View = () => (
      <Page footer={<Text>footer</Text>}>
        <Columns>
          <Column width={30}>
            <Panel title="One">{facts('one', 60)}</Panel>
          </Column>
          <Column>
            <Panel title="Two" grow>
              <ScrollView minHeight={6}>{facts('two', 90)}</ScrollView>
            </Panel>
          </Column>
        </Columns>
      </Page>
    );
    const app = openSample({ View }, { size });
    const found = { one: new Set(), two: new Set() };
    for (const key of [pageDown, pageUp]) {
      for (let before = ''; before !== app.screen; app.press(key)) {
        before = app.screen;
        expectToFit(app);
        expect(app.screen).toMatch(/^.*\[Sample\].*Exit ?\][^.]*?\n[\s\S]*\n footer\n/);
        for (const name of ['one', 'two']) for (const row of seen(app, name)) found[name].add(row);
      }
    }
    expect([found.one.size, found.two.size]).toEqual([60, 90]);
  },
);

test('the focus is kept in sight, and comes back after scrolling away', () => {
  const View = ({ screen }) => (
    <Page>
      <Form labelWidth={8}>
        {range(40).map((row) => (
          <ActionRow key={row} label={`row${row}.`} isFocused={row === screen.focus} onPress={() => {}} />
        ))}
      </Form>
    </Page>
  );
  const bindings = {
    down: patching('down', ({ focus }) => ({ focus: focus + 1 })),
    other: patching('x', () => ({})),
  };
  const app = openSample({ screen: { focus: 0 }, bindings, View }, { size: '40x12' });
  expect(seen(app.press(down.repeat(25)), 'row')).toEqual(range(10).map((row) => row + 16));
  expect(seen(app.press(pageUp.repeat(3)), 'row')[0]).toBe(0);
  expect(seen(app.press('x'), 'row').at(-1)).toBe(25);
});

describe('a table', () => {
  const rows = range(50).map((row) => [`row${row}.`, 'middle column', `${row * 100}`]);
  const columns = [{ title: 'Name' }, { title: 'Note', drop: 1 }, { title: 'Sum', align: 'right' }];

  function openList(size = '40x12') {
    const View = ({ screen, send }) => (
      <Page>
        <Table
          columns={columns}
          rows={rows}
          minRows={2}
          selected={screen.selected}
          onSelect={(selected) => send({ screen: { selected } })}
        />
      </Page>
    );
    return openSample({ screen: { selected: 0 }, View }, { size });
  }

  test('moves its selection by rows, pages, the wheel and clicks, in one burst too', () => {
    const app = openList();
    expect(app.press(`${down}${pageDown}${wheelDown}`).screenState.selected).toBe(12);
    expect(seen(app, 'row')).toEqual(range(9).map((row) => row + 9));
    expect(app.click('row15.').screenState.selected).toBe(15);
    expect(app.click('Name').screenState.selected).toBe(15);
    expect(app.press(end).screen).toMatch(/> row49\. +middle column +4900/);
  });

  test('drops a column only when closing the gaps is not enough', () => {
    const rowAt = (width) => {
      const View = () => (
        <Box width={width} flexDirection="column">
          <Table columns={columns} rows={rows.slice(-1)} />
        </Box>
      );
      return openSample({ View }).screen.split('\n')[2];
    };
    expect([27, 26, 25, 24].map(rowAt)).toEqual([
      'row49.  middle column  4900',
      'row49. middle column 4900',
      'row49. middle column 4900',
      'row49.  4900',
    ]);
  });

  test('that follows its end shows each new row', () => {
    const View = ({ screen }) => (
      <Page>
        <Table columns={columns} rows={rows.slice(0, screen.count)} minRows={2} followsEnd />
      </Page>
    );
    const app = openSample({
      screen: { count: 30 },
      bindings: { add: patching('a', ({ count }) => ({ count: count + 1 })) },
      View,
    });
    expect(seen(app, 'row').at(-1)).toBe(29);
    expect(seen(app.press(KEYS.home), 'row')[0]).toBe(0);
    expect(seen(app.press('a'), 'row').at(-1)).toBe(30);
  });
});

test('a canvas is told its size in the same frame, after a resize too', () => {
  const View = () => (
    <Page>
      <Panel title="Art" grow>
        <Canvas draw={({ width, height }) => [`${width} by ${height}`]} />
      </Panel>
    </Page>
  );
  const app = openSample({ View }, { holdsWork: true });
  expect([app.screen, app.frames]).toEqual([expect.stringContaining('76 by 19'), 1]);
  expect(app.resize('40x12').screen).toContain('38 by 9');
});

test('a paragraph keeps its colours over a break, and starts no row with a space', () => {
  const View = () => (
    <Box width={11} flexDirection="column">
      <Paragraph tone="muted">{`first exact ${paint.bad('red words go on')} grey`}</Paragraph>
    </Box>
  );
  const app = openSample({ View });
  expect(
    app.screen
      .split('\n')
      .slice(1, 4)
      .map((row) => row.trimEnd()),
  ).toEqual(['first exact', 'red words', 'go on grey']);
  const colourOf = (word) => runsOf(app.styled).find(({ text }) => text.includes(word)).colour;
  expect(['exact', 'words', 'go on', 'grey'].map(colourOf)).toEqual([244, 167, 167, 244]);
});

test('live text wraps, and takes or gives up rows, as it changes', () => {
  const View = ({ screen }) => (
    <Box width={11} flexDirection="column">
      <LiveText text={screen.text} isCentred />
      <Text>end</Text>
    </Box>
  );
  const app = openSample({
    screen: { text: 'first exact and more' },
    bindings: { cut: patching('x', () => ({ text: 'short' })) },
    View,
  });
  expect(app.screen).toMatch(/\nfirst exact\n and more *\nend\n/);
  expect(app.press('x').screen).toMatch(/\n {3}short *\nend\n/);
});

test.each([
  ['a drawing too wide', <Canvas key={0} minHeight={1} draw={({ width }) => ['x'.repeat(width + 1)]} />],
  ['a drawing too tall', <Canvas key={0} minHeight={1} draw={({ height }) => Array(height + 1).fill('x')} />],
  ['a box too wide', <Box key={0} width={99} height={1} flexShrink={0} />],
  ['a table too wide', <Table key={0} columns={[{}]} rows={[['x'.repeat(99)]]} />],
])('%s is found, even where it is scrolled out of sight', (_, fault) => {
  const View = () => (
    <Page>
      {facts('row', 40)}
      {fault}
    </Page>
  );
  expect(openSample({ View }).overflows).not.toEqual([]);
});
