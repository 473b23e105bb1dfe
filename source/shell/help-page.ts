import { range } from '../lib/list.ts';
import type { Size } from '../lib/size.ts';
import type { Control } from '../ui/controls.ts';
import { inside, isCompact, withinMargins } from '../ui/layout.ts';
import { type Line, paragraph, toned } from '../ui/line.ts';
import type { Tab } from '../ui/tab.ts';
import type { Controls } from './bind.ts';
import { FIELD_KEYS } from './strokes.ts';

/** A piece of a row of help. One that describes a binding can be clicked. */
export interface HelpCell {
  readonly line: Line;
  readonly run?: Control['run'] | undefined;
}

/** Help laid out for a size. */
export interface HelpPage {
  readonly rows: readonly (readonly HelpCell[])[];
  /** How many rows are in sight. */
  readonly room: number;
  /** The size of its frame, which in a large terminal is less than the whole. */
  readonly frame: Size;
}

const KEY_WIDTH = 10;
const COLUMN_WIDTH = 38;
const READING_SIZE: Size = { width: 88, height: 24 };

/** Lays out a tab's rules, with its keys and the shell's in as many columns as fit. */
export function helpPageOf(tab: Tab, state: unknown, controls: Controls, size: Size): HelpPage {
  const frame = {
    width: Math.min(size.width, READING_SIZE.width),
    height: Math.min(size.height, READING_SIZE.height),
  };
  const { width, height: room } = isCompact(size) ? withinMargins(size) : inside(frame);
  const entries: readonly (Pick<Control, 'keysLabel' | 'help'> & Partial<Control>)[] = [
    ...controls.tab,
    ...(tab.field?.(state) ? FIELD_KEYS : []),
    ...controls.shell.filter(({ id }) => !id.endsWith('help')),
  ];
  const cells = entries.map(({ keysLabel, help, run }) => ({
    line: [toned('key', keysLabel.padEnd(KEY_WIDTH)), help.padEnd(COLUMN_WIDTH - KEY_WIDTH)],
    run,
  }));
  const columns = Math.min(2, Math.floor(width / COLUMN_WIDTH));
  const length = Math.ceil(cells.length / columns);
  const keys = range(length).map((row) => cells.filter((_, index) => index % length === row));

  const paragraphs = tab.rules(state).map((text) => paragraph(text, Math.min(width, READING_SIZE.width)));
  const isSpaced = isCompact(size) || paragraphs.flat().length + paragraphs.length + length <= room;
  const rules = isSpaced ? paragraphs.flatMap((lines) => [...lines, []]) : [...paragraphs.flat(), []];
  const prose = rules.map((line) => [{ line }]);
  // A compact screen has few buttons, so there the keys come first.
  return { rows: isCompact(size) ? [...keys, [], ...prose] : [...prose, ...keys], room, frame };
}
