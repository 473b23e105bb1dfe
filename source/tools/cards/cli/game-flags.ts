import type { Flag, Flags } from '#cli/command.ts';
import { ok, type Result } from '#lib/result.ts';
import { GAME_IDS, type Game } from '../model/poker/games.ts';
import { readGame } from '../model/poker/pays.ts';

/** The flags that choose a game of video poker and its pay table. */
export const GAME_FLAGS: readonly Flag[] = [
  { syntax: '--game <name>', description: 'the video poker game; jacks is the default', choices: GAME_IDS },
  {
    syntax: '--pays <list>',
    description: 'every pay, best first (800-50-25-9-6-4-3-2-1), or the full house and flush (8/5)',
  },
];

/** The game that `--game` and `--pays` describe, or undefined where neither was given. */
export function gameFromFlags({ game, pays }: Flags): Result<Game | undefined> {
  if (game === undefined && pays === undefined) return ok(undefined);
  return readGame(game?.toString(), pays?.toString());
}
