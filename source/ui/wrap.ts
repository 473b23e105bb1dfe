import stringWidth from 'string-width';

/**
 * Breaks plain text into rows at its spaces, and inside a word only where that is wider than a row.
 * wrap-ansi does the same for styled text, but takes milliseconds of every frame.
 */
export function wrap(text: string, width: number): string[] {
  if (stringWidth(text) <= width) return [text];
  const rows: string[] = [];
  let used = Number.POSITIVE_INFINITY;

  function place(piece: string, joint: string): void {
    const needed = joint.length + stringWidth(piece);
    const fits = used + needed <= width;
    rows.push(fits ? rows.pop() + joint + piece : piece);
    used = fits ? used + needed : needed - joint.length;
  }

  for (const word of text.split(' ')) {
    const pieces = stringWidth(word) <= width ? [word] : [...word];
    for (const [index, piece] of pieces.entries()) place(piece, index === 0 ? ' ' : '');
  }
  return rows;
}
