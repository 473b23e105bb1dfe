import type { Task } from '#lib/task.ts';
import type { Game } from './games.ts';
import { tableKey } from './pays.ts';

const REMEMBERED = 16;

/** Remembers what a task gave for the last few games and pays, so that asking again costs nothing. */
export function rememberByTable<Value>(work: (game: Game) => Task<Value>): (game: Game) => Task<Value> {
  const recent = new Map<string, Value>();
  return function* (game) {
    const key = tableKey(game);
    const value = recent.get(key) ?? (yield* work(game));
    // A map keeps the order of insertion, so its first key is the one used longest ago.
    recent.delete(key);
    recent.set(key, value);
    const [oldest = key] = recent.keys();
    if (recent.size > REMEMBERED) recent.delete(oldest);
    return value;
  };
}
