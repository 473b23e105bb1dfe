import { DEFAULT_GAME } from '../models/poker/games.ts';
import { deriveChart } from '../models/poker/strategy/derive.ts';
import type { Context } from './command.ts';
import { EXIT } from './exit.ts';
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
