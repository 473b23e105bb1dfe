import { toAsciiDigits } from '#lib/digits.ts';
import { counted } from '#lib/format.ts';
import { fail, ok, type Result } from '#lib/result.ts';
import { normalizeWords, quote } from '#lib/text.ts';
import { type Card, cardName, JOKER, RANK_NAMES, RANK_WORDS, RANKS, SUIT_NAMES, SUITS } from './card.ts';

const rankWords = RANK_WORDS.with(0, 'two|deuce').with(1, 'three|trey');
const rankSpellings = RANKS.map((rank, index) =>
  [rankWords[index], RANK_NAMES[index], rank.toLowerCase()].join('|'),
);
const suitSpellings = SUITS.map(
  (suit, index) => `${SUIT_NAMES[index]}?|${suit}|[${'♣♦♥♠'[index]}${'♧♢♡♤'[index]}]`,
);

const RANK = `(?<rank>${rankSpellings.join('|')})`;
const SUIT = `(?<suit>${suitSpellings.join('|')})`;
// The `s` of "aces" is not spades.
const NO_PLURAL = `(?!(?:${rankWords.join('|')})s\\b)`;
const SPELLINGS = [
  `${RANK}[ _-]of[ _-]${SUIT}(?![a-z])`,
  `${NO_PLURAL}${RANK} ?${SUIT}`,
  `(?=[^a-z])${SUIT} ?${RANK}`,
  // Suit letters come first only in a word made wholly of such cards, or "cats" would be two cards.
  `(?=([cdhs](10|[2-9tjqka]))+(?![a-z0-9]))(?<suit>.)(?<rank>10|.)`,
  `${SUIT} ${RANK}(?![a-z0-9])`,
].map((spelling) => new RegExp(`^${spelling}`));

// Cards may follow a `W` with no space, but the rest of a word may not.
const WILD = /^w(ild)?(?=(w|[tjqka][cdhs])*(?![a-z]))/;
const JOKER_WORD = /^(joker|jk)/;

// Unicode has a row of 16 for each suit. Between the jack and the queen is a knight, which poker lacks.
const PICTURE = /[\u{1f0a0}-\u{1f0df}]/gu;
const PICTURE_SUITS = 'shdc';
const PICTURE_RANKS = ' A23456789TJ QK ';
const JOKER_PICTURES = ['\u{1f0bf}', '\u{1f0cf}', '\u{1f0df}'];

function spellPicture(picture: string): string {
  if (JOKER_PICTURES.includes(picture)) return ` ${JOKER} `;
  const place = (picture.codePointAt(0) ?? 0) - 0x1f0a0;
  const rank = PICTURE_RANKS.charAt(place % 16);
  return rank === ' ' ? ` ${picture} ` : ` ${rank}${PICTURE_SUITS.charAt(Math.floor(place / 16))} `;
}

function firstCard(text: string): { card: Card | 'W'; length: number } | undefined {
  const [wild] = WILD.exec(text) ?? [];
  if (wild) return { card: 'W', length: wild.length };
  const [joker] = JOKER_WORD.exec(text) ?? [];
  if (joker) return { card: JOKER, length: joker.length };
  const match = SPELLINGS.find((spelling) => spelling.test(text))?.exec(text);
  const indexIn = (spellings: string[], word = ''): number =>
    spellings.findIndex((spelling) => new RegExp(`^(${spelling})$`).test(word));
  const rank = RANKS[indexIn(rankSpellings, match?.groups?.rank)];
  const suit = SUITS[indexIn(suitSpellings, match?.groups?.suit)];
  return match && rank && suit ? { card: `${rank}${suit}`, length: match[0].length } : undefined;
}

/** Turns each `W` into one of the wild cards that was not typed. */
function fillWilds(typed: readonly (Card | 'W')[], wilds: readonly Card[]): Result<Card[]> {
  if (typed.includes(JOKER) && !wilds.includes(JOKER))
    return fail('This game has no joker. Joker Poker has one.');
  const free = wilds.filter((card) => !typed.includes(card));
  const cards = typed.flatMap((card) => (card === 'W' ? free.splice(0, 1) : card));
  if (cards.length === typed.length) return ok(cards);
  if (wilds.length === 0) return fail('W is a wild card, and this game has none.');
  return fail(`This game has only ${counted(wilds.length, 'wild card')}.`);
}

/**
 * Reads cards as people type them: `As Td`, `AS,10D`, `a♠ 10♦`, `SA D10`, `🂡 🃊`, `[ace of spades; 10 of diamonds]`.
 * `W` stands for any one of `wilds`, and the joker is accepted only if it is among them.
 */
export function readCards(typed: string, wilds: readonly Card[] = []): Result<Card[]> {
  const spaced = toAsciiDigits(typed)
    .normalize('NFKC')
    .replace(PICTURE, spellPicture)
    .replace(/\ufe0e|\ufe0f/g, '')
    .replace(/([\s,;/|[\](){}"'“”‘’、&]|\.$|\band\b)+/gi, ' ')
    .trim();
  const text = normalizeWords(spaced);
  const cards: (Card | 'W')[] = [];
  let position = 0;
  while (position < text.length) {
    const found = firstCard(text.slice(position));
    if (!found) {
      const fromWordStart = spaced.slice(spaced.lastIndexOf(' ', position) + 1);
      const unknown = /^\S+( of \S+)?/i.exec(fromWordStart)?.[0] ?? spaced;
      return fail(`${quote(unknown)} is not a card. Type a rank and a suit, such as Qd or "10 of hearts".`);
    }
    if (found.card !== 'W' && cards.includes(found.card))
      return fail(`${found.card} (${cardName(found.card)}) is there twice.`);
    cards.push(found.card);
    position += found.length;
    if (text[position] === ' ' || text[position] === '-') position += 1;
  }
  return cards.length > 0
    ? fillWilds(cards, wilds)
    : fail('No cards were given. Type some, such as As Kd 10h.');
}
