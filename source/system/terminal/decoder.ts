import { StringDecoder } from 'node:string_decoder';
import type { Input, Point } from '#lib/input.ts';
import {
  altKey,
  type ButtonReport,
  characterKey,
  controlSequence,
  keypadKey,
  mouseReport,
  withAlt,
} from './sequences.ts';

/** What the decoder is in the middle of. A late mode follows an ESC that came by itself. */
type Mode =
  | 'ground'
  | 'escape'
  | 'late-escape'
  | 'late-keypad'
  | 'control'
  | 'keypad'
  | 'reply-start'
  | 'reply'
  | 'skip-one'
  | 'mouse'
  | 'paste';

const ESC = '\x1b';
const BELL = '\x07';
const PASTE_END = `${ESC}[201~`;
const PASTE_LIMIT = 4096;
const PARAMETER_LIMIT = 32;
const X10_OFFSET = 32;
/** How many cells the pointer may slip during a click. Any further is a drag, which cancels it. */
const CLICK_SLIP = 1;

// A terminal's reply to another program (OSC, DCS or APC) begins with the bytes of Alt+], Alt+P or Alt+_.
const REPLY_START = /^(\]\d+;|P(\d?[$+]r|[>!]\|)|_G)$/;
const PART_OF_REPLY_START = /^(\]\d{0,4}|P(\d?[$+]?|[>!])|_)$/;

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
  /** Whether another came just before it, which is Alt if a key's sequence follows, and otherwise Escape. */
  #hasLeadingEscape = false;
  #pressedAt: Point | undefined;
  #isWithinCharacter = false;
  #previous = '';
  readonly #isCtrlHBackspace: () => boolean;

  /** Most terminals send Ctrl+H for Ctrl+Backspace, and a few for Backspace itself. */
  constructor(isCtrlHBackspace = (): boolean => false) {
    this.#isCtrlHBackspace = isCtrlHBackspace;
  }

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
    if (this.#mode === 'reply-start') this.#retakeAsKeys();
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

  #finish(input: Input | ButtonReport | undefined): void {
    if (this.#hasLeadingEscape && input?.type === 'key' && !input.at) {
      this.#hasLeadingEscape = false;
      this.#inputs.push({ type: 'key', name: withAlt(input.name) });
    } else {
      this.#giveLeadingEscape();
      if (input) this.#give(input);
    }
    this.#enter('ground');
  }

  // A click counts once the button is up. Quitting at the press would leave the release to the shell.
  #give(input: Input | ButtonReport): void {
    if (input.type === 'press') this.#pressedAt = input;
    else if (input.type !== 'release') this.#inputs.push(input);
    else if (this.#pressedAt) {
      const { x, y } = this.#pressedAt;
      this.#pressedAt = undefined;
      if (Math.max(Math.abs(input.x - x), Math.abs(input.y - y)) <= CLICK_SLIP)
        this.#inputs.push({ type: 'click', x, y });
    }
  }

  #giveLeadingEscape(): void {
    if (this.#hasLeadingEscape) this.#inputs.push({ type: 'key', name: 'escape' });
    this.#hasLeadingEscape = false;
  }

  #giveEscape(): void {
    this.#giveLeadingEscape();
    if (this.#isEscapePending) this.#inputs.push({ type: 'key', name: 'escape' });
    this.#isEscapePending = false;
  }

  #take(character: string): void {
    if (this.#mode === 'paste') this.#takePasted(character);
    else if (this.#mode === 'late-keypad') this.#takeLateKeypad(character);
    else if (this.#mode === 'reply-start') this.#takeReplyStart(character);
    else if (this.#mode === 'escape') this.#takeAfterEscape(character);
    else if (character < ' ' || character === '\x7f' || this.#mode === 'ground') this.#takeKey(character);
    else if (this.#mode === 'late-escape') this.#takeLateIntroducer(character);
    else if (this.#mode === 'control' || this.#mode === 'keypad') this.#takeParameter(character);
    else if (this.#mode === 'skip-one') this.#finish(undefined);
    this.#previous = character;
  }

  // A control character ends any sequence, so that Ctrl+C always gets through.
  #takeKey(character: string): void {
    this.#giveEscape();
    const isTerminator =
      (character === BELL && this.#mode === 'reply') || (character === '\n' && this.#previous === '\r');
    if (character === ESC) this.#enter('escape');
    else if (character === '\b' && !this.#isCtrlHBackspace())
      this.#finish({ type: 'key', name: 'ctrl+backspace' });
    else this.#finish(isTerminator ? undefined : characterKey(character));
  }

  #takeAfterEscape(character: string): void {
    if (character === '[') this.#enter('control');
    else if (character === 'O') this.#enter('keypad');
    else {
      this.#giveLeadingEscape();
      if (character === ESC) this.#hasLeadingEscape = true;
      else if (PART_OF_REPLY_START.test(character)) {
        this.#enter('reply-start');
        this.#buffer = character;
      }
      // ESC and a backslash end a reply.
      else this.#finish(character === '\\' ? undefined : altKey(character));
    }
  }

  #takeReplyStart(character: string): void {
    this.#buffer += character;
    if (REPLY_START.test(this.#buffer)) this.#enter('reply');
    else if (!PART_OF_REPLY_START.test(this.#buffer)) this.#retakeAsKeys();
  }

  /** What began like a reply was an Alt key, and then typing. */
  #retakeAsKeys(): void {
    const [first = '', ...typed] = this.#buffer;
    this.#finish(altKey(first));
    for (const character of typed) this.#take(character);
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
    if (this.#buffer.length === 3) this.#finish(mouseReport(field(0), field(1), field(2)));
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
