import { stripVTControlCharacters } from 'node:util';
import { Box } from 'ink';
import { expect, test } from 'vitest';
import { range } from '#lib/list.ts';
import { clickAt } from '#test/support/keys.ts';
import { openSample } from '#test/support/sample-tab.tsx';
import { bar, barCell } from '#ui/bars.ts';
import { keyName } from '#ui/binding.ts';
import { Canvas } from '#ui/canvas.tsx';
import { padded, shortened } from '#ui/cells.ts';
import { Histogram } from '#ui/histogram.tsx';
import { Links } from '#ui/links.tsx';
import { pixelRows } from '#ui/pixels.ts';
import { roomIn } from '#ui/room.ts';
import { Scrollbar } from '#ui/scrollbar.tsx';
import { stepsOf } from '#ui/scrolling.ts';
import { layOutTable } from '#ui/table-layout.ts';

/** The rows that a widget draws in a box of some size. */
function drawn(widget, width, height, options) {
  const View = () => (
    <Box width={width} height={height} flexDirection="column">
      {widget}
    </Box>
  );
  return openSample({ View }, options)
    .screen.split('\n')
    .slice(1, 1 + height)
    .map((row) => row.trimEnd());
}

test.each([
  ['medium', 56, 18],
  ['columns', 76, 0],
  ['full', 76, 22],
  ['wide', 116, 0],
  ['tall', 0, 34],
  ['large', 116, 34],
  ['huge', 156, 44],
])('a terminal is %s from %ix%i', (need, width, height) => {
  const sizes = [
    { width, height },
    { width: width - 1, height },
    { width, height: height - 1 },
  ];
  expect(sizes.map((size) => roomIn(size)[need])).toEqual([true, false, false]);
});

test.each([
  ['pagedown', 10, 9],
  ['pageup', 1, -1],
  ['wheeldown', 10, 3],
  ['wheelup', 3, -2],
  ['left', 10, -1],
])('%s in %i rows moves by %i', (key, room, steps) => expect(stepsOf(key, room)).toBe(steps));

test('text is cut and padded by cells', () => {
  expect([0, 1, 4, 5, 6].map((width) => shortened('年金ab', width))).toEqual([
    '',
    '…',
    '年…',
    '年金…',
    '年金ab',
  ]);
  expect(['left', 'centre', 'right'].map((align) => padded('年', 5, align))).toEqual([
    '年   ',
    ' 年  ',
    '   年',
  ]);
});

test('a bar is rounded to the nearest half cell, and its mark stands in the cell that holds it', () => {
  expect([0.22, 0.24].map((share) => bar(share, 10))).toEqual(['━━', '━━╸']);
  expect(stripVTControlCharacters(barCell(0.5, 'accent', 0.21)(10))).toBe('━━│━━');
});

test.each([
  [0, '┃┃┃││││▼'],
  [3, '▲┃┃┃│││▼'],
  [7, '▲││┃┃┃│▼'],
  [13, '▲││││┃┃┃'],
])('a scrollbar for 8 rows of 21, from row %i, is %s', (offset, cells) => {
  expect(drawn(<Scrollbar count={21} room={8} offset={offset} left={0} />, 1, 8).join('')).toBe(cells);
});

test.each([
  [true, ['─ 1 ─  ▆▆▆', ' ▁▁▁   ███', ' ███  ─███─   3', ' ███   ███   ▁▁▁    4']],
  [false, ['─────  ███', '  1    ███', ' ███  ─███─   3', ' ███   ███   ███    4']],
])('a histogram scales its bars and its marks to the highest of either (shading: %s)', (hasShading, rows) => {
  const bars = [
    { label: 'a', text: '1', share: 0.42, reference: 0.8 },
    { label: 'b', text: '2', share: 0.74, reference: 0.25 },
    { label: 'c', text: '3', share: 0.001 },
    { label: 'd', text: '4', share: 0 },
  ];
  expect(drawn(<Histogram bars={bars} />, 24, 6, { hasShading })).toEqual([
    '        2',
    ...rows,
    '  a     b     c     d',
  ]);
});

test('each link takes the clicks on its own cells, and a gap takes none', () => {
  let clicked = '';
  const links = ['ab', '年', 'c'].map((text) => ({
    text,
    onClick: () => {
      clicked += `${text} `;
    },
  }));
  openSample({ View: () => <Links of={links} gap={1} /> }).press(...range(8).map((x) => clickAt(x, 1)));
  expect(clicked).toBe('ab ab 年 年 c ');
});

test('a centred drawing is told of a click in its own cells', () => {
  const points = [];
  const View = () => (
    <Box width={9} height={6} flexDirection="column">
      <Canvas draw={() => ['ab', 'c@']} isCentred onClick={(point) => points.push(point)} />
    </Box>
  );
  const app = openSample({ View }).click('@');
  expect([app.screen.split('\n')[4], points]).toEqual(['   c@', [{ x: 1, y: 1 }]]);
});

test('pixels are drawn two to a cell, and an odd last row has no lower half', () => {
  const rows = pixelRows({ width: 3, height: 3 }, (x, y) => (x === y ? undefined : 1), true);
  expect(rows.map(stripVTControlCharacters)).toEqual(['▄▀█', '▀▀ ']);
});

test('columns are dropped from the highest rank down, and one that fills takes what is left', () => {
  const columns = [{ fill: 2 }, { drop: 1 }, { drop: 2 }];
  const widthsIn = (width) => layOutTable(columns, [2, 3, 4], width, 8).columns.map((column) => column.width);
  expect([20, 11, 10, 5].map(widthsIn)).toEqual([[9, 3, 4], [2, 3, 4], [5, 3], [5]]);
});

test('keys have the names that are printed on them', () => {
  expect([' ', '+', 'q', 'escape', 'shift+tab', 'ctrl+left'].map(keyName)).toEqual([
    'Space',
    '+',
    'q',
    'Esc',
    'Shift+Tab',
    'Ctrl+←',
  ]);
});
