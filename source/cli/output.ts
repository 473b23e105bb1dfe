import { toAscii } from '#system/appearance.ts';
import { EXIT } from './exit.ts';
import type { Sink } from './host.ts';

/** An answer in both of its forms. Only the one that is printed is worked out. */
export interface Reply {
  text(): string;
  json(): object;
}

/** Line mode's output, as text or JSON. It is held back until `flush`, so results can be saved first. */
export class Output {
  readonly isJson: boolean;
  readonly #isAscii: boolean;
  readonly #sink: Sink;
  readonly #pending: { readonly stream: 1 | 2; text: string }[] = [];

  constructor(sink: Sink, isJson: boolean, isAscii: boolean) {
    this.#sink = sink;
    this.isJson = isJson;
    this.#isAscii = isAscii;
  }

  /** Prints an answer. */
  reply(reply: Reply): void {
    if (this.isJson) this.#printJson(reply.json());
    else this.print(`${reply.text()}\n`);
  }

  /** Says why a line or a question gets no answer. */
  refuse(problem: string): number {
    if (this.isJson) this.#printJson({ error: problem });
    else this.#queue(2, `${problem}\n`);
    return EXIT.refused;
  }

  /** Says what is wrong with a flag or its value. */
  misuse(problem: string): number {
    this.warn(problem);
    return EXIT.usage;
  }

  /** Prints a line on standard error. */
  warn(text: string): void {
    this.#queue(2, `parlor: ${text}\n`);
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
