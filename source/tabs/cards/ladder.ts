import { grouped } from '../../lib/format.ts';
import { capitalize } from '../../lib/text.ts';
import type { Card } from '../../models/playing-cards/card.ts';
import { ALL_HANDS, HANDS_IN } from '../../models/poker/frequencies.ts';
import { CATEGORIES, evaluate } from '../../models/poker/hand-value.ts';
import { apart, type Line, toned } from '../../ui/line.ts';

/** Poker's categories from the top, with how rarely five cards make each. The hand's own is marked. */
export function ladderLines(hand: readonly Card[], width: number): Line[] {
  const own = hand.length > 0 ? evaluate(hand).category : undefined;
  return CATEGORIES.toReversed().map((category) => {
    const rarity = ALL_HANDS / HANDS_IN[category];
    const [mark, tone] = category === own ? (['>', 'key'] as const) : ([' ', 'muted'] as const);
    return apart(
      [toned(tone, `${mark} ${capitalize(category)}`)],
      [toned(tone, `1 in ${grouped(rarity.toFixed(rarity < 10 ? 1 : 0))}`)],
      width,
    );
  });
}
