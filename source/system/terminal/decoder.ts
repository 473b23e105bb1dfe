import { StringDecoder } from 'node:string_decoder';
import type { Input } from '../../lib/input.ts';
import { characterKey, controlSequence, keypadKey } from './sequences.ts';

type Mode =
  'ground' | 'escape' | 'late-escape' | 'late-keypad' | 'control' | 'keypad' | 'string' | 'skip' | 'paste';

const ESC = '\x1b';
const BELL = '\x07';
const PASTE_END = `${ESC}[201~`;
const PASTE_LIMIT = 4096;
const PARAMETER_LIMIT = 32;
const OLD_MOUSE_BYTES = 3;

const INTRODUCERS: Record<string, Mode> = {
  '[': 'control',
  O: 'keypad',
  ']': 'string',
  P: 'string',
  _: 'string',
  '^': 'string',
};

/**
 * Turns the terminal's bytes into inputs. It looks at one character at a time, so how the bytes were
 * split into reads cannot matter. It has no clock: its owner tells it of silence.
 */
export class Decoder {
  readonly #utf8 = new StringDecoder('utf8');
  readonly #inputs: Input[] = [];
  #mode: Mode = 'ground';
  #buffer = '';
  #toSkip = 0;
  #isPasteOverlong = false;
  #previous = '';

  /** Whether it is in the middle of something that silence would end. */
  get isWaiting(): boolean {
    return this.#mode !== 'ground';
  }

  /** Whether it is inside a paste, which a slow connection may interrupt for longer than a key. */
  get isPasting(): boolean {
    return this.#mode === 'paste';
  }

  /** The inputs that these bytes complete. */
  push(bytes: Uint8Array): Input[] {
    for (const character of this.#utf8.write(bytes)) {
      this.#take(character);
      this.#previous = character;
    }
    return this.#inputs.splice(0);
  }

  /** After a short silence a lone ESC is the Escape key, though the rest of a sequence may yet follow. */
  pause(): Input[] {
    if (this.#mode !== 'escape') return [];
    this.#enter('late-escape');
    return [{ type: 'key', name: 'escape' }];
  }

  /** After a long silence, whatever is unfinished is dropped, but for an O that followed the Escape key. */
  abandon(): Input[] {
    this.#finish(this.#mode === 'late-keypad' ? characterKey('O') : undefined);
    return this.#inputs.splice(0);
  }

  #enter(mode: Mode): void {
    this.#mode = mode;
    this.#buffer = '';
    this.#isPasteOverlong = false;
  }

  #finish(input: Input | undefined): void {
    if (input) this.#inputs.push(input);
    this.#enter('ground');
  }

  #take(character: string): void {
    if (this.#mode === 'paste') this.#takePasted(character);
    else if (this.#mode === 'late-keypad') this.#takeLateKeypad(character);
    else if (character < ' ' || character === '\x7f' || this.#mode === 'ground') this.#takeKey(character);
    else if (this.#mode === 'escape' || this.#mode === 'late-escape') this.#takeIntroducer(character);
    else if (this.#mode === 'control' || this.#mode === 'keypad') this.#takeParameter(character);
    else if (this.#mode === 'skip' && --this.#toSkip === 0) this.#enter('ground');
  }

  // A control character ends any sequence, so that Ctrl+C always gets through.
  #takeKey(character: string): void {
    if (this.#mode === 'escape' && (character === '\x7f' || character === '\b')) {
      this.#finish({ type: 'key', name: 'alt+backspace' });
      return;
    }
    if (this.#mode === 'escape') this.#finish({ type: 'key', name: 'escape' });
    const isTerminator =
      (character === BELL && this.#mode === 'string') || (character === '\n' && this.#previous === '\r');
    if (character === ESC) this.#enter('escape');
    else this.#finish(isTerminator ? undefined : characterKey(character));
  }

  #takeIntroducer(character: string): void {
    const mode = INTRODUCERS[character];
    const isLate = this.#mode === 'late-escape';
    if (mode && !(isLate && mode === 'string'))
      this.#enter(isLate && mode === 'keypad' ? 'late-keypad' : mode);
    else if (isLate) this.#finish(characterKey(character));
    else if ('()*+#%'.includes(character)) this.#skip(1);
    else this.#finish(character === '\\' ? undefined : { type: 'key', name: `alt+${character}` });
  }

  #takeLateKeypad(character: string): void {
    const key = keypadKey(character);
    this.#finish(key ?? characterKey('O'));
    if (!key) this.#take(character);
  }

  #takeParameter(character: string): void {
    const parameters = this.#buffer;
    // rxvt ends some keys with a dollar sign, which elsewhere is part of the parameters.
    const isFinal = character >= '@' || (character === '$' && /^\d+$/.test(parameters));
    if (!isFinal) this.#buffer = (parameters + character).slice(0, PARAMETER_LIMIT);
    else if (this.#mode === 'keypad') this.#finish(keypadKey(character));
    else if (parameters === '200' && character === '~') this.#enter('paste');
    else if (parameters === '' && character === 'M') this.#skip(OLD_MOUSE_BYTES);
    // The Linux console sends F1 as ESC [ [ A.
    else if (parameters === '' && character === '[') this.#skip(1);
    else this.#finish(controlSequence(parameters, character));
  }

  #skip(count: number): void {
    this.#enter('skip');
    this.#toSkip = count;
  }

  #takePasted(character: string): void {
    this.#buffer += character;
    if (character === '~' && this.#buffer.endsWith(PASTE_END)) {
      this.#finish(
        this.#isPasteOverlong ? undefined : { type: 'paste', text: this.#buffer.slice(0, -PASTE_END.length) },
      );
    } else if (this.#buffer.length > PASTE_LIMIT) {
      if (!this.#isPasteOverlong) this.#inputs.push({ type: 'overlong-paste' });
      this.#isPasteOverlong = true;
      this.#buffer = this.#buffer.slice(-PASTE_END.length);
    }
  }
}
