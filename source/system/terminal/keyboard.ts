import type { Input } from '../../lib/input.ts';
import { Decoder } from './decoder.ts';

const PAUSE_MS = 40;
const SEQUENCE_PATIENCE_MS = 500;
const PASTE_PATIENCE_MS = 3000;

/** Returns a function that decodes each read for `deliver`. A timer runs only while a sequence is unfinished. */
export function createKeyboard(deliver: (inputs: Input[]) => void): (bytes: Uint8Array) => void {
  const decoder = new Decoder();
  let timer: NodeJS.Timeout | undefined;

  function report(inputs: Input[]): void {
    if (inputs.length > 0) deliver(inputs);
  }

  function pause(): void {
    timer = setTimeout(() => decoder.abandon(), decoder.isPasting ? PASTE_PATIENCE_MS : SEQUENCE_PATIENCE_MS);
    report(decoder.pause());
  }

  return (bytes) => {
    clearTimeout(timer);
    report(decoder.push(bytes));
    if (decoder.isWaiting) timer = setTimeout(pause, PAUSE_MS);
  };
}
