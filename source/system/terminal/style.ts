/** A run of text in one style. */
export interface Span {
  readonly text: string;
  readonly style: CellStyle;
}

const SGR = /\x1b\[([\d;]*)m/;
const FOREGROUND = /^(3[0-8]|9[0-7])(;|$)/;
const BACKGROUND = /^(4[0-8]|10[0-7])(;|$)/;

/** The code that ends each attribute: bold, dim, italic, underline, inverse and strikethrough. */
const ENDS: Record<string, string> = { 1: '22', 2: '22', 3: '23', 4: '24', 7: '27', 9: '29' };

const styles = new Map<string, CellStyle>();

function sequences(codes: readonly string[]): string {
  return codes.map((code) => (code === '' ? '' : `\x1b[${code}m`)).join('');
}

/** The colours and attributes of a cell, as SGR codes. Equal styles are the same object. */
export class CellStyle {
  /** A code such as `31` or `38;5;167`, or nothing for the terminal's own colour. */
  readonly foreground: string;
  readonly background: string;
  readonly attributes: readonly string[];
  /** Starts this style in plain text, with one sequence a code as chalk writes them. */
  readonly open: string;
  /** Undoes `open`. */
  readonly close: string;
  /** Sets exactly this style, whatever came before. */
  readonly reset: string;
  readonly #next = new Map<string, CellStyle>();
  readonly #changes = new Map<CellStyle, string>();

  private constructor(foreground: string, background: string, attributes: readonly string[]) {
    const codes = [...attributes, foreground, background].filter((code) => code !== '');
    this.foreground = foreground;
    this.background = background;
    this.attributes = attributes;
    this.open = sequences(codes);
    this.close = sequences([
      background && '49',
      foreground && '39',
      ...attributes.map((on) => ENDS[on] ?? ''),
    ]);
    this.reset = `\x1b[${['0', ...codes].join(';')}m`;
  }

  /** The style with these codes. */
  static of(foreground: string, background: string, attributes: readonly string[]): CellStyle {
    const key = `${foreground} ${background} ${attributes}`;
    const style = styles.get(key) ?? new CellStyle(foreground, background, attributes);
    styles.set(key, style);
    return style;
  }

  /** The style that one more code leads to. */
  after(code: string): CellStyle {
    let next = this.#next.get(code);
    if (!next) {
      next = this.#apply(code);
      this.#next.set(code, next);
    }
    return next;
  }

  /** The sequence that changes this style to another. */
  changeTo(other: CellStyle): string {
    if (other === this) return '';
    let change = this.#changes.get(other);
    if (change === undefined) {
      const codes = [
        other.foreground === this.foreground ? '' : other.foreground || '39',
        other.background === this.background ? '' : other.background || '49',
      ].filter((code) => code !== '');
      const isColourAlone = `${other.attributes}` === `${this.attributes}` && other !== PLAIN;
      change = isColourAlone ? `\x1b[${codes.join(';')}m` : other.reset;
      this.#changes.set(other, change);
    }
    return change;
  }

  #apply(code: string): CellStyle {
    const { foreground, background, attributes } = this;
    if (Number(code) === 0) return PLAIN;
    if (code === '39' || FOREGROUND.test(code))
      return CellStyle.of(code === '39' ? '' : code, background, attributes);
    if (code === '49' || BACKGROUND.test(code))
      return CellStyle.of(foreground, code === '49' ? '' : code, attributes);
    const others = attributes.filter((on) => on !== code && ENDS[on] !== code);
    return CellStyle.of(foreground, background, ENDS[code] ? [...others, code].sort() : others);
  }
}

/** No colour and no attribute. */
export const PLAIN: CellStyle = CellStyle.of('', '', []);

/** Splits one line of styled text into its runs. */
export function spansOf(line: string): Span[] {
  const pieces = line.split(SGR);
  const spans: Span[] = [];
  let style = PLAIN;
  for (let index = 0; index < pieces.length; index += 2) {
    const text = pieces[index];
    if (text) spans.push({ text, style });
    const code = pieces[index + 1];
    if (code !== undefined) style = style.after(code);
  }
  return spans;
}
