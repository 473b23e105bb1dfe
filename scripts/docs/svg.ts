import type { IBufferCell, Terminal } from '@xterm/headless';

const [CELL_WIDTH, CELL_HEIGHT, MARGIN] = [9, 18, 12];
const [PAPER, INK] = ['#16181d', '#d7dae0'];
const PALETTE = ['#000000', '#f0626e', '#5fc98a', '#e5c07b', '#61afef', '#c678dd', '#3fbfd6', INK];

// Blocks and lines are drawn as shapes, since fonts leave gaps between them. Each is left, top, width, height.
function blockOf(character: string): number[] | undefined {
  const [rising, widening] = ['▁▂▃▄▅▆▇█'.indexOf(character) + 1, '▏▎▍▌▋▊▉'.indexOf(character) + 1];
  if (rising > 0) return [0, 1 - rising / 8, 1, rising / 8];
  if (widening > 0) return [0, 0, widening / 8, 1];
  return { '▀': [0, 0, 1, 0.5], '▒': [0, 0, 1, 1], '■': [0, 0.25, 1, 0.5] }[character];
}

const STROKES: Record<string, string> = {
  '─': 'm0 9h9',
  '│': 'm4.5 0v18',
  '╭': 'm4.5 18v-5q0-4 4.5-4',
  '╮': 'm4.5 18v-5q0-4-4.5-4',
  '╰': 'm4.5 0v5q0 4 4.5 4',
  '╯': 'm4.5 0v5q0 4-4.5 4',
  '┤': 'm4.5 0v18m0-9h-4.5',
  '└': 'm4.5 0v9h4.5',
};

/** A terminal's screen as an SVG picture. */
export function screenAsSvg({ cols, rows, buffer }: Terminal): string {
  const paths = new Map<string, string>();
  const texts = new Map<string, { places: number[]; characters: string }>();
  const addPath = (attributes: string, path: string): unknown =>
    paths.set(attributes, (paths.get(attributes) ?? '') + path);

  function draw(cell: IBufferCell, x: number, y: number): void {
    const character = cell.getChars() || ' ';
    const colour = PALETTE[cell.getFgColor()] ?? INK;
    const opacity = cell.isDim() || character === '▒' ? ' opacity=".55"' : '';
    const block = cell.isInverse() ? blockOf('█') : blockOf(character);
    if (block) {
      const [left, top, width, height] = block.map(
        (share, index) => share * (index % 2 ? CELL_HEIGHT : CELL_WIDTH),
      );
      addPath(`fill="${colour}"${opacity}`, `M${x + left} ${y + top}h${width}v${height}h${-width}z`);
    }
    if (STROKES[character])
      addPath(`fill="none" stroke="${colour}"${opacity}`, `M${x} ${y}${STROKES[character]}`);
    if (character === ' ' || blockOf(character) || STROKES[character]) return;
    const attributes = `y="${y + 14}" fill="${cell.isInverse() ? PAPER : colour}"${opacity}${cell.isBold() ? ' font-weight="bold"' : ''}`;
    const text = texts.get(attributes) ?? { places: [], characters: '' };
    texts.set(attributes, { places: [...text.places, x], characters: text.characters + character });
  }

  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < cols; column++) {
      const cell = buffer.active.getLine(row)?.getCell(column);
      if (cell) draw(cell, MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT);
    }
  }
  const escaped = (character: string): string => character.replace('&', '&amp;').replace('<', '&lt;');
  const size = `width="${cols * CELL_WIDTH + 2 * MARGIN}" height="${rows * CELL_HEIGHT + 2 * MARGIN}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="15">`,
    `<rect ${size} rx="8" fill="${PAPER}"/>`,
    ...[...paths].map(([attributes, path]) => `<path ${attributes} d="${path}"/>`),
    ...[...texts].map(
      ([attributes, { places, characters }]) =>
        `<text ${attributes}>${[...characters].map((character, index) => `<tspan x="${places[index]}">${escaped(character)}</tspan>`).join('')}</text>`,
    ),
    '</svg>\n',
  ].join('\n');
}
