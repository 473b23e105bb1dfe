import type { PersonDialogue, Prompt } from '#cli/conversation.ts';
import { matchWord } from '#cli/prompt/words.ts';
import { counted } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { fail, type Result } from '#lib/result.ts';
import { listChoices, normalizeWords, quote } from '#lib/text.ts';
import { readWhole } from '#lib/typed-number.ts';
import { isWarned } from '../model/deal.ts';
import { DRILL_NAMES, DRILLS } from '../model/drills.ts';
import type { CardsAction } from '../model/model.ts';
import type { Card } from '../model/playing-cards/card.ts';
import { readCards } from '../model/playing-cards/read-cards.ts';
import { type Game, wildCards } from '../model/poker/games.ts';
import { bestHandIn } from '../model/poker/hand-value.ts';
import { gameName } from '../model/poker/pays.ts';
import { HOLD_COUNT, type Hold, rankHolds } from '../model/poker/rank-holds.ts';
import { chartPlay } from '../model/poker/strategy/chart-play.ts';
import { deriveChart } from '../model/poker/strategy/derive.ts';
import { readDealerAction, readHeld, readPracticeAction } from '../model/read-line.ts';
import { RULES } from '../model/rules.ts';
import { bookOf, type Cards, lastVerdict, NO_VERDICT } from '../model/state.ts';
import { coachProblem, emptyHandProblem, holdsOf, otherDeckText } from '../model/table.ts';
import { chartPlayInFull, ORIGIN_TEXT, type Verdict, WARNING } from '../model/verdict.ts';
import { WORKING } from './poker-text.ts';
import { pokerWords } from './poker-words.ts';
import { alsoCalled, type CardsWord, refusingFlags, signposts } from './synonyms.ts';
import {
  deckText,
  lines,
  numbered,
  oddsText,
  outcomesText,
  rankingText,
  rarityText,
  sittingText,
  spoken,
  standingText,
  verdictSentences,
} from './text.ts';

type CardsPrompt = Prompt<Cards, CardsAction>;

const HOLDS_SAID = 5;

/** The chart's rule for a hand. A table's chart takes a few seconds the first time, so this is said last. */
async function chartRuleText(
  { runTask }: CardsPrompt,
  game: Game,
  hand: readonly Card[],
  best?: Hold,
): Promise<string> {
  const chart = await runTask(WORKING.chart, deriveChart(game));
  return chartPlayInFull(chartPlay(chart, hand, best?.cards), spoken);
}

const ruleOfVerdict = ({ game, deal, best }: Verdict, prompt: CardsPrompt): Promise<string> =>
  chartRuleText(prompt, game, deal.hand, best);

/** Answers a word about the last hand of practice, if there has been one. */
function ofLastHand(
  answer: (verdict: Verdict, prompt: CardsPrompt, rest: string) => Promise<string> | string,
): CardsWord['answer'] {
  return (prompt, rest) => {
    const verdict = lastVerdict(prompt.state);
    return verdict ? answer(verdict, prompt, rest) : NO_VERDICT;
  };
}

const verdictText = (verdict: Verdict, { bet }: Cards): string =>
  lines(...verdictSentences(verdict, bet, spoken));
/** The chart's rule for a verdict, if the chart is known. Any other takes seconds, which a hold must not wait for. */
function knownRuleText({ game, deal, best }: Verdict): string {
  const firstStep = deriveChart(game).next();
  if (!firstStep.done) return "Type why to hear the strategy chart's rule for this hand and for later ones.";
  return chartPlayInFull(chartPlay(firstStep.value, deal.hand, best.cards), spoken);
}

const nextHandText = ({ sitting }: Cards): string => `${sittingText(sitting)} Type next for another.`;

/** The verdict on the practice hand that is on the table, once it has been drawn. */
const verdictOnTable = (state: Cards): Verdict | undefined =>
  state.deal?.isDrawn ? lastVerdict(state) : undefined;

/** What the screen would show: the dealer's hand, the practice hand to choose from, or its verdict. */
function situationText(state: Cards): string {
  const { table, isPractising, deal } = state;
  if (!isPractising || !deal) {
    const hand = numbered(table.hand);
    const standing = standingText(table);
    return hand ? lines(`Your hand. ${hand}.`, standing) : `Your hand is empty. ${standing}`;
  }
  const verdict = verdictOnTable(state);
  if (verdict) return lines(verdictText(verdict, state), knownRuleText(verdict), nextHandText(state));
  return lines(
    isWarned(deal) && `${WARNING} Try another, or type the same again to draw anyway.`,
    `${ORIGIN_TEXT[deal.origin]}. ${numbered(deal.hand)}.`,
  );
}

const holdsToSay = (rest: string): number => (normalizeWords(rest) === 'all' ? HOLD_COUNT : HOLDS_SAID);

const holdsText = (game: Game, holds: readonly Hold[], count: number): string =>
  lines(`The best holds in ${gameName(game)}:`, rankingText(game, holds, count));

const DEALER: readonly CardsWord[] = [
  { syntax: 'draw [N]', meaning: 'draw one card, or N' },
  { syntax: 'discard N', meaning: 'discard the card at position N' },
  { syntax: 'sort', meaning: 'sort the hand by rank' },
  { syntax: 'sort suit', meaning: 'sort it by suit' },
  { syntax: 'undo', meaning: 'take back the last change' },
  ...alsoCalled(['start over'], { syntax: 'new', meaning: 'shuffle and start over' }),
  ...signposts(['deal [N]'], 'Type draw, or draw 5, to take cards. For video poker, type practice.'),
  ...signposts(['select [N]', 'position [N]'], 'Type discard and a position, as in discard 2.'),
  ...signposts(
    ['holds', 'all holds'],
    'Type coach for the best holds of your five cards, or coach all for all 32.',
  ),
  ...signposts(['play hold'], 'Type hold and the positions to keep, as in hold 1 3.'),
  {
    syntax: 'odds',
    meaning: 'give the chance that the next card improves the hand',
    answer: ({ state: { table } }) => emptyHandProblem(table) ?? oddsText(table),
  },
  {
    syntax: 'deck',
    meaning: 'list the discards, and the cards that would improve the hand',
    answer: ({ state }) => deckText(state.table),
  },
  { syntax: 'rarity', meaning: 'say how rarely five cards make each poker hand', answer: rarityText },
  {
    syntax: 'coach [ALL]',
    meaning: 'rank the best holds of five cards; coach all lists all 32',
    answer: ({ state: { game, table } }, rest) =>
      coachProblem(table.hand) ??
      lines(holdsText(game, holdsOf(game, table), holdsToSay(rest)), otherDeckText(game)),
  },
  {
    syntax: 'outcomes [N]',
    meaning: "say how the coach's best hold can end, or its hold number N",
    answer({ state: { game, table } }, rest) {
      const place = readWhole(rest || '1', 1, HOLD_COUNT);
      if (!place.ok) return place.problem;
      return coachProblem(table.hand) ?? outcomesText(game, at(holdsOf(game, table), place.value - 1));
    },
  },
  {
    syntax: 'hold POSITIONS',
    meaning: 'keep some of five cards and replace the rest, as in hold 1 3',
    answer(prompt, rest) {
      const { table, game } = prompt.state;
      const held = readHeld(rest, table.hand, game);
      if (!held.ok) return coachProblem(table.hand) ?? held.problem;
      const notice = prompt.dispatch({ type: 'redraw', held: held.value });
      return lines(notice?.text, notice?.tone !== 'refusal' && situationText(prompt.state));
    },
  },
  ...alsoCalled(['practise'], {
    syntax: 'practice',
    meaning: 'practise video poker, with a verdict on each hold',
    action: { type: 'practise' },
  }),
];

const PRACTICE: readonly CardsWord[] = [
  { syntax: 'hold POSITIONS', meaning: 'keep those cards and draw: hold 1 3, hold none or hold all' },
  ...signposts(
    ['draw', 'select [N]', 'play hold'],
    'Type hold and the positions to keep, as in hold 1 3. That also draws.',
  ),
  ...alsoCalled(['deal'], { syntax: 'next', meaning: 'deal the next hand', action: { type: 'deal' } }),
  ...signposts(['practice'], 'You are in practice. Type hand to hear your cards, or back for the dealer.'),
  ...signposts(
    ['all holds', 'coach'],
    'Type holds for the best holds of the last hand, or holds all for all 32.',
  ),
  {
    syntax: 'verdict',
    meaning: 'say the verdict on the last hand again',
    answer: ofLastHand((verdict, prompt) => {
      prompt.say(lines(`Dealt ${spoken(verdict.deal.hand)}.`, verdictText(verdict, prompt.state)));
      return ruleOfVerdict(verdict, prompt);
    }),
  },
  {
    syntax: 'holds [ALL]',
    meaning: 'rank the best holds of the last hand; holds all lists all 32',
    answer: ofLastHand(({ game, holds, chosen }, _prompt, rest) =>
      rankingText(game, holds, holdsToSay(rest), chosen),
    ),
  },
  ...alsoCalled(['exception', 'rule'], {
    syntax: 'why',
    meaning: "give the chart's rule for the last hand, or say why the hand was an exception to it",
    answer: ofLastHand(ruleOfVerdict),
  }),
  ...alsoCalled(['warnings on'], {
    syntax: 'warn on',
    meaning: 'stop before the draw when a hold is not the best, to try again',
    action: { type: 'warn', isOn: true },
  }),
  ...alsoCalled(['warnings off'], {
    syntax: 'warn off',
    meaning: 'always draw at once',
    action: { type: 'warn', isOn: false },
  }),
  ...signposts(['warn', 'warnings'], 'Type warn on to be stopped before a mistake is drawn, or warn off.'),
  {
    syntax: 'score',
    meaning: 'give your accuracy since Parlor started, and how many mistakes there are to drill',
    answer: ({ state }) =>
      `${sittingText(state.sitting)} You have ${counted(bookOf(state).mistakes.length, 'mistake')} to drill.`,
  },
  ...signposts(['drill'], `Type drill and one of ${listChoices(DRILLS)}.`),
  ...DRILLS.map((drill) => ({ syntax: `drill ${drill}`, meaning: `practise ${DRILL_NAMES[drill]}` })),
  { syntax: 'back', meaning: 'go back to the dealer', action: { type: 'leave' } },
];

const ALWAYS: readonly CardsWord[] = [
  refusingFlags({
    syntax: 'hand [CARDS]',
    meaning: 'say the hand again, or ask the coach about any other, as in hand Kc Jc 7c 8d 4h',
    answer(prompt, rest) {
      const { game } = prompt.state;
      if (!rest) return situationText(prompt.state);
      const hand = readCards(rest, wildCards(game));
      if (!hand.ok) return hand.problem;
      const name = `${bestHandIn(game, hand.value).name}.`;
      const problem = coachProblem(hand.value);
      if (problem) return lines(name, problem);
      prompt.say(lines(name, holdsText(game, rankHolds(game, hand.value), HOLDS_SAID)));
      return chartRuleText(prompt, game, hand.value);
    },
  }),
  ...signposts(['type a hand'], 'Type hand and five cards, as in hand Kc Jc 7c 8d 4h.'),
  ...signposts(['cancel', 'close'], 'Nothing is open. Type hand to hear your cards, or quit to leave.'),
  ...pokerWords(situationText),
  {
    syntax: 'rules',
    meaning: 'say how it works',
    answer: ({ state }) => lines(...(state.isPractising ? RULES.practice : RULES.dealer)),
  },
];

function welcome({ isPractising, game }: Cards): string {
  return isPractising
    ? `Practice in ${gameName(game)}. Type hold and the positions to keep, such as hold 1 3, or type help.`
    : 'Cards. Type draw, draw 5, discard 2, odds, coach, practice or help.';
}

/** Reads a line in the present mode. A word of the other mode is told how to get there. */
function read(line: string, state: Cards): Result<CardsAction> {
  const { isPractising } = state;
  const action = isPractising ? readPracticeAction(line, state) : readDealerAction(line);
  const own = isPractising ? PRACTICE : DEALER;
  const other = isPractising ? DEALER : PRACTICE;
  const isForOtherMode = !matchWord(line, own) && matchWord(line, other);
  if (action.ok || !isForOtherMode) return action;
  return fail(
    isPractising
      ? `${quote(line)} works with the dealer. Type back first.`
      : `${quote(line)} works in practice. Type practice first.`,
  );
}

/** The dealer, the coach and practice, for a person at the prompt. */
export const cardsPerson: PersonDialogue<Cards, CardsAction> = {
  words: [
    ...DEALER.map((word) => ({ ...word, when: (state: Cards) => !state.isPractising })),
    ...PRACTICE.map((word) => ({ ...word, when: (state: Cards) => state.isPractising })),
    ...ALWAYS,
  ],
  greet: (state) => lines(welcome(state), situationText(state)),
  read,
  reply: (state, action, note) =>
    lines(action.type === 'practise' && welcome(state), note, situationText(state)),
};
