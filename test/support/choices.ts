/** Calls `visit` with every way to choose `count` items. It reuses one array. */
export function eachChoice(items, count, visit, chosen = [], from = 0) {
  if (count === 0) visit(chosen);
  for (let index = from; count > 0 && index <= items.length - count; index++) {
    chosen.push(items[index]);
    eachChoice(items, count - 1, visit, chosen, index + 1);
    chosen.pop();
  }
}
