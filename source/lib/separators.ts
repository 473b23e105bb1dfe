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

/**
 * Every plain decimal that a figure could mean: none if its separators make no sense, and two, the
 * smaller first, if it is ambiguous. Before a multiplier such as `k`, a comma is as doubtful as a point.
 */
export function readingsOf(figure: string, scale: Scale, isMultiplied: boolean): string[] {
  const mark = figure.includes(CERTAIN_MARK) ? CERTAIN_MARK : figure.match(/[.,](?=[^.,]*$)/)?.[0];
  const asFraction = mark === undefined ? undefined : readWith(figure, mark);
  const asGroups = readWith(figure, undefined);
  if (asFraction === undefined) return asGroups === undefined ? [] : [asGroups];

  if (scale === 'small') {
    const isThousand = asGroups !== undefined && figure === '1,000';
    return isThousand ? [asFraction, asGroups] : [asFraction];
  }
  if (asGroups !== undefined) return mark === ',' && !isMultiplied ? [asGroups] : [asFraction, asGroups];
  const couldBeGroups = /^(0*[1-9]\d*,\d{3,}|0+[1-9]\d{0,2}\.\d{3})$/.test(figure);
  return couldBeGroups ? [asFraction, figure.replace(/[.,]/, '')] : [asFraction];
}
