import type { IBufferCell, Terminal } from '@xterm/headless';

const CELL_WIDTH = 8;
const CELL_HEIGHT = 16;
const MARGIN = 12;
const PAPER = '#16181d';
const INK = '#d7dae0';

// Blocks and lines are drawn as shapes, since fonts leave gaps between them. Each is left, top, width, height.
function blockOf(character: string): number[] | undefined {
  const rising = '▁▂▃▄▅▆▇█'.indexOf(character) + 1;
  const widening = '▏▎▍▌▋▊▉'.indexOf(character) + 1;
  if (rising > 0) return [0, 1 - rising / 8, 1, rising / 8];
  if (widening > 0) return [0, 0, widening / 8, 1];
  const others: Record<string, number[]> = {
    '▀': [0, 0, 1, 0.5],
    '▔': [0, 0, 1, 0.125],
    '▐': [0.5, 0, 0.5, 1],
    '━': [0, 0.375, 1, 0.25],
    '╸': [0, 0.375, 0.5, 0.25],
    '┃': [0.25, 0, 0.5, 1],
  };
  return others[character];
}

const STROKES: Record<string, string> = {
  '─': 'm0 8h8',
  '│': 'm4 0v16',
  '╭': 'm4 16v-4q0-4 4-4',
  '╮': 'm4 16v-4q0-4-4-4',
  '╰': 'm4 0v4q0 4 4 4',
  '╯': 'm4 0v4q0 4-4 4',
};

/** A colour of the palette's cube or of its greys, which are the only ones that Parlor draws with. */
function hexOf(index: number): string {
  const levels =
    index > 231
      ? Array<number>(3).fill(8 + 10 * (index - 232))
      : [36, 6, 1]
          .map((weight) => Math.floor((index - 16) / weight) % 6)
          .map((level) => level && 55 + 40 * level);
  return `#${Buffer.from(levels).toString('hex')}`;
}

function coloursOf(cell: IBufferCell): [ink: string, paper: string] {
  const ink = cell.isFgDefault() ? INK : hexOf(cell.getFgColor());
  const paper = cell.isBgDefault() ? PAPER : hexOf(cell.getBgColor());
  return cell.isInverse() ? [paper, ink] : [ink, paper];
}

/** Rectangles by colour. One that continues the one before it is merged into it. */
class Shapes {
  readonly #byColour = new Map<string, number[][]>();

  add(colour: string, x: number, y: number, [left, top, width, height]: number[]): void {
    const box = [x + left * CELL_WIDTH, y + top * CELL_HEIGHT, width * CELL_WIDTH, height * CELL_HEIGHT];
    const boxes = this.#byColour.get(colour) ?? [];
    const last = boxes.at(-1);
    if (last && last[0] + last[2] === box[0] && last[1] === box[1] && last[3] === box[3]) last[2] += box[2];
    else this.#byColour.set(colour, [...boxes, box]);
  }

  paths(): string[] {
    return [...this.#byColour].map(([colour, boxes]) => {
      const path = boxes.map(([x, y, width, height]) => `M${x} ${y}h${width}v${height}h${-width}z`).join('');
      return `<path fill="${colour}" shape-rendering="crispEdges" d="${path}"/>`;
    });
  }
}

/** Characters in neighbouring cells. */
interface Word {
  readonly x: number;
  text: string;
}

/** Each character is given its place, since fonts differ in width. */
function spanOf({ x, text }: Word): string {
  const places = [...text].map((_, index) => x + index * CELL_WIDTH);
  return `<tspan x="${places.join(' ')}">${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</tspan>`;
}

/** What a terminal shows, as the elements of an SVG picture. */
export function screenElements({ cols, rows, buffer }: Terminal): string {
  const backgrounds = new Shapes();
  const blocks = new Shapes();
  const strokes = new Map<string, string>();
  const texts = new Map<string, Word[]>();

  function draw(cell: IBufferCell, x: number, y: number): void {
    const character = cell.getChars() || ' ';
    const [ink, paper] = coloursOf(cell);
    const block = blockOf(character);
    if (paper !== PAPER) backgrounds.add(paper, x, y, [0, 0, 1, 1]);
    if (block) blocks.add(ink, x, y, block);
    else if (STROKES[character]) strokes.set(ink, `${strokes.get(ink) ?? ''}M${x} ${y}${STROKES[character]}`);
    else if (character !== ' ') {
      const attributes = `y="${y + 12}" fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}`;
      const words = texts.get(attributes) ?? [];
      const last = words.at(-1);
      if (last && last.x + last.text.length * CELL_WIDTH === x) last.text += character;
      else texts.set(attributes, [...words, { x, text: character }]);
    }
  }

  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < cols; column++) {
      const cell = buffer.active.getLine(row)?.getCell(column);
      if (cell) draw(cell, MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT);
    }
  }
  return [
    ...backgrounds.paths(),
    ...blocks.paths(),
    ...[...strokes].map(([ink, path]) => `<path fill="none" stroke="${ink}" d="${path}"/>`),
    ...[...texts].map(([attributes, words]) => `<text ${attributes}>${words.map(spanOf).join('')}</text>`),
  ].join('\n');
}

/** One screen of a picture, and how many seconds it is shown for. */
export interface Frame {
  readonly elements: string;
  readonly seconds: number;
}

/** Shows each frame in turn, for ever. Where animation is off or unwanted, the first frame stands. */
function animated(frames: readonly Frame[]): string[] {
  const total = frames.reduce((sum, { seconds }) => sum + seconds, 0);
  let elapsed = 0;
  const rules = frames.map(({ seconds }, index) => {
    const [from, to] = [elapsed, elapsed + seconds].map((time) => ((100 * time) / total).toFixed(2));
    elapsed += seconds;
    const steps = `0%{opacity:0}${from}%{opacity:1}${to}%,100%{opacity:0}`;
    return `@keyframes f${index}{${steps}}#f${index}{animation:f${index} ${total.toFixed(2)}s step-end infinite}`;
  });
  return [
    `<style>@media not (prefers-reduced-motion){\n${rules.join('\n')}\n}</style>`,
    ...frames.map(
      ({ elements }, index) => `<g id="f${index}" opacity="${Number(index === 0)}">\n${elements}\n</g>`,
    ),
  ];
}

/** An SVG picture of a terminal of some size. With several frames it is animated. */
export function svgOf({ cols, rows }: Pick<Terminal, 'cols' | 'rows'>, frames: readonly Frame[]): string {
  const size = `width="${cols * CELL_WIDTH + 2 * MARGIN}" height="${rows * CELL_HEIGHT + 2 * MARGIN}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="13.3">`,
    `<rect ${size} rx="8" fill="${PAPER}"/>`,
    ...(frames.length > 1 ? animated(frames) : frames.map(({ elements }) => elements)),
    '</svg>\n',
  ].join('\n');
}
