const DIGIT = /\p{Nd}/u;
const FULL_WIDTH_OFFSET = 0xfee0;

/** Rewrites the decimal digits of any script as 0 to 9. */
export function toAsciiDigits(text: string): string {
  return text.replace(/(?![0-9])\p{Nd}/gu, (digit) => {
    // Unicode lays every set of digits out as an unbroken run from zero to nine.
    const code = digit.codePointAt(0) ?? 0;
    let first = code;
    while (DIGIT.test(String.fromCodePoint(first - 1))) first -= 1;
    return String((code - first) % 10);
  });
}

/**
 * Rewrites the digits, spaces, signs and marks of a typed number in their ASCII forms. Unicode's own
 * compatibility form will not do: it turns `10²` into `102`.
 */
export function toAsciiNumber(text: string): string {
  if (/^[ -_a-~]*$/.test(text)) return text.replace(/ +/g, ' ').trim();
  return toAsciiDigits(text)
    .replace(/\p{Cf}/gu, '')
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/\p{Zs}+/gu, ' ')
    .replace(/[−‐‑‒–—﹣]/g, '-')
    .replace(/[’‘ʼ′´`٬]/g, "'")
    .replace(/×/g, '*')
    .replace(/÷/g, '/')
    .replace(/،/g, ',')
    .replace(/。/g, '.')
    .replace(/[٪﹪]/g, '%')
    .trim();
}
