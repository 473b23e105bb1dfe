const QUOTE_LIMIT = 24;

/** Replaces whatever could steer a terminal, or reorder its text, with a visible stand-in. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '?');
}

/** Typed text as a message shows it: printable, short and in quotation marks. */
export function quote(typed: string): string {
  const characters = [...printable(typed.trim().slice(0, 4 * QUOTE_LIMIT))];
  const isLong = characters.length > QUOTE_LIMIT;
  return `"${isLong ? `${characters.slice(0, QUOTE_LIMIT - 1).join('')}…` : characters.join('')}"`;
}

/** The text with its first letter in upper case. */
export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Choices as a sentence lists them: `a, b or c`. */
export function listChoices(choices: readonly string[]): string {
  return choices.length < 2 ? choices.join('') : `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
}

/** A typed word or phrase in the form that commands are compared in: lower case, single spaces. */
export function normalizeWords(typed: string): string {
  return typed.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
}

/** The message of anything thrown, on one printable line. */
export function causeOf(error: unknown): string {
  return printable((error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' '));
}

/**
 * A line broken at spaces to fit a width. Its later lines are indented as it is and by `hang` more. A word that is
 * too long stays whole.
 */
export function wrapLine(line: string, width: number, hang = 0): string {
  const [, indent = '', text = ''] = /^( *)(.*)/s.exec(line) ?? [];
  const lines: string[] = [];
  for (const word of text.match(/[^ ]+ */g) ?? []) {
    const last = lines.at(-1);
    if (last && (last + word).trimEnd().length <= width) lines[lines.length - 1] += word;
    else lines.push(indent + ' '.repeat(last ? hang : 0) + word);
  }
  return lines.map((piece) => piece.trimEnd()).join('\n');
}
