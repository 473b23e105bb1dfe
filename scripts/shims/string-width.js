import { narrowWidth } from './narrow.js';

/** As the string-width package, which is loaded only for text that needs its tables. */
export default function stringWidth(text) {
  const width = narrowWidth(text);
  return width < 0 ? require('string-width').default(text) : width;
}
