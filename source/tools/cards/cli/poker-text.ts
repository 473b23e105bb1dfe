import { tabulate } from '#lib/columns.ts';
import { grouped, percent } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import { without } from '../model/playing-cards/deck.ts';
import type { Analysis, LineChance } from '../model/poker/analysis.ts';
import type { Game } from '../model/poker/games.ts';
import { holdName } from '../model/poker/hold-names.ts';
import { FIVE_COINS_NOTE, gameName, paysText } from '../model/poker/pays.ts';
import type { Hold } from '../model/poker/rank-holds.ts';
import { type Chart, type ChartRule, partHeading } from '../model/poker/strategy/chart.ts';

function tableLines(rows: readonly (readonly string[])[], flushLeft: readonly number[]): string[] {
  return tabulate(rows, flushLeft).map((row) => row.join('  ').trimEnd());
}

const share = (ofStake: number): string => grouped(percent(ofStake, 1, 4));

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

function lineRow({ name, pays, probability }: LineChance): string[] {
  const oneIn = 1 / probability;
  return [
    capitalize(name),
    grouped(pays),
    percent(probability, 1, 6),
    probability === 0 ? 'never' : grouped(oneIn.toFixed(oneIn < 100 ? 1 : 0)),
    share(pays * probability),
  ];
}

/** What a pay table is worth, and then a row for each of its lines. */
export function analysisText(game: Game, analysis: Analysis): string {
  const deviation = Math.sqrt(analysis.variance);
  return [
    `${gameName(game)} (${paysText(game)})`,
    `Perfect play returns ${share(analysis.return)} of what is staked.`,
    `The variance is ${grouped(analysis.variance.toFixed(4))}, a standard deviation of ${grouped(deviation.toFixed(2))} coins a hand.`,
    '',
    ...tableLines([['Line', 'Pays', 'Chance', 'One in', 'Return'], ...analysis.lines.map(lineRow)], [0]),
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
  const headingsAbove = ({ wilds }: ChartRule, place: number): string[] => {
    const heading = partHeading(chart, wilds);
    return heading && wilds !== rules[place - 1]?.wilds ? ['', heading] : [];
  };
  return [
    `Strategy for ${gameName(game)} (${paysText(game)})`,
    `Following it returns ${share(chart.return)}, against ${share(chart.perfectReturn)} for perfect play.`,
    '',
    columns,
    ...rules.flatMap((rule, place) => [...headingsAbove(rule, place), at(lines, place)]),
    '',
    ...chart.notes,
  ].join('\n');
}
