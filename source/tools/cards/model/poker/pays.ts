import type { Task } from '#lib/task.ts';
import { type Game, type GameId, gameOf } from './games.ts';

/** The most that a line may pay for one coin. Up to here, every total of pays is exact in a double. */
export const MAX_PAY = 100_000;

/** The coins of a full bet, which is what a machine's last column is for. */
export const FULL_BET = 5;

/** What has to be said beside a pay table. */
export const FIVE_COINS_NOTE = 'Pays are for each coin, when five are played.';

/** A game's pays as `--pays` takes them: `800-50-25-9-6-4-3-2-1`. */
export function paysText({ pays }: Game): string {
  return pays.join('-');
}

/** Text that is the same for two games only if their rules and their pays are. */
export function tableKey(game: Game): string {
  return `${game.id} ${paysText(game)}`;
}

/** Whether two games have the same rules and the same pays. */
export function isSameGame(first: Game, second: Game): boolean {
  return tableKey(first) === tableKey(second);
}

/** A game with each of its common tables, the default first. */
export function commonTables(id: GameId): Game[] {
  return gameOf(id).tables.map(({ pays }) => gameOf(id, pays));
}

/** The game with one line's pay changed. */
export function withPay(game: Game, line: number, pay: number): Game {
  return { ...game, pays: game.pays.with(line, pay) };
}

/** The index of the full house. Four of a kind is before it in every game, and the flush and straight after. */
export function fullHouseLine({ lines }: Game): number {
  return lines.findIndex(({ category }) => category === 'full house');
}

/** What players call a table: `9/6`, `9/7/5`, `Full Pay`, or `Custom` where they have no name for it. */
export function tableName(game: Game): string {
  const common = game.tables.find(({ pays }) => isSameGame(game, { ...game, pays }));
  const first = fullHouseLine(game);
  const usual = gameOf(game.id).pays;
  const run = game.pays.slice(first, first + (game.pays[first + 2] === usual[first + 2] ? 2 : 3));
  const isNamedByRun = isSameGame(game, { ...game, pays: usual.toSpliced(first, run.length, ...run) });
  return common?.name ?? (isNamedByRun ? run.join('/') : 'Custom');
}

/** A game with its table: `9/6 Jacks or Better`, `Full Pay Deuces Wild`. */
export function gameName(game: Game): string {
  return `${tableName(game)} ${game.title}`;
}

/** A game with its table and every pay: `9/6 Jacks or Better (800-50-25-9-6-4-3-2-1)`. */
export function tableTitle(game: Game): string {
  return `${gameName(game)} (${paysText(game)})`;
}

const TABLES_REMEMBERED = 16;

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
    if (recent.size > TABLES_REMEMBERED) recent.delete(oldest);
    return value;
  };
}
