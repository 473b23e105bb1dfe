import type { Context } from '#cli/command.ts';
import { EXIT } from '#cli/exit.ts';
import type { Reply } from '#cli/output.ts';
import { fail, mapResult, ok, type Result } from '#lib/result.ts';
import { cardsText } from '../model/playing-cards/card.ts';
import { readCards } from '../model/playing-cards/read-cards.ts';
import { analyze } from '../model/poker/analysis.ts';
import { percentilesOf, prospectsOf } from '../model/poker/bankroll.ts';
import { DEFAULT_GAME, type Game, HAND_SIZE, wildCards } from '../model/poker/games.ts';
import { bestHandIn, evaluate, handName } from '../model/poker/hand-value.ts';
import { holdName } from '../model/poker/hold-names.ts';
import { payLineOf } from '../model/poker/pay-lines.ts';
import { gameName } from '../model/poker/pays.ts';
import { type Hold, outcomesOf, rankHolds } from '../model/poker/rank-holds.ts';
import { readStake, USUAL_STAKE } from '../model/poker/stake.ts';
import { deriveChart } from '../model/poker/strategy/derive.ts';
import { gameFromFlags } from './game-flags.ts';
import { analysisText, chartText, holdsText, prospectsText, WORKING } from './poker-text.ts';

/** A command that answers one question about the game that the flags choose. */
function aboutGame(answer: (game: Game, context: Context) => Promise<Result<Reply>> | Result<Reply>): {
  run(context: Context): Promise<number>;
} {
  return {
    async run(context) {
      const { flags, output } = context;
      const chosen = gameFromFlags(flags);
      if (!chosen.ok) return output.misuse(chosen.problem);
      const game = chosen.value ?? DEFAULT_GAME;
      const reply = await answer(game, context);
      if (!reply.ok) return output.misuse(reply.problem);
      const { text, json } = reply.value;
      output.reply({
        text,
        json: () => ({ ...json(), game: game.id, table: gameName(game), pays: game.pays }),
      });
      return EXIT.ok;
    },
  };
}

type PokerCommand = ReturnType<typeof aboutGame>;

function holdJson(game: Game, hold: Hold): object {
  const { cards, ev, draws } = hold;
  const outcomes = Object.fromEntries(outcomesOf(game, hold).map(({ name, ways }) => [name, ways]));
  return { cards, ev: Number(ev.toFixed(6)), draws, outcomes, name: holdName(game, cards) };
}

/** `parlor hand CARDS...`: names a hand, and ranks the holds of five cards. */
export const hand: PokerCommand = aboutGame((game, { operands, flags, output, hasPerson }) =>
  mapResult(readCards(operands.join(' '), wildCards(game)), (cards) => {
    const best = bestHandIn(game, cards);
    const holds = cards.length === HAND_SIZE ? rankHolds(game, cards) : undefined;
    if (!holds && game.wildRanks === 0 && (flags.game ?? flags.pays) !== undefined)
      output.warn('--game and --pays do nothing here: only five cards have holds to rank.');
    const natural = evaluate(cards);
    return {
      text: () =>
        [cardsText(cards), best.name, ...(holds ? ['', holdsText(game, holds, hasPerson)] : [])].join('\n'),
      json: () => ({
        // Five cards have both names: poker's here, and the game's in `line`.
        ...(holds ? { category: natural.category, name: handName(natural) } : best),
        hand: cards,
        holds: holds?.map((hold) => holdJson(game, hold)),
        line: holds && payLineOf(game, cards),
      }),
    };
  }),
);

/** `parlor paytable`: what a pay table returns under perfect play. */
export const paytable: PokerCommand = aboutGame(async (game, { runTask }) => {
  const analysis = await runTask(WORKING.analysis, analyze(game));
  const { lines } = analysis;
  return ok({
    text: () => analysisText(game, analysis),
    json: () => ({ ...analysis, lines: lines.slice(0, -1), chanceOfNothing: lines.at(-1)?.probability }),
  });
});

/** `parlor strategy`: a chart of rules for a pay table. */
export const strategy: PokerCommand = aboutGame(async (game, { runTask }) => {
  const chart = await runTask(WORKING.chart, deriveChart(game));
  return ok({
    text: () => chartText(chart),
    json: () => ({
      return: chart.return,
      perfectReturn: chart.perfectReturn,
      rules: chart.rules.map(({ name, example, hold }) => ({ name, example, hold })),
      notes: chart.notes,
    }),
  });
});

/** `parlor bankroll`: what may become of some money over some hands. */
export const bankroll: PokerCommand = aboutGame(async (game, { flags, runTask }) => {
  const { start = USUAL_STAKE.start, bet = USUAL_STAKE.bet, hands = USUAL_STAKE.hands } = flags;
  const stake = readStake({ start: `${start}`, bet: `${bet}`, hands: `${hands}` });
  if (!stake.ok) return fail(`--${stake.field}: ${stake.problem}`);
  return mapResult(await runTask(WORKING.bankroll, prospectsOf(game, stake.value)), (prospects) => ({
    text: () => prospectsText(game, prospects),
    json() {
      const { chanceOfBust, chanceAhead, expectedLoss, riskOfRuin } = prospects;
      const [p10, p50, p90] = percentilesOf(prospects).map((cents) => cents / 100);
      const asked = { start: stake.value.start / 100, bet: stake.value.bet / 100, hands: stake.value.hands };
      return {
        chanceOfBust,
        chanceAhead,
        expectedLoss: expectedLoss / 100,
        p10,
        p50,
        p90,
        riskOfRuin,
        ...asked,
      };
    },
  }));
});
