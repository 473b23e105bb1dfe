import { rmSync } from 'node:fs';
import { BIN } from '../../test/support/terminal.ts';
import { race, reportRace } from '../figures.ts';
import { firstFrame, Running } from './running.ts';

const bareNode = (): Promise<number> => new Running(['-e', '0']).ended;
const answer = (command: string) => (): Promise<number> => new Running([BIN, ...command.split(' ')]).ended;

async function stockInk(): Promise<number> {
  const running = new Running(['bench/program/stock-ink.js']);
  await running.until('ready');
  const time = performance.now() - running.startedAt;
  await running.ended;
  return time;
}

/** Times the first frame and the one-shot commands. */
export async function benchStart(): Promise<void> {
  const tabs = ['rpsls', 'cards', 'guess', 'invest', 'stats'].map((tab) => [
    `first frame, ${tab}`,
    () => firstFrame(tab),
  ]);
  const contenders = {
    'node -e 0': bareNode,
    'stock Ink app': stockInk,
    ...Object.fromEntries(tabs),
    'parlor invest ...': answer('invest --amount 10000 --years 4 --rate 3.25'),
    'parlor hand ...': answer('hand Kc Jc 7c 8d 4h'),
  };
  reportRace('Start-up', await race(contenders, 51));

  const uncached = (): Promise<number> => {
    rmSync('dist/cache', { recursive: true, force: true });
    return firstFrame('rpsls');
  };
  reportRace(
    'The very first start, with no code cache',
    await race({ 'node -e 0': bareNode, 'first frame': uncached }, 9),
  );
}
