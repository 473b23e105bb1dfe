import { chance } from '../../lib/format.ts';
import { range } from '../../lib/list.ts';
import { isWon } from '../../models/guess/game.ts';
import type { Guessing } from '../../models/guess/model.ts';
import { perfectShare, worstCase } from '../../models/guess/search.ts';
import { bar, type Line, toned } from '../../ui/line.ts';

const MOST_ROWS = 10;

/** How often halving wins on each guess, with this game's length marked once it is won. */
export function perfectPlayLines({ game, isSwapped }: Guessing, width: number): Line[] {
  const lengths = range(worstCase(game.max))
    .map((before) => before + 1)
    .slice(-MOST_ROWS);
  const top = Math.max(...lengths.map((length) => perfectShare(game.max, length)));
  return lengths.map((length) => {
    const share = perfectShare(game.max, length);
    const label = `Guess ${String(length).padStart(2)} ${chance(share, 1).padStart(7)}  `;
    const mark = !isSwapped && isWon(game) && game.guesses.length === length ? ' you' : '';
    return [label, toned('accent', bar(share / top, width - label.length - 4)), toned('win', mark)];
  });
}
