import type { Input } from '#lib/input.ts';
import { Decoder } from './decoder.ts';

/** The silence after which an ESC no longer joins the next key as Alt. */
const HESITATE_MS = 40;
/** The silence after which an ESC is the Escape key. It outlasts the gaps that ssh puts in an arrow key. */
const PAUSE_MS = 130;
/** The silence after which an unfinished sequence is dropped. */
const ABANDON_MS = 600;
const LONGEST_KEYSTROKE = 4;

let eraseSetting: boolean | undefined;

/** Whether the terminal's settings say that its Backspace sends Ctrl+H. Where they cannot be read, it is taken to. */
function erasesWithCtrlH(): boolean {
  // Windows always sends it. An `stty` there would be Git's, which knows nothing of the console.
  if (process.platform === 'win32') return true;
  if (eraseSetting === undefined) {
    // Node has no call for this, and few visits need it.
    const { spawnSync } = process.getBuiltinModule('node:child_process');
    const { stdout } = spawnSync('sh', ['-c', 'stty -a </dev/tty'], { encoding: 'utf8' });
    eraseSetting = !/\berase = \^\?/.test(stdout ?? '');
  }
  return eraseSetting;
}

/** Returns a function that decodes each read for `deliver`. A timer runs only while a sequence is unfinished. */
export function createKeyboard(deliver: (inputs: Input[]) => void): (bytes: Uint8Array) => void {
  const decoder = new Decoder(erasesWithCtrlH);
  let timer: NodeJS.Timeout | undefined;
  let isPasteStalled = false;

  function report(inputs: Input[]): void {
    if (inputs.length > 0) deliver(inputs);
  }

  function abandon(): void {
    isPasteStalled = decoder.isPasting;
    if (!isPasteStalled) report(decoder.abandon());
  }

  function pause(): void {
    timer = setTimeout(abandon, ABANDON_MS - PAUSE_MS);
    report(decoder.pause());
  }

  function hesitate(): void {
    timer = setTimeout(pause, PAUSE_MS - HESITATE_MS);
    decoder.hesitate();
  }

  return (bytes) => {
    clearTimeout(timer);
    // The rest of a slow paste comes in bulk. A lone keystroke means that its end was lost.
    if (isPasteStalled && bytes.length <= LONGEST_KEYSTROKE) decoder.abandon();
    isPasteStalled = false;
    report(decoder.push(bytes));
    if (decoder.isWaiting) timer = setTimeout(hesitate, HESITATE_MS);
  };
}
