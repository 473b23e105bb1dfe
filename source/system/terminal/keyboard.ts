import type { Input } from '../../lib/input.ts';
import { Decoder } from './decoder.ts';

const PAUSE_MS = 40;
const PATIENCE_MS = 500;
const LONGEST_KEYSTROKE = 4;

/** Returns a function that decodes each read for `deliver`. A timer runs only while a sequence is unfinished. */
export function createKeyboard(deliver: (inputs: Input[]) => void): (bytes: Uint8Array) => void {
  const decoder = new Decoder();
  let timer: NodeJS.Timeout | undefined;
  let isPasteStalled = false;

  function report(inputs: Input[]): void {
    if (inputs.length > 0) deliver(inputs);
  }

  function giveUp(): void {
    isPasteStalled = decoder.isPasting;
    if (!isPasteStalled) report(decoder.abandon());
  }

  function pause(): void {
    timer = setTimeout(giveUp, PATIENCE_MS);
    report(decoder.pause());
  }

  return (bytes) => {
    clearTimeout(timer);
    // The rest of a slow paste comes in bulk. A lone keystroke means that its end was lost.
    if (isPasteStalled && bytes.length <= LONGEST_KEYSTROKE) decoder.abandon();
    isPasteStalled = false;
    report(decoder.push(bytes));
    if (decoder.isWaiting) timer = setTimeout(pause, PAUSE_MS);
  };
}
