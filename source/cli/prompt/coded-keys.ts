import { StringDecoder } from 'node:string_decoder';
import { controlSequence } from '#system/terminal/sequences.ts';

const ESC = '\x1b';

// How the kitty protocol and xterm's modifyOtherKeys report a key by its code.
const CODED_KEY = new RegExp(`${ESC}\\[([\\d;:]+(?=u)|27;[\\d;:]+(?=~))(.)`, 'g');
const UNFINISHED = new RegExp(`${ESC}\\[[\\d;:]{0,32}$`);

const NAMED_KEYS: Readonly<Record<string, string>> = {
  enter: '\r',
  tab: '\t',
  backspace: '\x7f',
  up: `${ESC}[A`,
  down: `${ESC}[B`,
  right: `${ESC}[C`,
  left: `${ESC}[D`,
  home: `${ESC}[H`,
  end: `${ESC}[F`,
};

function usualForm(name: string): string {
  if (name.startsWith('ctrl+')) return String.fromCharCode(name.charCodeAt('ctrl+'.length) & 0x1f);
  if (name.startsWith('alt+')) return ESC + usualForm(name.slice('alt+'.length));
  return [...name].length === 1 ? name : (NAMED_KEYS[name] ?? '');
}

/** Makes a function that turns each read from the terminal into text, with coded keys in the form that readline knows. */
export function createKeyTranslator(): (bytes: Buffer) => string {
  const utf8 = new StringDecoder('utf8');
  let unfinished = '';
  return (bytes) => {
    const text = unfinished + utf8.write(bytes);
    unfinished = UNFINISHED.exec(text)?.[0] ?? '';
    return text.slice(0, text.length - unfinished.length).replace(CODED_KEY, (_, parameters, final) => {
      const input = controlSequence(parameters, final);
      return input?.type === 'key' ? usualForm(input.name) : '';
    });
  };
}
