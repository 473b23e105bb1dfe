import { BIN } from '../../test/support/terminal.ts';
import { race, report, reportRace } from '../figures.ts';
import { type BenchOptions, freshCopy } from './builds.ts';
import { bareNode, firstFrame, Running } from './running.ts';

type Start = (bin: string) => Promise<number>;

const answer =
  (command: string): Start =>
  (bin) =>
    new Running([bin, ...command.split(' ')]).ended;

const STARTS: readonly (readonly [string, Start])[] = [
  ...['rpsls', 'cards', 'guess', 'invest', 'stats'].map(
    (tab) => [`first frame, ${tab}`, (bin: string) => firstFrame(tab, undefined, bin)] as const,
  ),
  ['parlor invest ...', answer('invest --amount 10000 --years 4 --rate 3.25')],
  ['parlor hand ...', answer('hand Kc Jc 7c 8d 4h')],
];

async function stockInk(): Promise<number> {
  const running = new Running(['bench/program/stock-ink.js']);
  await running.until('ready');
  const time = performance.now() - running.startedAt;
  await running.ended;
  return time;
}

/** Times the first frame and the one-shot commands. */
export async function benchStart({ other }: BenchOptions): Promise<void> {
  const builds = [BIN, ...(other ? [other] : [])].map(freshCopy);
  const contenders = STARTS.flatMap(([name, start]) => builds.map((bin) => [name + bin, () => start(bin)]));
  const times = await race({ node: bareNode, ...Object.fromEntries(contenders) }, 61);
  const node = times.get('node') ?? Number.NaN;
  const rows = STARTS.map(([name]) => {
    const [own = Number.NaN, theirs] = builds.map((bin) => times.get(name + bin));
    return [name, own, own / node, ...(theirs ? [theirs, own / theirs] : [])];
  });
  report('Start-up', [
    ['', 'ms', 'times node', ...(other ? ['other, ms', 'times other'] : [])],
    ['node -e 0', node, 1],
    ...rows,
  ]);

  const uncached = (): Promise<number> => firstFrame('rpsls', undefined, freshCopy(BIN));
  reportRace(
    'With no code cache, as at the very first start',
    await race(
      { 'node -e 0': bareNode, 'first frame': uncached, 'a one-line Ink app, unbundled': stockInk },
      5,
    ),
  );
}
