import { NARROW, STYLE } from './narrow.js';

/** As the string-width package, which is loaded only for text that needs its tables. */
export default function stringWidth(text) {
  return NARROW.test(text) ? text.replace(STYLE, '').length : require('string-width').default(text);
}
