import stringWidth from 'string-width';

function textOf(node) {
  if (node.nodeName === '#text') return node.nodeValue;
  const text = node.childNodes.map(textOf).join('');
  return node.internal_transform?.(text, 0) ?? text;
}

/** Every box that leaves its parent, overlaps a sibling, or is too small for its text, which Ink would hide. */
export function overflowsIn(node) {
  const { width, height } = node.yogaNode.getComputedLayout();
  const describe = (element) =>
    JSON.stringify(
      textOf(element)
        .replace(/\x1b\[\d+m/g, '')
        .slice(0, 200),
    );
  if (node.nodeName === 'ink-text') {
    const lines = textOf(node) === '' ? [] : textOf(node).split('\n');
    const fits = lines.length <= height && lines.every((line) => stringWidth(line) <= width);
    return fits ? [] : [`text does not fit ${width}x${height}: ${describe(node)}`];
  }
  const inset = (edge) => node.yogaNode.getComputedPadding(edge) + node.yogaNode.getComputedBorder(edge);
  const [right, bottom] = [width - inset(2), height - inset(3)];
  const boxes = node.childNodes.map((child) => child.yogaNode.getComputedLayout());
  return node.childNodes.flatMap((child, index) => {
    const box = boxes[index];
    const isInside =
      box.left >= 0 && box.top >= 0 && box.left + box.width <= right && box.top + box.height <= bottom;
    const before = boxes[index - 1];
    const overlaps = before && before.left + before.width > box.left && before.top + before.height > box.top;
    const own =
      isInside && !overlaps ? [] : [`box leaves its place in ${width}x${height}: ${describe(child)}`];
    return [...own, ...overflowsIn(child)];
  });
}
