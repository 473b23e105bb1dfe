/**
 * What a lone point or comma means before three digits. In money and counts, `10,000` is ten thousand
 * and `10.000` could be either; in a rate or a term, `3,125` is a little over three.
 */
export type Scale = 'large' | 'small';

/** The Arabic decimal mark, which never groups. */
const CERTAIN_MARK = '٫';

/** The characters that digits and their separators are made of, for a regular expression. */
export const FIGURE_PATTERN = `[.,${CERTAIN_MARK}]?\\d(?:[\\d.,'_ ${CERTAIN_MARK}]*\\d)?[.,]?`;

// Threes, or the lakh and crore pattern of South Asia.
const GROUPED = /^[1-9]\d{0,2}([.,'_ ])(?:\d{3}\1)*\d{3}$|^[1-9]\d?([, ])(?:\d{2}\2)+\d{3}$/;

function readWith(figure: string, mark: string | undefined): string | undefined {
  const [whole = '', fraction = '', ...more] = mark === undefined ? [figure] : figure.split(mark);
  const isWellFormed =
    more.length === 0 && (/^\d*$/.test(whole) || GROUPED.test(whole)) && /^\d*$/.test(fraction);
  if (!isWellFormed) return undefined;
  return `${whole.replace(/\D/g, '') || '0'}.${fraction || '0'}`;
}

/** The last point or comma of a figure, with what the figure is if that mark is decimal, and if it groups. */
function bothWays(figure: string): Record<'mark' | 'asFraction' | 'asGroups', string | undefined> {
  const mark = figure.includes(CERTAIN_MARK) ? CERTAIN_MARK : figure.match(/[.,](?=[^.,]*$)/)?.[0];
  const asFraction = mark && readWith(figure, mark);
  return { mark, asFraction, asGroups: readWith(figure, undefined) };
}

/** The decimal mark that a figure shows its writer to use: a comma for `900,50` and `1.000.000`, and none for `1,025`. */
export function decimalMarkOf(figure: string, scale: Scale): string | undefined {
  const { mark, asFraction, asGroups } = bothWays(figure);
  if (mark === undefined || mark === CERTAIN_MARK) return undefined;
  if (asFraction) return asGroups && scale === 'large' ? undefined : mark;
  return asGroups && (mark === ',' ? '.' : ',');
}

/**
 * Every plain decimal that a figure could mean: none if its separators make no sense, and two, the smaller first,
 * if it is ambiguous. Before a multiplier such as `k`, a comma is as doubtful as a point. `decimalMark` is the one
 * that the figures around it use, if they show one.
 */
export function readingsOf(
  figure: string,
  scale: Scale,
  isMultiplied: boolean,
  decimalMark?: string,
): string[] {
  const { mark, asFraction, asGroups } = bothWays(figure);
  if (asFraction === undefined) return asGroups === undefined ? [] : [asGroups];
  if (asGroups === undefined) {
    const couldBeGroups = scale === 'large' && /^(0*[1-9]\d*,\d{3,}|0+[1-9]\d{0,2}\.\d{3})$/.test(figure);
    return couldBeGroups ? [asFraction, figure.replace(/[.,]/, '')] : [asFraction];
  }

  const both = [asFraction, asGroups];
  if (decimalMark !== undefined) {
    if (mark !== decimalMark) return [asGroups];
    // Few people write ten as 10,000, whatever their decimal mark. Rates such as 3.250 are common, though.
    const looksGrouped = figure.endsWith('0') && (scale === 'large' || mark === ',');
    return looksGrouped ? both : [asFraction];
  }
  if (scale === 'small') return figure === '1,000' ? both : [asFraction];
  return mark === ',' && !isMultiplied ? [asGroups] : both;
}
