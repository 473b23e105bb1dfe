const QUOTE_LIMIT = 24;

/** The invisible characters that words and emoji are spelt with: joiners, the emoji selector and the tags of a flag. */
const SPELLING_MARK = /\u200c|\u200d|\ufe0f|[\u{e0020}-\u{e007f}]/u;

/** Replaces each character that a pattern matches, unless a word or an emoji is spelt with it. */
export function replaceStrays(text: string, pattern: RegExp, replacement: string): string {
  return text.replace(pattern, (character) => (SPELLING_MARK.test(character) ? character : replacement));
}

/** Replaces whatever could steer a terminal, or reorder its text, with a visible stand-in. */
export function printable(text: string): string {
  return replaceStrays(text, /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '?');
}

/** Whether a text has only the printable characters of ASCII, which need none of Unicode's slow tables. */
export function isPlainAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

/** A text cut into what a reader takes for single characters, such as a letter with its accents, or a flag. */
export function graphemesOf(text: string): string[] {
  if (isPlainAscii(text)) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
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
