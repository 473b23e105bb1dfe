import { toAsciiNumber } from '#lib/digits.ts';
import { grouped } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { fail, mapResult, ok, type Result } from '#lib/result.ts';
import type { Task } from '#lib/task.ts';
import { listChoices, normalizeWords, quote } from '#lib/text.ts';
import { GAME_IDS, type Game, type GameId, gameOf } from './games.ts';

/** The most that a line may pay for one coin. Up to here, every total of pays is exact in a double. */
export const MAX_PAY = 100_000;

/** What has to be said beside a pay table. */
export const FIVE_COINS_NOTE = "Pays are for each coin. A royal's 800 assumes that five coins are played.";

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

// The flush is the line after it in every game.
function fullHouseLine({ lines }: Game): number {
  return lines.findIndex(({ category }) => category === 'full house');
}

function withFullHouseAndFlush(id: GameId, pays: readonly number[]): Game {
  const game = gameOf(id);
  return gameOf(id, game.pays.toSpliced(fullHouseLine(game), 2, ...pays));
}

/** A table as players name it: `9/6 Jacks or Better`, `Full Pay Deuces Wild`, `Custom Bonus Poker`. */
export function gameName(game: Game): string {
  const nickname = game.tables.find(({ pays }) => isSameGame(game, { ...game, pays }))?.nickname;
  const pair = game.pays.slice(fullHouseLine(game)).slice(0, 2);
  const isNamedByPair = isSameGame(game, withFullHouseAndFlush(game.id, pair));
  return `${nickname ?? (isNamedByPair ? pair.join('/') : 'Custom')} ${game.title}`;
}

/** Reads what one line pays. */
export function readPay(typed: string): Result<number> {
  const text = toAsciiNumber(typed);
  const pay = Number(text.replaceAll(',', ''));
  return /^(\d+|[1-9]\d{0,2}(,\d{3})+)$/.test(text) && pay <= MAX_PAY
    ? ok(pay)
    : fail(`${quote(typed)} is not a pay. Type a whole number from 0 to ${grouped(MAX_PAY)}.`);
}

function linesNeeded(game: Game): string {
  const pair = game.pays.slice(fullHouseLine(game)).slice(0, 2);
  return (
    `${game.title} needs ${game.lines.length} pays joined by "-", as in ${paysText(game)}: ` +
    `${game.lines.map(({ name }) => name).join(', ')}. ` +
    `Or give the full house and the flush alone, as in ${pair.join('/')}.`
  );
}

function readPays(id: GameId, typed: string): Result<Game> {
  const game = gameOf(id);
  const text = toAsciiNumber(typed);
  const refuse = (cause: string): Result<Game> => fail(`${cause} ${linesNeeded(game)}`);
  if (text === '') return refuse('No pays were given.');

  // A comma parts the pays only where nothing else does, since it may also mark thousands.
  const words = text.split(/[-/]/.test(text) ? /[-/]/ : /, ?| /);
  const pays: number[] = [];
  for (const word of words) {
    const pay = readPay(word);
    if (!pay.ok) return refuse(word.trim() === '' ? `${quote(typed)} has a pay missing.` : pay.problem);
    pays.push(pay.value);
  }
  if (pays.length === game.lines.length) return ok(gameOf(id, pays));
  if (pays.length === 2 && text.includes('/')) return ok(withFullHouseAndFlush(id, pays));
  return refuse(`${quote(typed)} has ${pays.length === 1 ? 'one pay' : `${pays.length} pays`}.`);
}

function readGameId(typed: string): Result<GameId> {
  const name = normalizeWords(typed).replace(/[_-]/g, ' ');
  const id = GAME_IDS.find((id) => [id.replaceAll('-', ' '), gameOf(id).title.toLowerCase()].includes(name));
  return id ? ok(id) : fail(`${quote(typed)} is not a game. Try ${listChoices(GAME_IDS)}.`);
}

/** Reads a game by its id or title, and its pays in full or as `8/5`. Either may be left to its default. */
export function readGame(game: string = at(GAME_IDS, 0), pays?: string): Result<Game> {
  const id = readGameId(game);
  return id.ok && pays !== undefined ? readPays(id.value, pays) : mapResult(id, (found) => gameOf(found));
}

// Punctuation in a name need not be typed.
function wordsOf(name: string): string {
  return normalizeWords(name.replace(/[^\p{L}\p{N}]+/gu, ' '));
}

/** Reads a change to one pay, as in `royal 1000`. Any run of words that only one line has will do for its name. */
export function readLinePay(game: Game, typed: string): Result<Game> {
  const [, name = typed, pay] = /^(.*\S)\s+(\S*\p{N}\S*)$/u.exec(typed.trim()) ?? [];
  const wanted = wordsOf(name);
  const all = game.lines.map(({ name }, index) => ({ name, index, words: wordsOf(name) }));
  const exact = all.filter(({ words }) => words === wanted);
  const found = exact.length > 0 ? exact : all.filter(({ words }) => ` ${words} `.includes(` ${wanted} `));
  const [line] = found;
  const names = listChoices((line ? found : all).map(({ name }) => name));
  if (!line) return fail(`${quote(name)} is not a line of ${game.title}. Try ${names}.`);
  if (found.length > 1) return fail(`${quote(name)} could be ${names}.`);
  if (pay === undefined) return fail(`Add the pay, as in pays ${line.name} ${game.pays[line.index]}.`);
  return mapResult(readPay(pay), (value) => withPay(game, line.index, value));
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
