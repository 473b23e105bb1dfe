import type { Context } from '#cli/command.ts';
import { EXIT } from '#cli/exit.ts';
import type { Reply } from '#cli/output.ts';
import { fail, mapResult, ok, type Result } from '#lib/result.ts';
import { type Card, cardsText, JOKER } from '../model/playing-cards/card.ts';
import { readCards } from '../model/playing-cards/read-cards.ts';
import { analyze } from '../model/poker/analysis.ts';
import { type Prospects, prospectsOf } from '../model/poker/bankroll.ts';
import { percentilesOf } from '../model/poker/endings.ts';
import { type Game, HAND_SIZE, wildCards } from '../model/poker/games.ts';
import { bestHandIn, evaluate, handName } from '../model/poker/hand-value.ts';
import { holdName } from '../model/poker/hold-names.ts';
import { payLineOf } from '../model/poker/pay-lines.ts';
import { gameName } from '../model/poker/pays.ts';
import { type Hold, outcomesOf, rankHolds } from '../model/poker/rank-holds.ts';
import { QUESTION_FIELDS, readStake, USUAL_STAKE } from '../model/poker/stake.ts';
import { chartPlay } from '../model/poker/strategy/chart-play.ts';
import { deriveChart } from '../model/poker/strategy/derive.ts';
import { doubtText } from '../model/poker/wording.ts';
import { chartPlayInFull } from '../model/verdict.ts';
import { gameFromFlags, hasGameFlags } from './game-flags.ts';
import { analysisText, chartText, holdsText, prospectsText, WORKING } from './poker-text.ts';

/** An answer about a game. One that rests on the game's return gives that, so that it can be questioned. */
interface Answer extends Reply {
  readonly gameReturn?: number;
}

interface PokerCommand {
  run(context: Context): Promise<number>;
}

/** A command that answers one question about the game that the flags choose. */
function aboutGame(answer: (game: Game, context: Context) => Promise<Result<Answer>>): PokerCommand {
  return {
    async run(context) {
      const { flags, output } = context;
      const chosen = gameFromFlags(flags);
      if (!chosen.ok) return output.misuse(chosen.problem);
      const game = chosen.value;
      const reply = await answer(game, context);
      if (!reply.ok) return output.misuse(reply.problem);
      const { text, json, gameReturn = 0 } = reply.value;
      const warning = doubtText(gameReturn);
      if (warning) output.warn(warning);
      output.reply({
        text,
        json: () => ({ warning, ...json(), game: game.id, table: gameName(game), pays: game.pays }),
      });
      return EXIT.ok;
    },
  };
}

function holdJson(game: Game, hold: Hold): object {
  const { cards, ev, draws } = hold;
  const outcomes = Object.fromEntries(outcomesOf(game, hold).map(({ name, ways }) => [name, ways]));
  return { cards, ev: Number(ev.toFixed(6)), draws, outcomes, name: holdName(game, cards) };
}

/** The JSON of five cards has poker's name for them here, and the game's in `line`. A joker can only be wild. */
function nameJson(game: Game, cards: readonly Card[]): object {
  if (cards.length !== HAND_SIZE || cards.includes(JOKER)) return bestHandIn(game, cards);
  const natural = evaluate(cards);
  return { category: natural.category, name: handName(natural) };
}

/** `parlor hand CARDS...`: names a hand, and ranks the holds of five cards. */
export const hand: PokerCommand = aboutGame(async (game, { operands, flags, output, hasPerson, runTask }) => {
  const reading = readCards(operands.join(' '), wildCards(game));
  if (!reading.ok) return reading;
  const cards = reading.value;
  const holds = cards.length === HAND_SIZE ? rankHolds(game, cards) : undefined;
  if (flags.chart && !holds) return fail(`--chart needs five cards, and this hand has ${cards.length}.`);
  const isGameUnused = !holds && game.wildRanks === 0 && hasGameFlags(flags);
  if (isGameUnused) output.warn('The game and its pays do nothing here: only five cards have holds to rank.');
  const charted = flags.chart ? chartPlay(await runTask(WORKING.chart, deriveChart(game)), cards) : undefined;
  return ok({
    text() {
      const lines = [cardsText(cards), bestHandIn(game, cards).name];
      if (charted) lines.push(chartPlayInFull(charted, (some) => some.join(' ')));
      if (holds) lines.push('', holdsText(game, holds, hasPerson));
      return lines.join('\n');
    },
    json: () => ({
      ...nameJson(game, cards),
      hand: cards,
      holds: holds?.map((hold) => holdJson(game, hold)),
      line: holds && payLineOf(game, cards),
      chart: charted && { ...charted, describesBest: undefined },
    }),
  });
});

/** `parlor paytable`: what a pay table returns under perfect play. */
export const paytable: PokerCommand = aboutGame(async (game, { runTask }) => {
  const analysis = await runTask(WORKING.analysis, analyze(game));
  const { lines } = analysis;
  return ok({
    gameReturn: analysis.return,
    text: () => analysisText(game, analysis),
    json: () => ({ ...analysis, lines: lines.slice(0, -1), chanceOfNothing: lines.at(-1)?.probability }),
  });
});

/** `parlor strategy`: a chart of rules for a pay table. */
export const strategy: PokerCommand = aboutGame(async (game, { runTask }) => {
  const chart = await runTask(WORKING.chart, deriveChart(game));
  return ok({
    gameReturn: chart.perfectReturn,
    text: () => chartText(chart),
    json: () => ({
      return: chart.return,
      perfectReturn: chart.perfectReturn,
      rules: chart.rules.map(({ name, example, hold }) => ({ name, example, hold })),
      notes: chart.notes,
    }),
  });
});

function prospectsJson(prospects: Prospects): object {
  const { stake, risk, chanceOfBust, chanceAhead, expectedLoss, riskOfRuin } = prospects;
  const [p10, p50, p90] = percentilesOf(prospects).map((cents) => cents / 100);
  return {
    chanceOfBust,
    chanceAhead,
    expectedLoss: expectedLoss / 100,
    p10,
    p50,
    p90,
    riskOfRuin,
    start: stake.start / 100,
    bet: stake.bet / 100,
    hands: stake.hands,
    risk,
  };
}

/** `parlor bankroll`: what may become of some money over some hands, or how much to bring. */
export const bankroll: PokerCommand = aboutGame(async (game, { flags, runTask }) => {
  const question = flags.risk === undefined ? 'chances' : 'bring';
  if (question === 'bring' && flags.start !== undefined)
    return fail('--risk finds the money to bring, so it cannot go with --start.');
  const typed = { ...USUAL_STAKE };
  for (const field of QUESTION_FIELDS[question]) typed[field] = `${flags[field] ?? USUAL_STAKE[field]}`;
  const stake = readStake(question, typed);
  if (!stake.ok) return fail(`--${stake.field}: ${stake.problem}`);
  return mapResult(await runTask(WORKING[question], prospectsOf(game, stake.value)), (prospects) => ({
    gameReturn: prospects.gameReturn,
    text: () => prospectsText(game, prospects),
    json: () => prospectsJson(prospects),
  }));
});
