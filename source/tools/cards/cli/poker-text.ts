import { tabulate } from '#lib/columns.ts';
import { chance, counted, grouped, percent } from '#lib/format.ts';
import { capitalize } from '#lib/text.ts';
import { without } from '../model/playing-cards/card.ts';
import type { Analysis } from '../model/poker/analysis.ts';
import { bandsOf, type Prospects } from '../model/poker/bankroll.ts';
import type { Game } from '../model/poker/games.ts';
import { holdName } from '../model/poker/hold-names.ts';
import { FIVE_COINS_NOTE, gameName, tableTitle } from '../model/poker/pays.ts';
import type { Hold } from '../model/poker/rank-holds.ts';
import { moneyText } from '../model/poker/stake.ts';
import { type Chart, type ChartRule, partHeading } from '../model/poker/strategy/chart.ts';
import {
  bandText,
  breakEvenText,
  chartWorthText,
  oneInText,
  prospectFacts,
  prospectSentences,
  returnText,
} from '../model/poker/wording.ts';

/** What a terminal says beside the progress of each slow answer. */
export const WORKING = {
  analysis: 'Working out the return',
  chart: 'Working out the strategy chart',
  bankroll: 'Working out the chances',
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

/** What a pay table is worth, and then a row for each of its lines. */
export function analysisText(game: Game, analysis: Analysis): string {
  const deviation = Math.sqrt(analysis.variance);
  const rows = analysis.lines.map(({ name, pays, probability }) => [
    capitalize(name),
    grouped(pays),
    percent(probability, 1, 6),
    oneInText(probability),
    returnText(pays * probability),
  ]);
  return [
    tableTitle(game),
    `Perfect play returns ${returnText(analysis.return)} of what is staked.`,
    `The variance is ${grouped(analysis.variance.toFixed(4))}, a standard deviation of ${grouped(deviation.toFixed(2))} coins a hand.`,
    breakEvenText(analysis),
    '',
    ...tableLines([['Line', 'Pays', 'Chance', 'One in', 'Return'], ...rows], [0]),
    '',
    FIVE_COINS_NOTE,
  ].join('\n');
}

function exampleText({ example, hold }: ChartRule): string {
  return [...(hold.length > 0 ? [`[${hold.join(' ')}]`] : []), ...without(example, hold)].join(' ');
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
    `Strategy for ${tableTitle(game)}`,
    chartWorthText(chart),
    '',
    columns,
    ...lines.flatMap((line, place) => [...headingsAbove(place), line]),
    '',
    ...chart.notes,
  ].join('\n');
}

/** What may become of a bankroll, and then the chance of each range of final sums. */
export function prospectsText(game: Game, prospects: Prospects): string {
  const { start, bet, hands } = prospects.stake;
  const rows = bandsOf(prospects, BANDS_PRINTED).map((band) => [bandText(band), chance(band.chance, 1)]);
  return [
    tableTitle(game),
    `Starting with ${moneyText(start)}, at ${moneyText(bet)} a hand, for ${counted(hands, 'hand')} of perfect play:`,
    '',
    ...tableLines(prospectFacts(prospects), [0]),
    '',
    ...tableLines([['You end with', 'Chance'], ...rows], [0]),
    '',
    ...prospectSentences(prospects),
  ].join('\n');
}
