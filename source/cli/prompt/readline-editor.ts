import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { LINE_LIMIT, OVERLONG } from '#system/lines.ts';
import { hangUp } from '#system/signals.ts';
import { Interrupted } from '../exit.ts';
import type { LineEditor } from '../host.ts';
import { createKeyTranslator } from './coded-keys.ts';

const HISTORY_SIZE = 200;

/** Node's line editor on the terminal, with history, and Tab to complete one of `words`. */
export function openReadlineEditor(words: () => readonly string[]): LineEditor {
  const { stdin, stdout: output } = process;
  // Readline reads the translated keys, and sets the terminal's mode through them.
  const input = Object.assign(new PassThrough(), {
    setRawMode: (isRaw: boolean) => stdin.setRawMode?.(isRaw),
  });
  const translate = createKeyTranslator();
  const passOn = (bytes: Buffer): void => void input.write(translate(bytes));
  // In raw mode Ctrl+D is a key, so the input ends only when the terminal closes.
  stdin.on('data', passOn).on('end', hangUp).on('error', hangUp);
  output.on('error', hangUp);
  const completer = (typed: string): [string[], string] => [
    words().filter((word) => word.startsWith(typed)),
    typed,
  ];
  const editor = createInterface({ input, output, completer, terminal: true, historySize: HISTORY_SIZE });
  const lines = editor[Symbol.asyncIterator]();
  let typedAhead = 0;
  let isInterrupted = false;
  let isClosed = false;

  editor.on('line', () => typedAhead++);
  editor.on('close', () => {
    isClosed = true;
  });
  // The editor takes Ctrl+C as a key. A task that is running hears of it as the signal.
  editor.on('SIGINT', () => {
    if (process.emit('SIGINT')) return;
    isInterrupted = true;
    editor.close();
  });
  // Readline would stop this process alone, and leave a parent such as npm holding the terminal.
  editor.on('SIGTSTP', () => {
    input.setRawMode(false);
    process.kill(0, 'SIGTSTP');
    input.setRawMode(true);
  });
  // While the job was stopped, the shell put the terminal back in its own mode and wrote on the screen.
  const redraw = (): void => {
    input.setRawMode(false).setRawMode(true);
    editor.prompt(true);
  };
  process.on('SIGCONT', redraw);
  // Node 20 clears this for text that comes in one read, such as a paste, and then puts the text at the end
  // of the line wherever the cursor is. It is meant only to keep a pasted tab from completing.
  input.prependListener('keypress', (character) => {
    if (character !== '\t') Object.assign(editor, { isCompletionEnabled: true });
  });

  return {
    async read(prompt) {
      editor.setPrompt(prompt);
      // `editor.prompt` redraws with escape codes, which only a line that is partly typed needs.
      if (typedAhead === 0 && !isClosed) {
        if (editor.line) editor.prompt(true);
        else output.write(prompt);
      }
      const { value, done } = await lines.next();
      if (!done) {
        typedAhead--;
        return value.length > LINE_LIMIT ? OVERLONG : value;
      }
      output.write('\n');
      if (isInterrupted) throw new Interrupted();
      return undefined;
    },
    close() {
      process.off('SIGCONT', redraw);
      editor.close();
      stdin.off('data', passOn).off('end', hangUp).pause();
    },
  };
}
