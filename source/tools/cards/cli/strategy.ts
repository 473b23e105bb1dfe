import type { Context } from '#cli/command.ts';
import { EXIT } from '#cli/exit.ts';
import { DEFAULT_GAME } from '../model/poker/games.ts';
import { deriveChart } from '../model/poker/strategy/derive.ts';
import { gameFromFlags } from './game-flags.ts';
import { chartText } from './poker-text.ts';

/** `parlor strategy`: a chart of rules for a pay table. */
export async function run({ flags, output, runTask }: Context): Promise<number> {
  const chosen = gameFromFlags(flags);
  if (!chosen.ok) return output.misuse(chosen.problem);
  const chart = await runTask('Deriving the chart', deriveChart(chosen.value ?? DEFAULT_GAME));
  output.reply({
    text: () => chartText(chart),
    json: () => ({
      return: chart.return,
      perfectReturn: chart.perfectReturn,
      rules: chart.rules.map(({ name, example, hold }) => ({ name, example, hold })),
      notes: chart.notes,
      game: chart.game.id,
    }),
  });
  return EXIT.ok;
}
