/** What a typed number stands for, which decides the signs and words that may go with it. */
export type Unit = 'money' | 'percent' | 'years' | 'whole';

// Only a country may stand before a sign: the letters of `Mio€` and the cent sign change the size of the number.
const CURRENCY_SIGN = /^(us?|au?|ca?|nz|hk|sg?|nt|mx|ar|cl|co|cn|jp|gb|rd?|e)?(?![¢￠])\p{Sc}$/iu;
const ABBREVIATED_CURRENCY =
  /^(kr|z[łl]|kč|ft|lei|rs|rp|rm|r|s?fr|tl|đ|s\/|руб|р|грн|лв|रु|ر\.س|د\.إ|円|元|원)\.?$/i;
const CURRENCY_NAME = /^(dollar|euro|pound|franc|peso|rupee|yen)s?$/i;

function isCurrency(word: string): boolean {
  if ([CURRENCY_SIGN, ABBREVIATED_CURRENCY, CURRENCY_NAME].some((pattern) => pattern.test(word))) return true;
  return word.length === 3 && Intl.supportedValuesOf('currency').includes(word.toUpperCase());
}

/** Whether a word beside a number only names its unit, and so leaves its size alone. No word at all does. */
export function isUnitWord(word: string, unit: Unit): boolean {
  if (word === '') return true;
  if (unit === 'money') return isCurrency(word);
  if (unit === 'percent') return /^(%|per ?cent)( ?p\.? ?a\.?)?$/i.test(word);
  return unit === 'years' && /^(y|yrs?|years?)\.?$/i.test(word);
}
