import type { Prompt, Word } from '#cli/conversation.ts';
import type { Result } from '#lib/result.ts';
import { capitalize, listChoices } from '#lib/text.ts';
import type { CardsAction } from '../model/model.ts';
import { without } from '../model/playing-cards/card.ts';
import { analyze } from '../model/poker/analysis.ts';
import { prospectsOf } from '../model/poker/bankroll.ts';
import { GAME_IDS, type Game } from '../model/poker/games.ts';
import { gameName, paysText } from '../model/poker/pays.ts';
import { readGame, readPaysChange } from '../model/poker/read-game.ts';
import { readStake, USUAL_STAKE } from '../model/poker/stake.ts';
import { type Chart, type ChartRule, partHeading } from '../model/poker/strategy/chart.ts';
import { deriveChart } from '../model/poker/strategy/derive.ts';
import { chartWorthText, mistakesText } from '../model/poker/wording.ts';
import { bookOf, type Cards, tablesToPick } from '../model/state.ts';
import { analysisText, prospectsText, WORKING } from './poker-text.ts';
import { lines, spoken } from './text.ts';

const BANKROLL_EXAMPLE = `bankroll ${Object.values(USUAL_STAKE).join(' ')}`;

function ruleSentences({ shortName, example, hold }: ChartRule, place: number): string {
  const thrown = without(example, hold);
  const steps = [hold.length > 0 && `keep ${spoken(hold)}`, thrown.length > 0 && `discard ${spoken(thrown)}`];
  return `Rule ${place + 1}: ${shortName}. For example, ${steps.filter(Boolean).join('; ')}.`;
}

function chartSentences(chart: Chart): string {
  return lines(
    `Strategy for ${gameName(chart.game)}. ${chartWorthText(chart)}`,
    ...chart.notes,
    ...chart.rules.map((rule, place) => {
      const heading = partHeading(chart, place);
      return lines(heading && `${heading}:`, ruleSentences(rule, place));
    }),
  );
}

/** The prompt's words for the game, its pays, its chart and a bankroll. `situationText` says the hand in play. */
export function pokerWords(situationText: (state: Cards) => string): Word<Cards, CardsAction>[] {
  function switchGame(prompt: Prompt<Cards, CardsAction>, game: Result<Game>): string {
    if (!game.ok) return game.problem;
    const notice = prompt.dispatch({ type: 'game', game: game.value });
    const { state } = prompt;
    const name = `The game is ${gameName(state.game)}, paying ${paysText(state.game)}.`;
    return lines(name, notice?.text, state.isPractising && situationText(state));
  }

  return [
    {
      syntax: 'game NAME',
      meaning: 'change the game, as in game bonus, game ddb or game nsud',
      answer: (prompt, rest) =>
        rest
          ? switchGame(prompt, readGame(rest))
          : `The game is ${gameName(prompt.state.game)}. Type game and one of ${listChoices(GAME_IDS)}.`,
    },
    {
      syntax: 'tables',
      meaning: "this game's common pay tables",
      answer: ({ state }) =>
        lines(
          ...tablesToPick(state).map(
            (table) => table.id === state.game.id && `${gameName(table)}: type pays ${paysText(table)}`,
          ),
        ),
    },
    {
      syntax: 'pays LIST',
      meaning: 'the pay table and what it returns; change it with pays 8/5, or one line with pays royal 1000',
      async answer(prompt, rest) {
        const { game } = prompt.state;
        if (rest) return switchGame(prompt, readPaysChange(game, rest));
        return analysisText(game, await prompt.runTask(WORKING.analysis, analyze(game)));
      },
    },
    {
      syntax: 'strategy',
      meaning: 'the strategy chart for these pays',
      answer: async ({ state, runTask }) =>
        chartSentences(await runTask(WORKING.chart, deriveChart(state.game))),
    },
    {
      syntax: 'bankroll [START BET HANDS]',
      meaning: `what an evening may cost, as in ${BANKROLL_EXAMPLE}`,
      async answer({ state, runTask }, rest) {
        const usual = USUAL_STAKE;
        const [start = usual.start, bet = usual.bet, hands = usual.hands, extra] = rest
          .split(/,?\s+/)
          .filter(Boolean);
        if (extra) return `Type the money, the bet and the hands, as in ${BANKROLL_EXAMPLE}.`;
        const stake = readStake({ start, bet, hands });
        if (!stake.ok) return `${capitalize(stake.field)}: ${stake.problem}`;
        const prospects = await runTask(WORKING.bankroll, prospectsOf(state.game, stake.value));
        if (!prospects.ok) return prospects.problem;
        return `${prospectsText(state.game, prospects.value)}\n\n${mistakesText(stake.value, bookOf(state).fair)}`;
      },
    },
  ];
}
