/** The number of ways to choose `count` things from `from`. */
export function choose(from: number, count: number): number {
  let ways = 1;
  for (let taken = 0; taken < count && ways > 0; taken++) ways = (ways * (from - taken)) / (taken + 1);
  return ways;
}
