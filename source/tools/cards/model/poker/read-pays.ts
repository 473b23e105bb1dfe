import { toAsciiNumber } from '#lib/digits.ts';
import { counted, grouped } from '#lib/format.ts';
import { at, sum } from '#lib/list.ts';
import { type Failure, fail, mapResult, ok, type Result } from '#lib/result.ts';
import { listChoices, normalizeWords, quote } from '#lib/text.ts';
import { type Game, gameOf } from './games.ts';
import {
  commonTableOf,
  commonTables,
  FULL_BET,
  firstNamedLine,
  gameName,
  MAX_PAY,
  paysText,
  ROYAL_LINE,
  withFullBet,
  withPay,
} from './pays.ts';

const MAX_FULL_BET_PAY = FULL_BET * MAX_PAY;
const WHOLE_NUMBER = /^(\d+|[1-9]\d{0,2}(,\d{3})+)$/;
/** A fifth of a meter, such as `936.6`, as Parlor itself writes a royal for one coin. */
const FIFTHS = /^\d+\.[2468]$/;

function notAPay(typed: string, most: number): Failure {
  return fail(`${quote(typed)} is not a pay. Type a whole number from 0 to ${grouped(most)}.`);
}

function readCoins(typed: string, most: number): Result<number> {
  const text = toAsciiNumber(typed);
  const coins = Number(text.replaceAll(',', ''));
  return WHOLE_NUMBER.test(text) && coins <= most ? ok(coins) : notAPay(typed, most);
}

/** Reads what one line pays for one coin. */
export function readPay(typed: string): Result<number> {
  return readCoins(typed, MAX_PAY);
}

/** Reads the royal's meter, which is in coins for five played, and gives the pay for one coin. */
export function readMeter(typed: string): Result<number> {
  const isMoney = /\p{Sc}|[.,]\d\d$/u.test(typed.trim());
  if (isMoney)
    return fail(
      `${quote(typed)} is money. Type the royal in coins: 1,170.75 on a 0.25 machine is 4,683 coins.`,
    );
  return mapResult(readCoins(typed, MAX_FULL_BET_PAY), (coins) => coins / FULL_BET);
}

/** Reads what one line pays for five coins, and gives the pay for one. */
export function readFullBetPay(typed: string, line: number): Result<number> {
  if (line === ROYAL_LINE) return readMeter(typed);
  const coins = readCoins(typed, MAX_FULL_BET_PAY);
  if (!coins.ok) return coins;
  if (coins.value % FULL_BET === 0) return ok(coins.value / FULL_BET);
  const fullBetPay = grouped(FULL_BET * coins.value);
  return fail(
    `A pay for five coins must divide by 5. For ${grouped(coins.value)} a coin, type ${fullBetPay}.`,
  );
}

function readListed(word: string): Result<number> {
  return FIFTHS.test(word) ? ok(Number(word)) : readCoins(word, MAX_FULL_BET_PAY);
}

function readList(typed: string): Result<number[]> {
  const text = toAsciiNumber(typed);
  if (text === '') return fail('No pays were given.');
  // A comma separates two pays only where it cannot mark thousands, and no dash or slash is in use.
  const words = text.split(/ ?[-/] ?|,? /);
  const commasMarkThousands = /[-/]/.test(text) || words.every((word) => readListed(word).ok);
  const pays: number[] = [];
  for (const word of commasMarkThousands ? words : text.split(/, ?| /)) {
    if (word === '') return fail(`${quote(typed)} has a pay missing.`);
    const pay = readListed(word);
    if (!pay.ok) return notAPay(word, MAX_PAY);
    pays.push(pay.value);
  }
  return ok(pays);
}

const dividesByFive = (pay: number): boolean => pay % FULL_BET === 0;
const forOneCoin = (pays: readonly number[]): number[] => pays.map((pay) => pay / FULL_BET);

/** A pay for every line as pays for one coin, best first. It may be copied upwards, or from the five-coin column. */
function wholeColumn(list: readonly number[]): readonly number[] {
  const netRises = sum(list.slice(1).map((pay, line) => Math.sign(pay - at(list, line))));
  const isUpwards = netRises > 0 && at(list, 0) < at(list, list.length - 1);
  const column = isUpwards ? list.toReversed() : list;
  // The royal may be a meter, which shows any number of coins.
  const [royal, ...others] = column;
  const isForFiveCoins =
    Math.min(...column) === FULL_BET && others.every(dividesByFive) && Number.isInteger(royal);
  return isForFiveCoins ? forOneCoin(column) : column;
}

/** The tables that a few pays for one coin could stand for, as `8/5` and `16/10` do. */
function tablesNamed(game: Game, pays: readonly number[], isSlashedPair: boolean): Game[] {
  const first = firstNamedLine(game);
  const hasWilds = game.wildRanks !== 0;
  // Written in any way but `9/6`, pays that rise may be the start of a list from the lowest line, and large
  // ones the start of a list from the top.
  const falls = at(pays, 0) >= at(pays, pays.length - 1);
  const isBelowLineAbove = Math.max(...pays) <= at(game.pays, first - 1);
  const hasLengthOfName = pays.length >= game.namedBy.length && pays.length <= 3;
  const hasOrderOfName = isSlashedPair || falls;
  const hasSizeOfName = isBelowLineAbove || (isSlashedPair && !hasWilds);
  const isName = hasLengthOfName && hasOrderOfName && hasSizeOfName;

  // In games with wild cards, players name a table by any neighbouring pays.
  const mayBeAnyRun = hasWilds && pays.length >= (isName ? 3 : 2);
  const hasRun = (table: Game): boolean => `-${paysText(table)}-`.includes(`-${pays.join('-')}-`);
  const withRun = mayBeAnyRun ? commonTables(game.id).filter(hasRun) : [];
  if (withRun.length > 0 || !isName) return withRun;
  return [gameOf(game.id, game.pays.toSpliced(first, pays.length, ...pays))];
}

/** The tables that some typed pays could stand for. */
function tablesMeant(game: Game, pays: readonly number[], typed: string): Game[] {
  if (pays.length === game.lines.length) return [gameOf(game.id, wholeColumn(pays))];
  const isSlashedPair = typed.normalize('NFKC').split('/').length === 2;
  // `45/30` is 9/6 as the five-coin column shows it.
  const asFiveCoins = pays.every(dividesByFive) ? tablesNamed(game, forOneCoin(pays), isSlashedPair) : [];
  const common = asFiveCoins.filter(commonTableOf);
  return common.length > 0 ? common : tablesNamed(game, pays, isSlashedPair);
}

// Punctuation in a name need not be typed.
function wordsOf(name: string): string {
  return normalizeWords(name.replace(/[^\p{L}\p{N}]+/gu, ' '));
}

/** Reads a pay table of a game: by its name, by a few of its pays, or by a whole column for one coin or five. */
export function readPays(game: Game, typed: string): Result<Game> {
  const refuse = (cause: string): Failure =>
    fail(
      `${cause} ${game.title} needs ${game.lines.length} pays, as in ${paysText(game)}: ` +
        `${game.lines.map(({ name }) => name).join(', ')}. ` +
        `Or name a table: ${listChoices(game.tables.map(({ name }) => name))}.`,
    );
  const hasLetters = /\p{L}/u.test(typed);
  const named = game.tables.find(({ name, alias }) => [wordsOf(name), alias].includes(wordsOf(typed)));
  if (named && hasLetters) return ok(gameOf(game.id, named.pays));

  const list = readList(typed);
  if (!list.ok) return refuse(list.problem);
  const tables = tablesMeant(game, list.value, typed);
  const [table] = tables;
  if (!table)
    return refuse(
      `${quote(typed)} has ${counted(list.value.length, 'pay')}, and is not the name of a table.`,
    );
  if (tables.length > 1) {
    const choices = listChoices(tables.map((choice) => `${gameName(choice)} (${paysText(choice)})`));
    return fail(`${quote(typed)} could be ${choices}. Give more of the pays.`);
  }
  const isWrong = (pay: number, line: number): boolean =>
    pay > MAX_PAY || (line !== ROYAL_LINE && !Number.isInteger(pay));
  const wrong = table.pays.find(isWrong);
  return wrong === undefined ? ok(table) : refuse(notAPay(`${wrong}`, MAX_PAY).problem);
}

/** Reads the royal's meter into a game. A meter is paid only on five coins, so five are then played. */
export function readRoyal(game: Game, typed: string): Result<Game> {
  return mapResult(readMeter(typed), (pay) => withPay(withFullBet(game), ROYAL_LINE, pay));
}

/**
 * Reads another table of a game, or a change to what one line pays for one coin, as in `flush 5`. Any words that
 * only one line has will do for its name.
 */
export function readPaysChange(game: Game, typed: string): Result<Game> {
  const table = readPays(gameOf(game.id), typed);
  const startsWithLetter = /^\p{L}/u.test(typed);
  if (table.ok || !startsWithLetter) return table;

  const [, name = typed, pay] = /^(.*\S)\s+(\S*\p{N}\S*)$/u.exec(typed.trim()) ?? [];
  const wanted = wordsOf(name);
  const all = game.lines.map(({ name }, index) => ({ name, index, words: wordsOf(name) }));
  const exact = all.filter(({ words }) => words === wanted);
  const found = exact.length > 0 ? exact : all.filter(({ words }) => ` ${words} `.includes(` ${wanted} `));
  const [line] = found;
  const names = listChoices((line ? found : all).map(({ name }) => name));
  if (!line) return fail(`${quote(name)} is not a line of ${game.title}. Try ${names}.`);
  if (found.length > 1) return fail(`${quote(name)} could be ${names}.`);
  if (pay === undefined)
    return fail(
      `Add the pay for one coin, as in pays ${line.name} ${Math.round(at(game.pays, line.index))}.`,
    );
  return mapResult(readPay(pay), (value) => withPay(game, line.index, value));
}
