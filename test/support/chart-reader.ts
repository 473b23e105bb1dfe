// Reads a strategy chart as a person would: from the names of its rules and its notes, and nothing else.
const RANKS = '23456789TJQKA';
const STRAIGHTS = ['A2345', ...[0, 1, 2, 3, 4, 5, 6, 7, 8].map((from) => RANKS.slice(from, from + 5))];
const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five'];
const LETTERS = { ace: 'A', king: 'K', queen: 'Q', jack: 'J', 10: 'T' };

const HIGH_CARDS = { joker: 'KA', tens: 'TJQKA' };

/** What a player sees in some cards, in the game with an id. */
export function see(cards, id) {
  const isWild = (card) => card === 'Jk' || (id.startsWith('deuces') && card[0] === '2');
  const naturals = cards.filter((card) => !isWild(card));
  const ranks = naturals.map((card) => card[0]).sort((a, b) => RANKS.indexOf(b) - RANKS.indexOf(a));
  const distinct = [...new Set(ranks)];
  const count = (rank) => ranks.filter((other) => other === rank).length;
  const isAmong = (letters) => ranks.every((rank) => letters.includes(rank));
  const isSuited = naturals.every((card) => card[1] === naturals[0][1]);
  const isUnpaired = distinct.length === ranks.length;
  return {
    size: cards.length,
    wilds: cards.length - naturals.length,
    ranks: ranks.join(''),
    sets: distinct.map(count).sort().join(''),
    count,
    isAmong,
    isSuited,
    isOneRank: distinct.length === 1,
    isStraight: isUnpaired && STRAIGHTS.some(isAmong),
    isRoyal: isUnpaired && isSuited && isAmong('TJQKA'),
    high: distinct.filter((rank) => (HIGH_CARDS[id] ?? 'JQKA').includes(rank)).length,
    gaps: ranks[0] === 'A' ? 2 : RANKS.indexOf(ranks[0]) - RANKS.indexOf(ranks.at(-1)) + 1 - ranks.length,
    // The lower of two holds has the lower number here.
    height: distinct.reduce((total, rank) => total + 2 ** RANKS.indexOf(rank), 0),
  };
}

function lettersIn(words) {
  const [, from, to] = /^(\w)s-(\w)s$/.exec(words) ?? [];
  if (from) return [...RANKS.slice(RANKS.indexOf(from), RANKS.indexOf(to) + 1)];
  return words.match(/ace|king|queen|jack|10|\d/g).map((word) => LETTERS[word] ?? word);
}

const number = (word) => NUMBERS.indexOf(word);

const DRAWS = {
  'royal flush': (hold) => hold.isRoyal,
  'straight flush': (hold) => hold.isSuited && hold.isStraight,
  flush: (hold) => hold.isSuited,
  straight: (hold) => hold.isStraight,
  'outside straight': (hold) => hold.isStraight && hold.gaps === 0,
  'inside straight': (hold) => hold.isStraight && hold.gaps > 0,
};

// Each phrase, and whether a hold is what it says.
const PHRASES = [
  [/^discard everything$/, (hold) => hold.size === 0],
  [/^(\w+) deuces?$/, (hold, count) => hold.size === number(count)],
  [
    /^(?:(\d) to an? )?(?:natural |wild )?((?:\w+ )?(?:flush|straight))$/,
    (hold, size = 5, draw) => hold.size === +size && DRAWS[draw](hold),
  ],
  [/^(\w+) of a kind$/, (hold, size) => hold.isOneRank && hold.size === number(size)],
  [/^full house$/, (hold) => hold.size === 5 && /^[1-3]{2}$/.test(hold.sets)],
  [/^two pair$/, (hold) => hold.sets === '22'],
  [/^four aces with 2-4$/, (hold) => /^AAAA[234]$/.test(hold.ranks)],
  [/^four 2s-4s with A-4$/, (hold) => hold.sets === '14' && hold.isAmong('A234') && hold.count('A') < 4],
  [/^three aces with 2-4$/, (hold) => /^AAA[234]$/.test(hold.ranks)],
  [/^three 2s-4s with A-4$/, (hold) => hold.sets === '13' && hold.isAmong('A234') && hold.count('A') < 3],
  [
    /^(\w+) deuces? with (.+)$/,
    (hold, count, ranks) => hold.size === number(count) + 1 && hold.isAmong(lettersIn(ranks)),
  ],
  [/^high pair$/, (hold) => hold.size === 2 && hold.isOneRank && hold.high === 1],
  [/^(low )?pair$/, (hold, kind) => hold.sets === '2' && (!kind || hold.high === 0)],
  [
    /^(\w+) (suited |unsuited )?high cards?$/,
    (hold, count, suiting) =>
      hold.size === number(count) && hold.high === hold.size && hold.isSuited === (suiting !== 'unsuited '),
  ],
  [
    /^(one|pair of|three|five) (.+)$/,
    (hold, size, ranks) =>
      hold.isOneRank &&
      hold.size === (size === 'pair of' ? 2 : number(size)) &&
      hold.isAmong(lettersIn(ranks)),
  ],
  [
    /^(suited|unsuited) (.+)$/,
    (hold, suiting, sets) =>
      hold.isSuited === (suiting === 'suited') &&
      sets
        .replaceAll('10', 'T')
        .replaceAll('-', '')
        .split(/, | or /)
        .includes(hold.ranks),
  ],
];

const QUALIFIERS = [
  [/^(\w+) gaps?$/, (hold, count) => hold.gaps === number(count)],
  [/^at most (\w+) gaps?$/, (hold, count) => hold.gaps <= number(count)],
  [/^(\w+) high cards?$/, (hold, count) => hold.high === number(count)],
  [/^at least (\w+) high cards?$/, (hold, count) => hold.high >= number(count)],
  [/^no card below (\d)$/, (hold, floor) => hold.isAmong(RANKS.slice(RANKS.indexOf(floor)))],
  [/^no (.+)$/, (hold, ranks) => lettersIn(ranks).every((rank) => hold.count(rank) === 0)],
  [/^including an ace$/, (hold) => hold.count('A') > 0],
  [/^10s or higher$/, (hold) => hold.isAmong('TJQKA')],
];

function understand(meanings, words) {
  const [pattern, test] = meanings.find(([pattern]) => pattern.test(words)) ?? [];
  if (!pattern) throw new Error(`Nobody could tell what "${words}" means.`);
  const parts = pattern.exec(words).slice(1);
  return (hold) => test(hold, ...parts);
}

/** The number of wild cards that a rule is for, and a test of the holds that it names. */
export function readRule(text) {
  // The joker plays as one wild deuce does.
  const name = text.replace('the joker', 'one deuce');
  const wilds = number(/(\w+) deuce/.exec(name)?.[1] ?? 'no');
  const kept = name.includes('throwing away') ? 0 : wilds;
  const words = name.replace(/( with|, throwing away) \w+ deuces?/, '');
  const [phrase, ...qualifiers] = words.split(/, (?=no |at |one |two |three |four |including|10s)/);
  const tests = [understand(PHRASES, phrase), ...qualifiers.map((words) => understand(QUALIFIERS, words))];
  return { wilds, fits: (hold) => hold.wilds === kept && tests.every((test) => test(hold)) };
}
