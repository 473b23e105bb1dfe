import xterm from '@xterm/headless';

/** Every cell of a terminal, with its style, after some bytes. */
export async function cellsAfter(bytes, cols, rows) {
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  await new Promise((resolve) => terminal.write(bytes, resolve));
  return cellsOf(terminal);
}

/** Every cell of a terminal, with its style. */
export function cellsOf({ rows, cols, buffer }) {
  const describe = (cell) =>
    [
      cell.getChars() || ' ',
      cell.getFgColor(),
      cell.getBgColor(),
      ...[cell.isBold(), cell.isDim(), cell.isInverse(), cell.isUnderline()].map(Boolean),
    ].join();
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: cols }, (_, x) => describe(buffer.active.getLine(y).getCell(x))).join(' '),
  );
}
