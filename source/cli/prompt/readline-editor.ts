import { createInterface, type Key } from 'node:readline';
import { PassThrough } from 'node:stream';
import { type Input, isCharacter } from '#lib/input.ts';
import { printable } from '#lib/text.ts';
import { LINE_LIMIT, OVERLONG } from '#system/lines.ts';
import { hangUp, interruptJob } from '#system/signals.ts';
import { createKeyboard } from '#system/terminal/keyboard.ts';
import { Interrupted } from '../exit.ts';
import type { LineEditor } from '../host.ts';

const HISTORY_SIZE = 200;

/** A key as readline takes it. */
function readlineKey(name: string): Key {
  if (name === 'enter') return { name: 'return' };
  // Readline knows its undo key by the byte.
  if (name === 'ctrl+_') return { sequence: '\x1f' };
  if (name.startsWith('alt+')) return { meta: true, name: name.slice('alt+'.length).toLowerCase() };
  return name.startsWith('ctrl+') ? { ctrl: true, name: name.slice('ctrl+'.length) } : { name };
}

/** Node's line editor on the terminal, with history, and Tab to complete one of `words`. */
export function openReadlineEditor(words: () => readonly string[]): LineEditor {
  const { stdin, stdout: output } = process;
  // Readline misreads the keys of newer terminals, so it is given them decoded. This only sets the terminal's mode.
  const input = Object.assign(new PassThrough(), {
    setRawMode: (isRaw: boolean) => stdin.setRawMode?.(isRaw),
  });
  const passOn = createKeyboard((inputs) => {
    for (const typed of inputs) if (!isClosed) take(typed, typed === inputs.at(-1));
  });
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
  let isReading = false;
  let isInterrupted = false;
  let isClosed = false;

  function take(typed: Input, isLast: boolean): void {
    if (typed.type === 'paste') editor.write(printable(typed.text.replace(/\s/g, ' ')));
    if (typed.type !== 'key') return;
    if (isCharacter(typed.name)) editor.write(typed.name);
    // A tab with more behind it was pasted, and is not meant to complete.
    else if (typed.name === 'tab' && !isLast) editor.write(' ');
    else editor.write('', readlineKey(typed.name));
  }

  editor.on('line', () => typedAhead++);
  editor.on('close', () => {
    isClosed = true;
  });
  // The editor takes Ctrl+C as a key. It clears a half-typed line, or else stops a running task, or else ends the visit.
  editor.on('SIGINT', () => {
    const wasTyping = isReading && editor.line !== '';
    if (editor.line !== '') for (const name of ['ctrl+e', 'ctrl+u']) editor.write('', readlineKey(name));
    if (wasTyping || (!isReading && process.emit('SIGINT'))) return;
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

  return {
    async read(prompt) {
      editor.setPrompt(prompt);
      // `editor.prompt` redraws with escape codes, which only a line that is partly typed needs.
      if (typedAhead === 0 && !isClosed) {
        if (editor.line) editor.prompt(true);
        else output.write(prompt);
      }
      isReading = true;
      const { value, done } = await lines.next();
      isReading = false;
      if (!done) {
        typedAhead--;
        return value.length > LINE_LIMIT ? OVERLONG : value;
      }
      output.write('\n');
      if (!isInterrupted) return undefined;
      interruptJob();
      throw new Interrupted();
    },
    close() {
      process.off('SIGCONT', redraw);
      editor.close();
      stdin.off('data', passOn).off('end', hangUp).pause();
    },
  };
}
