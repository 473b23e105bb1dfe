import { grouped } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import type { Task } from '#lib/task.ts';
import { type CommonTable, type Game, type GameId, gameOf } from './games.ts';

/** The most that a line may pay for one coin. Up to here, every total of pays is exact in a double. */
export const MAX_PAY = 100_000;

/** The coins of a full bet, which is what a machine's last column is for. */
export const FULL_BET = 5;

/** The index of the royal flush among a game's lines. */
export const ROYAL_LINE = 0;

/** What most machines pay for each coin on a royal, when fewer than five are played. */
export const SHORT_BET_ROYAL = 250;

/** A pay for one coin as a pay for five, which is always a whole number. */
export function forFullBet(pay: number): number {
  return Math.round(FULL_BET * pay);
}

/** Whether fewer than five coins are played. */
export function isShortBet({ fullBetRoyal }: Game): boolean {
  return fullBetRoyal !== undefined;
}

/** The game with one line's pay for one coin changed. */
export function withPay(game: Game, line: number, pay: number): Game {
  return { ...game, pays: game.pays.with(line, pay) };
}

/** The game with five coins played. Its royal is what it was before fewer were chosen. */
export function withFullBet(game: Game): Game {
  return gameOf(game.id, game.pays.with(ROYAL_LINE, game.fullBetRoyal ?? at(game.pays, ROYAL_LINE)));
}

/** The game with fewer than five coins played, which loses the royal's bonus. */
export function withShortBet(game: Game): Game {
  if (isShortBet(game)) return game;
  return { ...withPay(game, ROYAL_LINE, SHORT_BET_ROYAL), fullBetRoyal: at(game.pays, ROYAL_LINE) };
}

/** Another game, played with as few coins as the `present` one is. A game with a royal of its own is left as it is. */
export function withCoinsOf(present: Game, other: Game): Game {
  return isShortBet(present) && meterOf(other) === undefined ? withShortBet(other) : other;
}

/** The game with five coins played, and the royal that its common tables have. */
export function withUsualRoyal({ id, pays }: Game): Game {
  return gameOf(id, pays.with(ROYAL_LINE, at(gameOf(id).pays, ROYAL_LINE)));
}

/** What the royal pays for five coins, as its meter shows it, if that is not the usual figure. */
export function meterOf(game: Game): number | undefined {
  const royal = at(game.pays, ROYAL_LINE);
  return royal === withUsualRoyal(game).pays[ROYAL_LINE] ? undefined : forFullBet(royal);
}

/** A game's pays for one coin, as `--pays` takes them: `800-50-25-9-6-4-3-2-1`. */
export function paysText({ pays }: Game): string {
  return pays.join('-');
}

/** Text that is the same for two games only if their rules and their pays are. */
export function tableKey(game: Game): string {
  return `${game.id} ${paysText(game)}`;
}

/** Whether two games have the same rules and the same pays, and agree on whether five coins are played. */
export function isSameGame(first: Game, second: Game): boolean {
  return tableKey(first) === tableKey(second) && first.fullBetRoyal === second.fullBetRoyal;
}

/** A game with each of its common tables, the default first. */
export function commonTables(id: GameId): Game[] {
  return gameOf(id).tables.map(({ pays }) => gameOf(id, pays));
}

/** The common table that has exactly a game's pays, if one does. */
export function commonTableOf(game: Game): CommonTable | undefined {
  return game.tables.find(({ pays }) => pays.join('-') === paysText(game));
}

/** The index of the first line whose pay is in a table's name. */
export function firstNamedLine({ lines, namedBy }: Game): number {
  return lines.findIndex(({ category }) => category === namedBy[0]);
}

/** What players call a table, whatever its royal: `9/6`, `9/7/5`, `Full Pay`, or `Custom` if they have no name. */
export function tableName(game: Game): string {
  const table = withUsualRoyal(game);
  const common = commonTableOf(table);
  if (common) return common.name;
  const first = firstNamedLine(game);
  const usual = gameOf(game.id).pays;
  const isThirdUsual = table.pays[first + 2] === usual[first + 2];
  const named = table.pays.slice(first, first + (isThirdUsual ? game.namedBy.length : 3));
  const areOthersUsual = isSameGame(table, gameOf(game.id, usual.toSpliced(first, named.length, ...named)));
  return areOthersUsual ? named.join('/') : 'Custom';
}

/** A game with its table: `9/6 Jacks or Better`, or `8/5 Jacks or Better, 4,683-coin royal`. */
export function gameName(game: Game): string {
  const name = `${tableName(game)} ${game.title}`;
  if (isShortBet(game)) return `${name}, 1 to 4 coins`;
  const meter = meterOf(game);
  return meter === undefined ? name : `${name}, ${grouped(meter)}-coin royal`;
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
