import { wrapLine } from '#lib/text.ts';
import { toAscii } from '#system/appearance.ts';
import { EXIT } from './exit.ts';
import type { ProcessHost, Sink } from './host.ts';

/** The width of an ordinary terminal, and of help and the manual in a pipe or a file. */
export const PAGE_WIDTH = 80;

/** An answer in both of its forms. Only the one that is printed is worked out. */
export interface Reply {
  text(): string;
  json(): object;
}

// A row of a table or a chart, and a command to be copied, are spoilt by a line break.
const UNBREAKABLE = /\S {2}|[─-▟]|\bparlor [a-z]+ .*--|^node -p /;

/** Text with its sentences broken at words to fit a width, if there is one. An indented line is an item, and hangs. */
export function wrapProse(text: string, width: number | undefined): string {
  if (!width) return text;
  return text.replace(/.+/g, (line) =>
    line.length <= width || UNBREAKABLE.test(line)
      ? line
      : wrapLine(line, width, line.startsWith(' ') ? 2 : 0),
  );
}

/** Line mode's output, as text or JSON. It is held back until `flush`, so results can be saved first. */
export class Output {
  readonly isJson: boolean;
  /** Text that fits this width is printed without asking the terminal for its own, which takes milliseconds. */
  assumedWidth = PAGE_WIDTH;
  readonly #isAscii: boolean;
  readonly #sink: Sink;
  readonly #columns: ProcessHost['columns'];
  readonly #pending: { readonly stream: 1 | 2; text: string }[] = [];

  constructor(sink: Sink, isJson: boolean, isAscii: boolean, columns?: ProcessHost['columns']) {
    this.#columns = columns;
    this.#sink = sink;
    this.isJson = isJson;
    this.#isAscii = isAscii;
  }

  /** Prints an answer. */
  reply(reply: Reply): void {
    if (this.isJson) this.#printJson(reply.json());
    else this.say(reply.text());
  }

  /** Prints a file's worth of text as it is, or its JSON form. */
  verbatim(text: string, json: object): void {
    if (this.isJson) this.#printJson(json);
    else this.print(text);
  }

  /** Says why a line or a question gets no answer. */
  refuse(problem: string): number {
    if (this.isJson) this.#printJson({ error: problem });
    else this.say(problem, 2);
    return EXIT.refused;
  }

  /** Says what is wrong with a flag or its value. */
  misuse(problem: string): number {
    this.warn(problem);
    return EXIT.usage;
  }

  /** Prints a line on standard error. */
  warn(text: string): void {
    this.say(`parlor: ${text}`, 2);
  }

  /** Prints lines for a person to read. They wrap at words in a terminal, and stay whole in a pipe. */
  say(text: string, stream: 1 | 2 = 1): void {
    const mayFit = text.split('\n').every(({ length }) => length <= this.assumedWidth);
    this.#queue(stream, `${mayFit ? text : wrapProse(text, this.#columns?.(stream))}\n`);
  }

  /** Prints text as it is. */
  print(text: string): void {
    this.#queue(1, text);
  }

  /** Writes out everything printed so far, in order. */
  flush(): void {
    for (const { stream, text } of this.#pending.splice(0)) this.#sink(stream, this.shown(text));
  }

  /** Writes out only what is bound for standard error, for a run that is cut short, perhaps in the middle of a line. */
  flushWarnings(isMidLine: boolean): void {
    const warnings = this.#pending.splice(0).flatMap(({ stream, text }) => (stream === 2 ? text : []));
    if (warnings.length > 0) this.#sink(2, (isMidLine ? '\n' : '') + this.shown(warnings.join('')));
  }

  /** A text as it is written out: in ASCII, if that is wanted. */
  shown(text: string): string {
    return this.#isAscii ? toAscii(text) : text;
  }

  #printJson(value: object): void {
    const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    const json = JSON.stringify(value);
    this.print(`${this.#isAscii ? json.replace(/[^\0-\x7f]/g, escaped) : json}\n`);
  }

  #queue(stream: 1 | 2, text: string): void {
    const last = this.#pending.at(-1);
    if (last?.stream === stream) last.text += text;
    else this.#pending.push({ stream, text });
  }
}
