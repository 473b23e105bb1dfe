import type { Context } from '#cli/command.ts';
import { EXIT } from '#cli/exit.ts';
import { analyze } from '../model/poker/analysis.ts';
import { DEFAULT_GAME } from '../model/poker/games.ts';
import { gameFromFlags } from './game-flags.ts';
import { analysisText } from './poker-text.ts';

/** `parlor paytable`: what a pay table returns under perfect play. */
export async function run({ flags, output, runTask }: Context): Promise<number> {
  const chosen = gameFromFlags(flags);
  if (!chosen.ok) return output.misuse(chosen.problem);
  const game = chosen.value ?? DEFAULT_GAME;
  const analysis = await runTask('Playing every deal', analyze(game));
  output.reply({
    text: () => analysisText(game, analysis),
    json: () => ({
      return: analysis.return,
      variance: analysis.variance,
      lines: analysis.lines.slice(0, game.lines.length),
      chanceOfNothing: analysis.lines.at(-1)?.probability,
      game: game.id,
    }),
  });
  return EXIT.ok;
}
