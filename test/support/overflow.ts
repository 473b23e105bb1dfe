import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { clipAround, rectangleOf } from '#ui/ink-internals.ts';
import { targetsIn } from '#ui/targets.ts';

const LEFT = 0;
const TOP = 1;
const RIGHT = 2;
const BOTTOM = 3;

const isDrawing = (node) =>
  node.nodeName === 'ink-text' && node.parentNode.style.position === 'absolute' && !node.style.textWrap;

function textOf(node) {
  if (node.nodeName === '#text') return node.nodeValue;
  const text = node.childNodes.map(textOf).join('');
  if (isDrawing(node)) return text.split('\n').map(node.internal_transform).join('\n');
  return node.nodeName === 'ink-virtual-text' ? (node.internal_transform?.(text, 0) ?? text) : text;
}

const describe = (node) => JSON.stringify(stripVTControlCharacters(textOf(node)).slice(0, 200));

/** Where a node's content is. Yoga rounds a text's box outwards, so for text that is the lines themselves. */
function extentOf(node) {
  const box = node.yogaNode.getComputedLayout();
  if (node.nodeName !== 'ink-text') return box;
  const text = textOf(node);
  const wraps =
    !isDrawing(node) &&
    (node.style.textWrap ?? 'wrap') === 'wrap' &&
    text.split('\n').some((line) => stringWidth(line) > box.width);
  const lines =
    text === '' ? [] : (wraps ? wrapAnsi(text, box.width, { trim: false, hard: true }) : text).split('\n');
  const widths = lines.map((line) => stringWidth(wraps ? stripVTControlCharacters(line).trimEnd() : line));
  return { ...box, width: Math.max(0, ...widths), height: lines.length };
}

/**
 * Every box that leaves its parent, overlaps a sibling, or is too small for its text, which Ink would hide.
 * Only a scroll view's own content may be taller than its box, and it is searched like any other.
 */
export function overflowsIn(node) {
  if (node.style.display === 'none') return [];
  const { width, height } = node.yogaNode.getComputedLayout();
  if (node.nodeName === 'ink-text') {
    const extent = extentOf(node);
    return extent.width <= width && extent.height <= height
      ? []
      : [`text does not fit ${width}x${height}: ${describe(node)}`];
  }
  const inset = (edge) => node.yogaNode.getComputedPadding(edge) + node.yogaNode.getComputedBorder(edge);
  const scrolls = node.style.overflowY === 'hidden' && targetsIn(node.parentNode).at(-1)?.target.onScroll;
  const placed = [];
  return node.childNodes.flatMap((child) => {
    const box = extentOf(child);
    const isAbsolute = child.style.position === 'absolute';
    const isScrollbar = isAbsolute && box.width === 1;
    // Where a column's width is a fraction, Yoga gives wrapping text the next whole cell, out of the padding.
    const isRoundedOut =
      child.nodeName === 'ink-text' && child.style.textWrap === undefined && !isDrawing(child);
    const fitsAcross =
      box.left >= inset(LEFT) &&
      box.left + box.width <= width - inset(RIGHT) + Number(isScrollbar || isRoundedOut);
    const fitsDown = box.top >= inset(TOP) && box.top + box.height <= height - inset(BOTTOM);
    const overlaps = !isAbsolute && placed.some((other) => intersect(other, box));
    if (!isAbsolute) placed.push(box);
    const isInPlace = fitsAcross && (fitsDown || scrolls) && !overlaps;
    return [
      ...(isInPlace ? [] : [`box leaves its place in ${width}x${height}: ${describe(child)}`]),
      ...overflowsIn(child),
    ];
  });
}

function intersect(a, b) {
  const across = Math.min(a.left + a.width, b.left + b.width) > Math.max(a.left, b.left);
  return across && Math.min(a.top + a.height, b.top + b.height) > Math.max(a.top, b.top);
}

/** Whether the first row of whatever has the focus in a box is on screen, if anything has. */
export function isFocusInSight(root) {
  const found = targetsIn(root).find(({ target }) => target.focus);
  if (!found) return true;
  const row = rectangleOf(found.node).top + found.target.focus.top;
  const clip = rectangleOf(clipAround(found.node) ?? root);
  return row >= clip.top && row < clip.top + clip.height;
}
