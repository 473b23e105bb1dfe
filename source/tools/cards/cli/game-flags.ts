import type { Flag, Flags } from '#cli/command.ts';
import { ok, type Result } from '#lib/result.ts';
import { GAME_IDS, type Game, gameOf } from '../model/poker/games.ts';
import { readGame } from '../model/poker/read-game.ts';

const GAMES = GAME_IDS.map((id) => gameOf(id));
const TABLES = GAMES.flatMap(({ tables }) => tables);

/** The flags that choose a game of video poker and its pay table. */
export const GAME_FLAGS: readonly Flag[] = [
  {
    syntax: '--game <name>',
    description: `${GAME_IDS.join(', ')}, or a short name such as ddb or nsud (default: jacks)`,
    suggestions: [...GAME_IDS, ...[...GAMES, ...TABLES].flatMap(({ alias }) => alias ?? [])],
  },
  {
    syntax: '--pays <list>',
    description: 'a table as players name it (8/5, 9/7/5), or every pay (800-50-25-9-6-4-3-2-1)',
    suggestions: [...new Set(TABLES.map(({ name, alias }) => alias ?? name.toLowerCase()))],
  },
];

/** The game that `--game` and `--pays` describe, or undefined where neither was given. */
export function gameFromFlags({ game, pays }: Flags): Result<Game | undefined> {
  if (game === undefined && pays === undefined) return ok(undefined);
  return readGame(game?.toString(), pays?.toString());
}
