import { StringDecoder } from 'node:string_decoder';
import type { Input } from '#lib/input.ts';
import { characterKey, controlSequence, keypadKey, mousePress } from './sequences.ts';

/** What the decoder is in the middle of. A late mode follows an ESC that came by itself. */
type Mode =
  | 'ground'
  | 'escape'
  | 'late-escape'
  | 'late-keypad'
  | 'control'
  | 'keypad'
  | 'string'
  | 'skip-one'
  | 'mouse'
  | 'paste';

const ESC = '\x1b';
const BELL = '\x07';
const PASTE_END = `${ESC}[201~`;
const PASTE_LIMIT = 4096;
const PARAMETER_LIMIT = 32;
const X10_OFFSET = 32;

const INTRODUCERS: Record<string, Mode> = {
  '[': 'control',
  O: 'keypad',
  ']': 'string',
  P: 'string',
  _: 'string',
  '^': 'string',
  '(': 'skip-one',
  ')': 'skip-one',
};

/** The control characters that make one key with an ESC before them. The first is the Linux console's. */
const AFTER_ESCAPE: Record<string, string> = {
  '\t': 'shift+tab',
  '\x7f': 'alt+backspace',
  '\b': 'alt+backspace',
};

/**
 * Turns the terminal's bytes into inputs. It looks at one byte at a time, so how the bytes were
 * split into reads cannot matter. It has no clock: its owner tells it of silence.
 */
export class Decoder {
  readonly #utf8 = new StringDecoder('utf8');
  readonly #inputs: Input[] = [];
  #mode: Mode = 'ground';
  #buffer = '';
  #isPasteOverlong = false;
  /** Whether an ESC has been read that may still turn out to be the Escape key. */
  #isEscapePending = false;
  #isWithinCharacter = false;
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
    for (const byte of bytes) {
      // An X10 mouse report is raw bytes, not UTF-8. It has 0 for a place too far out to encode.
      if (this.#mode === 'mouse' && (byte >= X10_OFFSET || byte === 0)) this.#takeMouseByte(byte);
      else if (byte < 0x80 && !this.#isWithinCharacter) this.#take(String.fromCharCode(byte));
      else for (const character of this.#utf8.write(Buffer.of(byte))) this.#take(character);
      this.#isWithinCharacter = byte >= 0x80;
    }
    return this.#inputs.splice(0);
  }

  /** After the briefest silence an ESC is not Alt: it is the Escape key, or starts a sequence that was split. */
  hesitate(): void {
    if (this.#mode === 'escape') this.#enter('late-escape');
  }

  /** After a short silence a lone ESC is the Escape key, though the rest of a sequence may yet follow. */
  pause(): Input[] {
    this.hesitate();
    this.#giveEscape();
    return this.#inputs.splice(0);
  }

  /** After a long silence, whatever is unfinished is dropped, but for an O that followed the Escape key. */
  abandon(): Input[] {
    this.#giveEscape();
    this.#finish(this.#mode === 'late-keypad' ? characterKey('O') : undefined);
    return this.#inputs.splice(0);
  }

  #enter(mode: Mode): void {
    this.#mode = mode;
    this.#buffer = '';
    this.#isPasteOverlong = false;
    if (!mode.startsWith('late')) this.#isEscapePending = mode === 'escape';
  }

  #finish(input: Input | undefined): void {
    if (input) this.#inputs.push(input);
    this.#enter('ground');
  }

  #giveEscape(): void {
    if (this.#isEscapePending) this.#inputs.push({ type: 'key', name: 'escape' });
    this.#isEscapePending = false;
  }

  #take(character: string): void {
    if (this.#mode === 'paste') this.#takePasted(character);
    else if (this.#mode === 'late-keypad') this.#takeLateKeypad(character);
    else if (this.#mode === 'escape' && AFTER_ESCAPE[character])
      this.#finish({ type: 'key', name: AFTER_ESCAPE[character] });
    else if (character < ' ' || character === '\x7f' || this.#mode === 'ground') this.#takeKey(character);
    else if (this.#mode === 'escape') this.#takeIntroducer(character);
    else if (this.#mode === 'late-escape') this.#takeLateIntroducer(character);
    else if (this.#mode === 'control' || this.#mode === 'keypad') this.#takeParameter(character);
    else if (this.#mode === 'skip-one') this.#enter('ground');
    this.#previous = character;
  }

  // A control character ends any sequence, so that Ctrl+C always gets through.
  #takeKey(character: string): void {
    this.#giveEscape();
    const isTerminator =
      (character === BELL && this.#mode === 'string') || (character === '\n' && this.#previous === '\r');
    if (character === ESC) this.#enter('escape');
    else this.#finish(isTerminator ? undefined : characterKey(character));
  }

  #takeIntroducer(character: string): void {
    const mode = INTRODUCERS[character];
    if (mode) this.#enter(mode);
    else this.#finish(character === '\\' ? undefined : { type: 'key', name: `alt+${character}` });
  }

  #takeLateIntroducer(character: string): void {
    if (character === '[') this.#enter('control');
    else if (character === 'O') this.#enter('late-keypad');
    else this.#takeKey(character);
  }

  #takeLateKeypad(character: string): void {
    const key = keypadKey(character);
    if (!key) this.#giveEscape();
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
    else if (parameters === '' && character === 'M') this.#enter('mouse');
    // The Linux console sends F1 as ESC [ [ A.
    else if (parameters === '' && character === '[') this.#enter('skip-one');
    else this.#finish(controlSequence(parameters, character));
  }

  #takeMouseByte(byte: number): void {
    this.#buffer += String.fromCharCode(byte);
    const field = (index: number): number => this.#buffer.charCodeAt(index) - X10_OFFSET;
    if (this.#buffer.length === 3) this.#finish(mousePress(field(0), field(1), field(2)));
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

/** The silence after which an ESC no longer joins the next key as Alt. */
const HESITATE_MS = 40;
/** The silence after which an ESC is the Escape key. It outlasts the gaps that ssh puts in an arrow key. */
const PAUSE_MS = 130;
/** The silence after which an unfinished sequence is dropped. */
const ABANDON_MS = 600;
const LONGEST_KEYSTROKE = 4;

/** Returns a function that decodes each read for `deliver`. A timer runs only while a sequence is unfinished. */
export function createKeyboard(deliver: (inputs: Input[]) => void): (bytes: Uint8Array) => void {
  const decoder = new Decoder();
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
