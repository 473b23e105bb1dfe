import type { PersonDialogue, Prompt, Word } from '#cli/conversation.ts';
import { counted } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { normalizeWords } from '#lib/text.ts';
import { readWhole } from '#lib/typed-number.ts';
import { isWarned } from '../model/deal.ts';
import { DRILL_NAMES, DRILLS } from '../model/drills.ts';
import type { CardsAction } from '../model/model.ts';
import { readCards } from '../model/playing-cards/read-cards.ts';
import { type Game, wildCards } from '../model/poker/games.ts';
import { bestHandIn } from '../model/poker/hand-value.ts';
import { gameName } from '../model/poker/pays.ts';
import { HOLD_COUNT, type Hold, rankHolds } from '../model/poker/rank-holds.ts';
import { deriveChart } from '../model/poker/strategy/derive.ts';
import { readDealerAction, readHeld, readPracticeAction } from '../model/read-line.ts';
import { RULES } from '../model/rules.ts';
import { bookOf, type Cards, lastVerdict, NO_VERDICT } from '../model/state.ts';
import { coachProblem, emptyHandProblem, holdsOf } from '../model/table.ts';
import { chartPlay, chartPlayText, ORIGIN_TEXT, type Verdict, WARNING } from '../model/verdict.ts';
import { WORKING } from './poker-text.ts';
import { pokerWords } from './poker-words.ts';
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

type CardsWord = Word<Cards, CardsAction>;

const HOLDS_SAID = 5;

function verdictText(verdict: Verdict): string {
  // A chart that is remembered comes at the first step. Any other takes seconds, which the prompt must not wait for.
  const chart = deriveChart(verdict.game).next();
  const charted = chart.done && chartPlayText(chartPlay(verdict, chart.value), spoken);
  return lines(...verdictSentences(verdict, spoken), charted);
}

/** Answers a word about the last hand of practice, if there has been one. */
function ofLastHand(
  answer: (verdict: Verdict, rest: string, prompt: Prompt<Cards, CardsAction>) => Promise<string> | string,
): CardsWord['answer'] {
  return (prompt, rest) => {
    const verdict = lastVerdict(prompt.state);
    return verdict ? answer(verdict, rest, prompt) : NO_VERDICT;
  };
}

/** What the screen would show: the dealer's hand, the practice hand to choose from, or its verdict. */
function situationText(state: Cards): string {
  const { table, isPractising, deal, sitting } = state;
  if (!isPractising || !deal) {
    const [hand, standing] = [numbered(table.hand), standingText(table)];
    return hand ? lines(`Your hand. ${hand}.`, standing) : `Your hand is empty. ${standing}`;
  }
  const verdict = deal.isDrawn && lastVerdict(state);
  if (verdict) return lines(verdictText(verdict), `${sittingText(sitting)} Type next for another.`);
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
  { syntax: 'new', meaning: 'shuffle and start over' },
  {
    syntax: 'odds',
    meaning: 'the chance that the next card improves the hand',
    answer: ({ state: { table } }) => emptyHandProblem(table) ?? oddsText(table),
  },
  {
    syntax: 'deck',
    meaning: 'the discards, and the cards that would improve the hand',
    answer: ({ state }) => deckText(state.table),
  },
  { syntax: 'rarity', meaning: 'how rarely five cards make each poker hand', answer: rarityText },
  {
    syntax: 'coach [ALL]',
    meaning: 'the best holds of five cards; coach all lists all 32',
    answer: ({ state: { game, table } }, rest) =>
      coachProblem(table.hand) ?? holdsText(game, holdsOf(game, table), holdsToSay(rest)),
  },
  {
    syntax: 'outcomes [N]',
    meaning: "what the coach's best hold can come to, or its hold N",
    answer({ state: { game, table } }, rest) {
      const place = readWhole(rest || '1', 1, HOLD_COUNT);
      if (!place.ok) return place.problem;
      return coachProblem(table.hand) ?? outcomesText(game, at(holdsOf(game, table), place.value - 1));
    },
  },
  {
    syntax: 'hold POSITIONS',
    meaning: 'keep those of five cards, such as hold 1 3, and replace the rest',
    answer(prompt, rest) {
      const { table, game } = prompt.state;
      const held = readHeld(rest, table.hand, game);
      if (!held.ok) return coachProblem(table.hand) ?? held.problem;
      const notice = prompt.dispatch({ type: 'redraw', held: held.value });
      return lines(notice?.text, notice?.tone !== 'refusal' && situationText(prompt.state));
    },
  },
  {
    syntax: 'practice',
    meaning: 'practise video poker, with a verdict on each hold',
    action: { type: 'practise' },
  },
];

const PRACTICE: readonly CardsWord[] = [
  { syntax: 'hold POSITIONS', meaning: 'keep those cards and draw: hold 1 3, hold none or hold all' },
  { syntax: 'next', meaning: 'deal the next hand' },
  {
    syntax: 'verdict',
    meaning: 'the verdict on the last hand',
    answer: ofLastHand((verdict) => lines(`Dealt ${spoken(verdict.deal.hand)}.`, verdictText(verdict))),
  },
  {
    syntax: 'holds [ALL]',
    meaning: 'the best holds of the last hand; holds all lists all 32',
    answer: ofLastHand(({ game, holds, chosen }, rest) => rankingText(game, holds, holdsToSay(rest), chosen)),
  },
  {
    syntax: 'exception',
    meaning: "the chart's rule for the last hand, and whether the hand was an exception to it",
    answer: ofLastHand(async (verdict, _rest, { runTask }) =>
      chartPlayText(chartPlay(verdict, await runTask(WORKING.chart, deriveChart(verdict.game))), spoken),
    ),
  },
  {
    syntax: 'warn on',
    meaning: 'stop before the draw when a hold is not the best, to try again',
    action: { type: 'warn', isOn: true },
  },
  { syntax: 'warn off', meaning: 'draw whatever is held', action: { type: 'warn', isOn: false } },
  {
    syntax: 'score',
    meaning: "this sitting's accuracy, and the mistakes that are kept",
    answer: ({ state }) =>
      `${sittingText(state.sitting)} ${counted(bookOf(state).mistakes.length, 'mistake')} to drill.`,
  },
  ...DRILLS.map((drill) => ({ syntax: `drill ${drill}`, meaning: `practise ${DRILL_NAMES[drill]}` })),
  { syntax: 'back', meaning: 'go back to the dealer', action: { type: 'leave' } },
];

const ALWAYS: readonly CardsWord[] = [
  {
    syntax: 'hand [CARDS]',
    meaning: 'say the hand again, or ask the coach about any other, as in hand Kc Jc 7c 8d 4h',
    answer({ state, state: { game } }, rest) {
      if (!rest) return situationText(state);
      const hand = readCards(rest, wildCards(game));
      if (!hand.ok) return hand.problem;
      const advice = coachProblem(hand.value) ?? holdsText(game, rankHolds(game, hand.value), HOLDS_SAID);
      return lines(`${bestHandIn(game, hand.value).name}.`, advice);
    },
  },
  ...pokerWords(situationText),
  {
    syntax: 'rules',
    meaning: 'say how it works',
    answer: ({ state }) => lines(...(state.isPractising ? RULES.practice : RULES.dealer)),
  },
];

function welcome({ isPractising, game }: Cards): string {
  return isPractising
    ? `Practice in ${gameName(game)}. Type hold and the positions to keep, such as hold 1 3; or help.`
    : 'Cards. Type draw, draw 5, discard 2, odds, coach, practice or help.';
}

/** The dealer, the coach and practice, for a person at the prompt. */
export const cardsPerson: PersonDialogue<Cards, CardsAction> = {
  words: [
    ...DEALER.map((word) => ({ ...word, when: (state: Cards) => !state.isPractising })),
    ...PRACTICE.map((word) => ({ ...word, when: (state: Cards) => state.isPractising })),
    ...ALWAYS,
  ],
  greet: (state) => lines(welcome(state), situationText(state)),
  read: (line, state) => (state.isPractising ? readPracticeAction(line, state) : readDealerAction(line)),
  reply: (state, action, note) =>
    lines(action.type === 'practise' && welcome(state), note, situationText(state)),
};
