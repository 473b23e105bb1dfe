import { normalizeWords } from '#lib/text.ts';
import { OVERLONG, OVERLONG_TEXT } from '#system/lines.ts';
import type { LineEditor } from '../host.ts';
import type { LineSession } from '../line-session.ts';
import type { Output } from '../output.ts';

/** The lines that end a visit. */
export const QUIT_WORDS: readonly string[] = ['quit', 'exit', 'q'];

/** The lines that ask for the list of words. */
export const HELP_WORDS: readonly string[] = ['help', '?'];

/** The person at the terminal: someone to say things to, and to ask. */
export class Person {
  readonly #editor: LineEditor;
  readonly #output: Output;
  readonly #lineSession: LineSession;
  readonly #leavingWords: readonly string[];
  #putBack: string | undefined;
  #hasLeft = false;

  /** `quit`, `help` or the name of a tool is never taken for the answer to a question. */
  constructor(editor: LineEditor, output: Output, lineSession: LineSession, toolNames: readonly string[]) {
    this.#editor = editor;
    this.#output = output;
    this.#lineSession = lineSession;
    this.#leavingWords = [...QUIT_WORDS, ...HELP_WORDS, ...toolNames];
  }

  /** Whether they have typed past a question, or ended their input, so that nothing more should be asked. */
  get hasMovedOn(): boolean {
    return this.#hasLeft || this.#putBack !== undefined;
  }

  /** Says something, if there is anything to say. */
  say(text: string | undefined): void {
    if (text) this.#output.print(`${text}\n`);
  }

  /** The next line, or nothing at the end of input. */
  async nextLine(prompt: string): Promise<string | undefined> {
    const putBack = this.#putBack;
    this.#putBack = undefined;
    if (putBack !== undefined || this.#hasLeft) return putBack;
    for (;;) {
      this.#lineSession.flush();
      const line = await this.#editor.read(this.#output.shown(prompt));
      this.#hasLeft = line === undefined;
      this.#lineSession.refresh();
      if (line !== OVERLONG) return line;
      this.say(OVERLONG_TEXT);
    }
  }

  /** As in `Prompt`. */
  async ask(question: string): Promise<string | undefined> {
    if (this.hasMovedOn) return undefined;
    const line = await this.nextLine(`${question} `);
    if (line === undefined || !this.#leavingWords.includes(normalizeWords(line))) return line?.trim();
    this.#putBack = line;
    return undefined;
  }

  /** As in `Prompt`. */
  async confirm(question: string): Promise<boolean> {
    const line = await this.ask(`${question} (y or n)`);
    if (line === undefined) return false;
    const answer = normalizeWords(line);
    if (!['y', 'yes', 'n', 'no', ''].includes(answer)) this.#putBack = line;
    return answer === 'y' || answer === 'yes';
  }
}
