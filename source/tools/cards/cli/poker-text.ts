import { tabulate } from '#lib/columns.ts';
import { chance, counted, grouped, percent } from '#lib/format.ts';
import { capitalize } from '#lib/text.ts';
import { without } from '../model/playing-cards/card.ts';
import type { Analysis } from '../model/poker/analysis.ts';
import type { Prospects } from '../model/poker/bankroll.ts';
import { bandsOf } from '../model/poker/endings.ts';
import type { Game } from '../model/poker/games.ts';
import { holdName } from '../model/poker/hold-names.ts';
import { forFullBet, gameName, isShortBet } from '../model/poker/pays.ts';
import type { Hold } from '../model/poker/rank-holds.ts';
import { moneyText } from '../model/poker/stake.ts';
import { type Chart, type ChartRule, partHeading } from '../model/poker/strategy/chart.ts';
import {
  bandText,
  breakEvenText,
  chartWorthText,
  oneInText,
  paysSentence,
  prospectFacts,
  prospectSentences,
  returnText,
} from '../model/poker/wording.ts';

/** What a terminal says beside the progress of each slow answer. */
export const WORKING = {
  analysis: 'Working out the return',
  chart: 'Working out the strategy chart',
  chances: 'Working out the chances',
  bring: 'Working out how much to bring',
} as const;

const BANDS_PRINTED = 12;

function tableLines(rows: readonly (readonly string[])[], flushLeft: readonly number[]): string[] {
  return tabulate(rows, flushLeft).map((row) => row.join('  ').trimEnd());
}

/** The holds of a hand as a table, with or without their names. */
export function holdsText(game: Game, holds: readonly Hold[], withNames: boolean): string {
  const rows = holds.map((hold) => [
    hold.cards.join(' ') || 'nothing',
    hold.ev.toFixed(6),
    withNames ? holdName(game, hold.cards) : '',
  ]);
  return [
    `Return for one coin under ${gameName(game)}, best first:`,
    ...tableLines([['Hold', 'Return', withNames ? 'Name' : ''], ...rows], [0, 2]),
  ].join('\n');
}

/** What a pay table returns, in a sentence. */
export function perfectPlayText(analysis: Analysis): string {
  return `Perfect play returns ${returnText(analysis.return)} of what is staked.`;
}

/** What a pay table is worth, and then a row for each of its lines. */
export function analysisText(game: Game, analysis: Analysis): string {
  const deviation = Math.sqrt(analysis.variance);
  const hasFiveCoins = !isShortBet(game);
  const heads = ['Line', 'Pays a coin', ...(hasFiveCoins ? ['For five'] : []), 'Chance', 'One in', 'Return'];
  const rows = analysis.lines.map(({ name, pays, probability }) => [
    capitalize(name),
    grouped(pays),
    ...(hasFiveCoins ? [grouped(forFullBet(pays))] : []),
    percent(probability, 1, 6),
    oneInText(probability),
    returnText(pays * probability),
  ]);
  return [
    gameName(game),
    perfectPlayText(analysis),
    `The variance is ${grouped(analysis.variance.toFixed(4))}, a standard deviation of ${grouped(deviation.toFixed(2))} coins a hand.`,
    breakEvenText(analysis),
    '',
    ...tableLines([heads, ...rows], [0]),
  ].join('\n');
}

function exampleText({ example, hold }: ChartRule): string {
  const kept = hold.length > 0 ? [`[${hold.join(' ')}]`] : [];
  return [...kept, ...without(example, hold)].join(' ');
}

/** A strategy chart, with what it is worth and how to read it. */
export function chartText(chart: Chart): string {
  const { game, rules } = chart;
  const rows = rules.map((rule, place) => [`${place + 1}`, exampleText(rule), capitalize(rule.shortName)]);
  const [columns = '', ...lines] = tableLines([['', '[Keep] example', 'Rule'], ...rows], [1, 2]);
  const headingsAbove = (place: number): string[] => {
    const heading = partHeading(chart, place);
    return heading ? ['', heading] : [];
  };
  return [
    `Strategy for ${gameName(game)}`,
    paysSentence(game),
    chartWorthText(chart),
    '',
    columns,
    ...lines.flatMap((line, place) => [...headingsAbove(place), line]),
    '',
    ...chart.notes,
  ].join('\n');
}

/** The question about a bankroll, or the answer to how much to bring. */
function stakeText({ stake: { start, bet, hands }, risk }: Prospects): string {
  const play = `at ${moneyText(bet)} a hand, for ${counted(hands, 'hand')} of perfect play`;
  if (risk === undefined) return `Starting with ${moneyText(start)}, ${play}:`;
  return `Bring ${moneyText(start)}.\nThat is the least with at most a ${risk}% chance of going broke, ${play}.`;
}

/** What may become of a bankroll, and then the chance of each range of final sums. */
export function prospectsText(game: Game, prospects: Prospects): string {
  const rows = bandsOf(prospects, BANDS_PRINTED).map((band) => [bandText(band), chance(band.chance, 1)]);
  return [
    gameName(game),
    paysSentence(game),
    '',
    stakeText(prospects),
    '',
    ...tableLines(prospectFacts(prospects), [0]),
    '',
    ...tableLines([['You end with', 'Chance'], ...rows], [0]),
    '',
    ...prospectSentences(prospects),
  ].join('\n');
}
