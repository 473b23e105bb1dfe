import type { Prompt } from '#cli/conversation.ts';
import { mapResult, type Result } from '#lib/result.ts';
import { capitalize, listChoices, normalizeWords } from '#lib/text.ts';
import type { CardsAction } from '../model/model.ts';
import { without } from '../model/playing-cards/card.ts';
import { analyze } from '../model/poker/analysis.ts';
import { prospectsOf } from '../model/poker/bankroll.ts';
import { GAME_IDS, type Game } from '../model/poker/games.ts';
import { gameName, paysText, withCoinsOf } from '../model/poker/pays.ts';
import { readCoinsPlayed, readGame } from '../model/poker/read-game.ts';
import { readPaysChange, readRoyal } from '../model/poker/read-pays.ts';
import {
  moneyText,
  QUESTION_FIELDS,
  type Question,
  readCents,
  readStake,
  type TypedStake,
  USUAL_STAKE,
} from '../model/poker/stake.ts';
import { type Chart, type ChartRule, partHeading } from '../model/poker/strategy/chart.ts';
import { deriveChart } from '../model/poker/strategy/derive.ts';
import {
  chartWorthText,
  doubtText,
  mistakesText,
  paysSentence,
  printCommand,
} from '../model/poker/wording.ts';
import { bookOf, type Cards, startingStake, tablesToPick } from '../model/state.ts';
import { analysisText, perfectPlayText, prospectsText, WORKING } from './poker-text.ts';
import { alsoCalled, type CardsWord, refusingFlags, signposts } from './synonyms.ts';
import { lines, spoken } from './text.ts';

type CardsPrompt = Prompt<Cards, CardsAction>;

/** For each question about a visit, its word and what its first figure is. */
const QUESTION_WORDS: Readonly<Record<Question, { word: string; first: string }>> = {
  chances: { word: 'bankroll', first: 'the money' },
  bring: { word: 'bring', first: 'the chance of going broke' },
};

function exampleOf(question: Question): string {
  return [
    QUESTION_WORDS[question].word,
    ...QUESTION_FIELDS[question].map((field) => USUAL_STAKE[field]),
  ].join(' ');
}

/** Answers `bankroll` or `bring`. A bet that is typed is kept, so that practice can price mistakes in money. */
async function answerVisit(question: Question, prompt: CardsPrompt, rest: string): Promise<string> {
  const { state } = prompt;
  const fields = QUESTION_FIELDS[question];
  const figures = rest.split(/,?\s+/).filter(Boolean);
  if (figures.length > fields.length)
    return `Type ${QUESTION_WORDS[question].first}, the bet and the hands, as in ${exampleOf(question)}.`;
  const given: Partial<TypedStake> = Object.fromEntries(
    figures.map((figure, place) => [fields[place], figure]),
  );
  const stake = readStake(question, { ...startingStake(state), ...given });
  if (!stake.ok) return `${capitalize(stake.field)}: ${stake.problem}`;
  if (given.bet !== undefined) prompt.dispatch({ type: 'bet', bet: stake.value.bet });

  const result = await prompt.runTask(WORKING[question], prospectsOf(state.game, stake.value));
  if (!result.ok) return result.problem;
  const prospects = result.value;
  return lines(
    doubtText(prospects.gameReturn),
    prospectsText(state.game, prospects),
    mistakesText(prospects.stake, bookOf(state).fair),
  );
}

/** Answers `bet`, which says or changes the bet that practice prices mistakes at. */
function answerBet(prompt: CardsPrompt, rest: string): string {
  if (rest !== '') {
    const bet = normalizeWords(rest) === 'none' ? undefined : readCents(rest);
    if (bet && !bet.ok) return bet.problem;
    prompt.dispatch({ type: 'bet', bet: bet?.value });
  }
  const { bet } = prompt.state;
  if (bet === undefined)
    return 'No bet is set. Type one, as in bet 1.25, to hear what mistakes cost in money.';
  return `Your bet is ${moneyText(bet)} a hand, and practice gives the cost of each mistake at that bet.`;
}

function printText(game: Game): string {
  return `To print the chart, write it to a file from your shell: ${printCommand(game)}`;
}

function ruleSentences({ shortName, example, hold }: ChartRule, place: number): string {
  const thrown = without(example, hold);
  const steps = [hold.length > 0 && `keep ${spoken(hold)}`, thrown.length > 0 && `discard ${spoken(thrown)}`];
  return `Rule ${place + 1}: ${shortName}. For example, ${steps.filter(Boolean).join('; ')}.`;
}

function chartSentences(chart: Chart): string {
  return lines(
    doubtText(chart.perfectReturn),
    `Strategy for ${gameName(chart.game)}. ${chartWorthText(chart)}`,
    ...chart.notes,
    ...chart.rules.map((rule, place) => {
      const heading = partHeading(chart, place);
      return lines(heading && `${heading}:`, ruleSentences(rule, place));
    }),
    printText(chart.game),
  );
}

/** The prompt's words for the game, its pays, its chart and a bankroll. `situationText` says the hand in play. */
export function pokerWords(situationText: (state: Cards) => string): CardsWord[] {
  async function switchGame(prompt: CardsPrompt, game: Result<Game>): Promise<string> {
    if (!game.ok) return game.problem;
    const notice = prompt.dispatch({ type: 'game', game: game.value });
    const { state } = prompt;
    prompt.say(`The game is ${gameName(state.game)}. ${paysSentence(state.game)}`);
    const analysis = await prompt.runTask(WORKING.analysis, analyze(state.game));
    return lines(
      doubtText(analysis.return),
      perfectPlayText(analysis),
      notice?.text,
      state.isPractising && situationText(state),
    );
  }

  /** Switches to another table, and goes on playing the same number of coins. */
  function switchTable(prompt: CardsPrompt, table: Result<Game>): Promise<string> {
    return switchGame(
      prompt,
      mapResult(table, (chosen) => withCoinsOf(prompt.state.game, chosen)),
    );
  }

  return [
    {
      syntax: 'game NAME',
      meaning: 'change the game, as in game bonus, game ddb or game nsud',
      answer: (prompt, rest) =>
        rest
          ? switchTable(prompt, readGame(rest))
          : `The game is ${gameName(prompt.state.game)}. Type game and one of ${listChoices(GAME_IDS)}.`,
    },
    {
      syntax: 'tables',
      meaning: "list this game's common pay tables",
      answer: ({ state }) =>
        lines(
          ...tablesToPick(state).map(
            (table) => table.id === state.game.id && `${gameName(table)}: type pays ${paysText(table)}`,
          ),
        ),
    },
    ...alsoCalled(
      ['paytable LIST', 'pay table LIST', 'table LIST', 'return', 'variance'],
      refusingFlags({
        syntax: 'pays [LIST]',
        meaning:
          'say the pay table and its return. To change it, type pays 8/5 or a whole column. To change one pay, for one coin, type pays flush 5',
        async answer(prompt, rest) {
          const { game } = prompt.state;
          if (rest) return switchTable(prompt, readPaysChange(game, rest));
          const analysis = await prompt.runTask(WORKING.analysis, analyze(game));
          return lines(doubtText(analysis.return), analysisText(game, analysis));
        },
      }),
    ),
    {
      syntax: 'royal METER',
      meaning: 'set what a royal flush pays for five coins, as in royal 4683',
      answer: (prompt, rest) =>
        rest
          ? switchGame(prompt, readRoyal(prompt.state.game, rest))
          : 'Add the coins on the meter, as in royal 4683.',
    },
    {
      syntax: 'coins N',
      meaning: 'play from 1 to 5 coins a hand; fewer than 5 lose the bonus on the royal flush',
      answer: (prompt, rest) =>
        rest
          ? switchGame(prompt, readCoinsPlayed(prompt.state.game, rest))
          : 'Add how many you play, as in coins 1.',
    },
    ...alsoCalled(['chart'], {
      syntax: 'strategy',
      meaning: 'read out the strategy chart for these pays',
      answer: async ({ state, runTask }) =>
        chartSentences(await runTask(WORKING.chart, deriveChart(state.game))),
    }),
    { syntax: 'print', meaning: 'say how to print the chart', answer: ({ state }) => printText(state.game) },
    ...alsoCalled(
      ['my chances'],
      refusingFlags({
        syntax: 'bankroll [START BET HANDS]',
        meaning: `give your chances with some money, as in ${exampleOf('chances')}`,
        answer: (prompt, rest) => answerVisit('chances', prompt, rest),
      }),
    ),
    ...alsoCalled(['risk [RISK BET HANDS]', 'how much to bring'], {
      syntax: 'bring [RISK BET HANDS]',
      meaning: `find how much to bring for a percent chance of going broke, as in ${exampleOf('bring')}`,
      answer: (prompt, rest) => answerVisit('bring', prompt, rest),
    }),
    ...signposts(
      ['find', 'hands [N]'],
      `Type ${exampleOf('chances')} for your chances over ${USUAL_STAKE.hands} hands, or ${exampleOf('bring')} for how much to bring.`,
    ),
    ...alsoCalled(['bet a hand [SUM]'], {
      syntax: 'bet [SUM]',
      meaning: 'set your bet on each hand, to hear what mistakes cost in money; bet none stops that',
      answer: answerBet,
    }),
  ];
}
