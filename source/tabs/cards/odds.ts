import { tabulate } from '../../lib/columns.ts';
import { chance, grouped } from '../../lib/format.ts';
import { sum } from '../../lib/list.ts';

import { capitalize } from '../../lib/text.ts';
import { improvementsOf } from '../../models/dealer/state.ts';
import { nextCardPool, type Table } from '../../models/dealer/table.ts';
import { evaluate, handName } from '../../models/poker/hand-value.ts';
import { type Hold, outcomesOf } from '../../models/poker/holds.ts';
import { bar, type Line, paragraph, toned } from '../../ui/line.ts';

/** The hand as poker names it. */
export function nameLine({ hand }: Table): Line {
  return [toned('strong', handName(evaluate(hand)))];
}

/** The chance that the next card improves the hand: in all, and then by category. */
export function oddsLines(table: Table, width: number): Line[] {
  const left = nextCardPool(table).length;
  const better = improvementsOf(table);
  if (better.length === 0)
    return [[toned('muted', left === 0 ? 'No card is left to draw.' : 'No one card can improve it.')]];
  const outs = sum(better.map((improvement) => improvement.cards.length));
  const columns = tabulate(
    better.map((row) => [
      capitalize(row.category),
      `${row.cards.length} of ${left}`,
      chance(row.cards.length, left),
    ]),
    [0],
  );
  return [
    ['Next card improves it: ', toned('strong', chance(outs, left))],
    ...better.map((row, index) => [
      `  ${columns.rows[index]?.join('  ')} `,
      toned('accent', bar(row.cards.length / left, width - columns.width - 3)),
    ]),
  ];
}

/** What a hold can come to, as a table. */
export function outcomeLines(hold: Hold, width: number): Line[] {
  const outcomes = outcomesOf(hold);
  const cells = outcomes.map(({ name, pays, ways }) => [
    capitalize(name),
    `${pays}`,
    grouped(ways),
    chance(ways, hold.draws),
  ]);
  const table = tabulate([['Outcome', 'Pays', 'Draws', 'Chance'], ...cells], [0]);
  return table.rows.map((row, index) => {
    const outcome = outcomes[index - 1];
    if (!outcome) return [toned('muted', row.join('  '))];
    return [
      row.join('  '),
      toned('accent', ` ${bar(outcome.ways / hold.draws, width - table.width - 1)}`.trimEnd()),
    ];
  });
}

/** What a hold can come to, as a sentence for a small screen. */
export function outcomeSentence(hold: Hold, width: number): Line[] {
  const paying = outcomesOf(hold).filter(({ pays }) => pays > 0);
  const text = paying.map(({ name, ways }) => `${name} ${chance(ways, hold.draws)}`).join(', ');
  return paragraph(capitalize(text || 'it cannot pay.'), width);
}
