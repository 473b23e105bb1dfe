// The rules of each game, written apart from the product's, for brute force to check it against.
const RANKS = '23456789TJQKA';
const STRAIGHTS = ['A2345', ...[0, 1, 2, 3, 4, 5, 6, 7, 8].map((from) => RANKS.slice(from, from + 5))];

const HIGH_PAIRS = { joker: ['kings or better', 'KA'], tens: ['tens or better', 'TJQKA'] };

function bonusFours(id, rank, kicker) {
  if (['jacks', 'bonus-deluxe', 'joker', 'tens'].includes(id)) return 'four of a kind';
  const hasKickers = id.endsWith('-double-bonus');
  if (rank === 'A') return hasKickers && '234'.includes(kicker) ? 'four aces with 2-4' : 'four aces';
  if (!'234'.includes(rank)) return 'four 5s-Ks';
  return hasKickers && 'A234'.includes(kicker) ? 'four 2s-4s with A-4' : 'four 2s-4s';
}

function bonusFives(rank) {
  if (rank === 'A') return 'five aces';
  return '345'.includes(rank) ? 'five 3s-5s' : 'five 6s-Ks';
}

/** The name of the line that five cards land on. */
export function lineName(id, cards) {
  const isDeuces = id.startsWith('deuces');
  const naturals = cards.filter((card) => card !== 'Jk' && (!isDeuces || card[0] !== '2'));
  const wilds = 5 - naturals.length;
  const count = (rank) => naturals.filter((card) => card[0] === rank).length;
  const ranks = [...new Set(naturals.map((card) => card[0]))].sort((a, b) => count(b) - count(a));
  const most = count(ranks[0]) + wilds;
  const fits = (straight) =>
    ranks.length === naturals.length && ranks.every((rank) => straight.includes(rank));
  const isFlush = naturals.every((card) => card[1] === naturals[0][1]);
  const isStraight = STRAIGHTS.some(fits);

  const hasBonus = id === 'deuces-bonus';
  if (wilds === 4) return hasBonus && ranks[0] === 'A' ? 'four deuces with an ace' : 'four deuces';
  const royalKind = wilds ? 'wild ' : 'natural ';
  if (isFlush && fits('TJQKA')) return `${isDeuces || id === 'joker' ? royalKind : ''}royal flush`;
  if (most === 5) return hasBonus ? bonusFives(ranks[0]) : 'five of a kind';
  if (isFlush && isStraight) return 'straight flush';
  if (most === 4) return isDeuces ? 'four of a kind' : bonusFours(id, ranks[0], ranks[1]);
  if (ranks.length === 2) return 'full house';
  if (isFlush) return 'flush';
  if (isStraight) return 'straight';
  if (most === 3) return 'three of a kind';
  if (isDeuces || most === 1) return 'nothing';
  if (ranks.length === 3) return 'two pair';
  const [name, highCards] = HIGH_PAIRS[id] ?? ['jacks or better', 'JQKA'];
  const paired = wilds ? ranks : [ranks[0]];
  return paired.some((rank) => highCards.includes(rank)) ? name : 'nothing';
}

/** Cards from text such as `Kc Jc`. */
export const cardsOf = (text) => text.split(' ').filter(Boolean);
