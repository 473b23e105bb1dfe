// Ink's Box copies its props three times at every render, in the ways that V8 is slowest at. This copies
// them once, and leaves out the labels for Ink's screen-reader mode, which Parlor never turns on.
import { backgroundContext } from 'ink:build/components/BackgroundContext.js';
import { jsx } from 'react/jsx-runtime';

/** Stands in for Ink's `Box`. */
export default function Box(props) {
  const { children, ref, backgroundColor, overflow = 'visible' } = props;
  const style = {
    flexWrap: 'nowrap',
    flexDirection: 'row',
    flexGrow: 0,
    flexShrink: 1,
    overflowX: overflow,
    overflowY: overflow,
  };
  for (const name in props) if (name !== 'children' && name !== 'ref') style[name] = props[name];
  const box = jsx('ink-box', { ref, style, children });
  return backgroundColor ? jsx(backgroundContext, { value: backgroundColor, children: box }) : box;
}
