import { alignColumns } from '#lib/columns.ts';

/** The value below which a share of the samples lie. */
export function quantile(samples: readonly number[], share: number): number {
  return (
    samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(share * samples.length))] ??
    Number.NaN
  );
}

/** The middle sample. */
export function median(samples: readonly number[]): number {
  return quantile(samples, 0.5);
}

/** The median time of each contender, in milliseconds. They take turns, so that noise falls on all alike. */
export async function race(
  contenders: Record<string, () => Promise<number> | number>,
  rounds: number,
): Promise<Map<string, number>> {
  const samples = new Map(Object.keys(contenders).map((name) => [name, [] as number[]]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      const time = await run();
      const isWarmUp = round === 0;
      if (!isWarmUp) samples.get(name)?.push(time);
    }
  }
  return new Map([...samples].map(([name, times]) => [name, median(times)]));
}

/** How long some work takes, in milliseconds. */
export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Prints a heading and a table. */
export function report(title: string, rows: readonly (readonly (string | number)[])[]): void {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? cell.toFixed(Number.isInteger(cell) ? 0 : 2) : cell)),
  );
  console.log(`\n${title}\n${alignColumns(cells).join('\n')}`);
}

/** Prints the times of a race, each as a multiple of the first. */
export function reportRace(title: string, times: ReadonlyMap<string, number>): void {
  const [baseline = 1] = times.values();
  report(title, [['', 'ms', 'ratio'], ...[...times].map(([name, time]) => [name, time, time / baseline])]);
}
