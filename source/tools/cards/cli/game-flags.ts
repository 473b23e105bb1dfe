import type { Flag, Flags } from '#cli/command.ts';
import { fail, type Result } from '#lib/result.ts';
import { GAME_IDS, type Game, gameOf } from '../model/poker/games.ts';
import { isShortBet, SHORT_BET_ROYAL } from '../model/poker/pays.ts';
import { readCoinsPlayed, readGame } from '../model/poker/read-game.ts';
import { readRoyal } from '../model/poker/read-pays.ts';

const GAMES = GAME_IDS.map((id) => gameOf(id));
const TABLES = GAMES.flatMap(({ tables }) => tables);

/** The flags that choose a game of video poker and its pay table. */
export const GAME_FLAGS: readonly Flag[] = [
  {
    syntax: '--game <name>',
    description: `the game: ${GAME_IDS.join(', ')}, or a short name such as ddb or nsud (default: jacks)`,
    suggestions: [...GAME_IDS, ...[...GAMES, ...TABLES].flatMap(({ alias }) => alias ?? [])],
  },
  {
    syntax: '--pays <list>',
    description:
      'the pay table, as a name such as 8/5, or as every pay in the column for one coin or for five',
    suggestions: [...new Set(TABLES.map(({ name, alias }) => alias ?? name.toLowerCase()))],
  },
  {
    syntax: '--royal <coins>',
    description: "what a royal flush pays for five coins, as the machine's meter shows it (default: 4000)",
  },
  {
    syntax: '--coins <number>',
    description: `the coins played on each hand; with fewer than 5, a royal pays ${SHORT_BET_ROYAL} a coin (default: 5)`,
  },
];

/** A result whose refusal names the flag that caused it. */
export function blaming<Value>(flag: string, result: Result<Value>): Result<Value> {
  return result.ok ? result : fail(`--${flag}: ${result.problem}`);
}

/** Whether any of `GAME_FLAGS` was given. */
export function hasGameFlags({ game, pays, royal, coins }: Flags): boolean {
  return (game ?? pays ?? royal ?? coins) !== undefined;
}

/** The game that the flags describe. With none of them it is 9/6 Jacks or Better. */
export function gameFromFlags({ game, pays, royal, coins = '5' }: Flags): Result<Game> {
  const table = readGame(game?.toString(), pays?.toString());
  if (!table.ok) return table;
  const played = blaming('coins', readCoinsPlayed(table.value, `${coins}`));
  if (!played.ok || royal === undefined) return played;
  if (isShortBet(played.value))
    return fail('--royal is the meter for five coins, so it cannot go with fewer --coins.');
  return blaming('royal', readRoyal(played.value, `${royal}`));
}
