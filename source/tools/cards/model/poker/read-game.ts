import { at } from '#lib/list.ts';
import { fail, mapResult, ok, type Result } from '#lib/result.ts';
import { listChoices, normalizeWords, quote } from '#lib/text.ts';
import { readWhole } from '#lib/typed-number.ts';
import { DEFAULT_GAME, GAME_IDS, type Game } from './games.ts';
import {
  commonTableOf,
  commonTables,
  FULL_BET,
  gameName,
  isShortBet,
  meterOf,
  paysText,
  ROYAL_LINE,
  SHORT_BET_ROYAL,
  withFullBet,
  withShortBet,
  withUsualRoyal,
} from './pays.ts';
import { readPays } from './read-pays.ts';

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

/** Reads how many coins are played on each hand of a game. */
export function readCoinsPlayed(game: Game, typed: string): Result<Game> {
  return mapResult(readWhole(typed, 1, FULL_BET), (coins) =>
    coins === FULL_BET ? withFullBet(game) : withShortBet(game),
  );
}

/** The fewest flags that choose a game with its pays, such as `--game bonus` and `--pays 7/5`. */
export function flagsFor(game: Game): string[] {
  const table = withUsualRoyal(game);
  const common = commonTableOf(table);
  const meter = meterOf(game);
  const flags: string[] = [];
  if (game.id !== DEFAULT_GAME.id) flags.push(`--game ${game.id}`);
  if (common !== game.tables[0]) flags.push(`--pays ${common?.alias ?? common?.name ?? paysText(table)}`);
  if (isShortBet(game) && game.pays[ROYAL_LINE] === SHORT_BET_ROYAL) flags.push('--coins 1');
  else if (meter !== undefined) flags.push(`--royal ${meter}`);
  return flags;
}
