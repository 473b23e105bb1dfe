import { toAsciiNumber } from '#lib/digits.ts';
import { counted, grouped } from '#lib/format.ts';
import { at, sum } from '#lib/list.ts';
import { fail, mapResult, ok, type Result } from '#lib/result.ts';
import { listChoices, normalizeWords, quote } from '#lib/text.ts';
import { GAME_IDS, type Game, gameOf } from './games.ts';
import {
  commonTables,
  FULL_BET,
  fullHouseLine,
  gameName,
  MAX_PAY,
  paysText,
  tableTitle,
  withPay,
} from './pays.ts';

/** Reads what one line pays. */
export function readPay(typed: string): Result<number> {
  const text = toAsciiNumber(typed);
  const pay = Number(text.replaceAll(',', ''));
  return /^(\d+|[1-9]\d{0,2}(,\d{3})+)$/.test(text) && pay <= MAX_PAY
    ? ok(pay)
    : fail(`${quote(typed)} is not a pay. Type a whole number from 0 to ${grouped(MAX_PAY)}.`);
}

function readList(typed: string): Result<number[]> {
  const text = toAsciiNumber(typed);
  if (text === '') return fail('No pays were given.');
  // A comma parts two pays only where it cannot mark thousands, and no dash or slash is in use.
  const words = text.split(/ ?[-/] ?|,? /);
  const hasThousands = /[-/]/.test(text) || words.every((word) => readPay(word).ok);
  const pays: number[] = [];
  for (const word of hasThousands ? words : text.split(/, ?| /)) {
    const pay = readPay(word);
    if (!pay.ok) return word === '' ? fail(`${quote(typed)} has a pay missing.`) : pay;
    pays.push(pay.value);
  }
  return ok(pays);
}

/** A whole list as pays for one coin, best first. It may be copied upwards, or from the five-coin column. */
function asOneCoin(list: readonly number[]): number[] {
  const rises = sum(list.slice(1).map((pay, line) => Math.sign(pay - at(list, line))));
  const isFullBet = Math.min(...list) === FULL_BET && list.every((pay) => pay % FULL_BET === 0);
  const isUpwards = rises > 0 && at(list, 0) < at(list, list.length - 1);
  return (isUpwards ? list.toReversed() : list).map((pay) => (isFullBet ? pay / FULL_BET : pay));
}

function readPays(game: Game, typed: string): Result<Game> {
  const refuse = (cause: string): Result<Game> =>
    fail(
      `${cause} ${game.title} needs ${game.lines.length} pays, as in ${paysText(game)}: ` +
        `${game.lines.map(({ name }) => name).join(', ')}. ` +
        `Or name a table: ${listChoices(game.tables.map(({ name }) => name))}.`,
    );
  const named = game.tables.find(({ name, alias }) => [wordsOf(name), alias].includes(wordsOf(typed)));
  if (named && /\p{L}/u.test(typed)) return ok(gameOf(game.id, named.pays));
  const list = readList(typed);
  if (!list.ok) return refuse(list.problem);
  const pays = list.value;
  if (pays.length === game.lines.length) return ok(gameOf(game.id, asOneCoin(pays)));

  const first = fullHouseLine(game);
  // Larger numbers are more likely another run, or the start of a list, unless they are written as `9/6` is.
  const isSlashedPair = typed.normalize('NFKC').split('/').length === 2;
  const isAnySize = game.wildRanks === 0 && isSlashedPair;
  // Pays that rise may be the start of a list from the lowest line.
  const isShort = [2, 3].includes(pays.length) && (isSlashedPair || at(pays, 0) >= at(pays, pays.length - 1));
  const isFromFullHouse = isShort && (isAnySize || Math.max(...pays) <= at(game.pays, first - 1));
  // Where deuces are wild, players name a table by any run of its pays.
  const isRun = game.wildRanks !== 0 && pays.length >= (isFromFullHouse ? 3 : 2);
  const [table, ...others] = commonTables(game.id).filter(
    (common) => isRun && `-${paysText(common)}-`.includes(`-${pays.join('-')}-`),
  );
  if (table && others.length > 0) {
    return fail(
      `${quote(typed)} could be ${listChoices([table, ...others].map(tableTitle))}. Give more of the pays.`,
    );
  }
  if (table) return ok(table);
  if (isFromFullHouse) return ok(gameOf(game.id, game.pays.toSpliced(first, pays.length, ...pays)));
  return isShort
    ? refuse(`${quote(typed)} is no listed table, and too much for a full house and a flush, for one coin.`)
    : refuse(`${quote(typed)} has ${counted(pays.length, 'pay')}.`);
}

// Punctuation in a name need not be typed.
function wordsOf(name: string): string {
  return normalizeWords(name.replace(/[^\p{L}\p{N}]+/gu, ' '));
}

/** The names of a table. A game's own names stand for its default. */
function namesOf(game: Game, index: number): (string | undefined)[] {
  const own = index === 0 ? [game.id, game.title, game.alias] : [];
  return [...own, game.tables[index]?.alias, gameName(game)];
}

/** Reads a game by any of its names, and its pays as players give them. Either may be left to its default. */
export function readGame(name: string = at(GAME_IDS, 0), pays?: string): Result<Game> {
  const plain = (text = ''): string => normalizeWords(text).replace(/[ _-]/g, '');
  for (const id of GAME_IDS) {
    const game = commonTables(id).find((table, index) =>
      namesOf(table, index).some((known) => known && plain(known) === plain(name)),
    );
    if (game) return pays === undefined ? ok(game) : readPays(game, pays);
  }
  return fail(`${quote(name)} is not a game. Try ${listChoices(GAME_IDS)}.`);
}

/**
 * Reads another table of a game, or a change to one pay, as in `royal 1000`. Any run of words that only one
 * line has will do for its name.
 */
export function readPaysChange(game: Game, typed: string): Result<Game> {
  const table = readPays(gameOf(game.id), typed);
  if (table.ok || !/^\p{L}/u.test(typed)) return table;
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
