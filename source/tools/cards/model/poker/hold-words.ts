import { at } from '#lib/list.ts';
import { RANKS } from '../playing-cards/card.ts';
import { HAND_SIZE } from './games.ts';
import { highest, type RankSet } from './rank-sets.ts';

/** The name of the hold that keeps no card. */
export const DISCARD_EVERYTHING = 'discard everything';

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five'];

/** A count of up to five in words, with its noun: `no gaps`, `one high card`. */
export function inWords(count: number, noun: string): string {
  return `${at(NUMBER_WORDS, count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Ranks as a chart writes them, highest first: `Q-J-10`. */
export function ranksText(ranks: RankSet): string {
  return highest(ranks, HAND_SIZE)
    .map((rank) => at(RANKS, rank).replace('T', '10'))
    .join('-');
}

/** A hold's name with the deuces and the odd cards that go with it: `three of a kind with one deuce`. */
export function withExtras(name: string, wilds: number, kickers = 0): string {
  const extras = [
    ...(wilds > 0 ? [inWords(wilds, 'deuce')] : []),
    ...(kickers > 0 ? [kickers === 1 ? 'a kicker' : inWords(kickers, 'kicker')] : []),
  ];
  return extras.length > 0 ? `${name} with ${extras.join(' and ')}` : name;
}

/** A hold's name for a narrow list, with its odd cards as a count: `high pair +2`. */
export function shortHoldName(name: string): string {
  return name.replace(
    / (?:with|and) (\w+) kickers?$/,
    (_, count: string) => ` +${Math.max(1, NUMBER_WORDS.indexOf(count))}`,
  );
}

/** The name of a hold or a rule as it stands in a sentence: `a low pair`, `4 to a flush`. */
export function holdPhrase(name: string): string {
  if (name === DISCARD_EVERYTHING) return 'discarding everything';
  return /^(\d|(one|two|three|four|five|suited|unsuited) )/.test(name) ? name : `a ${name}`;
}
