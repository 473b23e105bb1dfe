import type { PersonDialogue, Prompt, Word } from '#cli/conversation.ts';
import { counted } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { mapResult, type Result } from '#lib/result.ts';
import { listChoices, normalizeWords } from '#lib/text.ts';
import { readWhole } from '#lib/typed-number.ts';
import { DRILL_NAMES, DRILLS } from '../model/drills.ts';
import type { CardsAction } from '../model/model.ts';
import { cardsText } from '../model/playing-cards/card.ts';
import { analyze } from '../model/poker/analysis.ts';
import { GAME_IDS, type Game } from '../model/poker/games.ts';
import { gameName, paysText, readGame, readLinePay } from '../model/poker/pays.ts';
import { HOLD_COUNT } from '../model/poker/rank-holds.ts';
import { deriveChart } from '../model/poker/strategy/derive.ts';
import { openDeal } from '../model/practice.ts';
import { readDealerAction, readHeld, readPracticeMove } from '../model/read-line.ts';
import { RULES } from '../model/rules.ts';
import { bookOf, type Cards, NO_VERDICT, tablesToPick } from '../model/state.ts';
import { coachProblem, emptyHandProblem, holdsOf } from '../model/table.ts';
import { departureText, judge } from '../model/verdict.ts';
import { analysisText, chartText } from './poker-text.ts';
import {
  dealText,
  deckText,
  lines,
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
type CardsWord = Word<Cards, CardsAction>;

const HOLDS_SAID = 5;
const CHARTING = 'Working out the strategy chart';

function verdictText({ lastPlayed }: Cards): string {
  return lastPlayed ? lines(...verdictSentences(judge(lastPlayed))) : NO_VERDICT;
}

/** What the screen would show: the dealer's hand, the practice hand to choose from, or its verdict. */
function situationText(state: Cards): string {
  const { table, isPractising, sitting } = state;
  if (!isPractising) return lines(cardsText(table.hand), standingText(table));
  const deal = openDeal(state);
  return deal ? dealText(deal) : lines(verdictText(state), `${sittingText(sitting)} Type next for another.`);
}

/** Says so if the last hand of practice was an exception to the chart, provided that the chart is known. */
function knownDeparture({ lastPlayed }: Cards): string | undefined {
  if (!lastPlayed) return undefined;
  // A chart that is remembered comes at the first step. Any other takes seconds, which the prompt must not wait for.
  const step = deriveChart(lastPlayed.game).next();
  return step.done ? departureText(judge(lastPlayed), step.value, spoken) : undefined;
}

async function checkChart({ state: { lastPlayed }, runTask }: CardsPrompt): Promise<string> {
  if (!lastPlayed) return NO_VERDICT;
  const chart = await runTask(CHARTING, deriveChart(lastPlayed.game));
  return (
    departureText(judge(lastPlayed), chart, spoken) ??
    'No exception: the chart gives a best hold for that hand.'
  );
}

function switchGame(prompt: CardsPrompt, game: Result<Game>): string {
  if (!game.ok) return game.problem;
  const notice = prompt.dispatch({ type: 'game', game: game.value });
  const { state } = prompt;
  const name = `The game is ${gameName(state.game)}, paying ${paysText(state.game)}.`;
  return lines(name, notice?.text, state.isPractising && situationText(state));
}

const holdsToSay = (rest: string): number => (normalizeWords(rest) === 'all' ? HOLD_COUNT : HOLDS_SAID);

const DEALER: readonly CardsWord[] = [
  { syntax: 'draw N', meaning: 'draw one card, or N' },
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
      coachProblem(table) ??
      lines(
        `The best holds in ${gameName(game)}:`,
        rankingText(game, holdsOf(game, table), holdsToSay(rest)),
      ),
  },
  {
    syntax: 'outcomes N',
    meaning: "what the coach's best hold can come to, or its hold N",
    answer({ state: { game, table } }, rest) {
      const place = readWhole(rest || '1', 1, HOLD_COUNT);
      if (!place.ok) return place.problem;
      return coachProblem(table) ?? outcomesText(game, at(holdsOf(game, table), place.value - 1));
    },
  },
  {
    syntax: 'hold POSITIONS',
    meaning: 'keep those of five cards, such as hold 1 3, and replace the rest',
    answer(prompt, rest) {
      const { table } = prompt.state;
      const held = readHeld(rest, table.hand);
      if (!held.ok) return coachProblem(table) ?? held.problem;
      const notice = prompt.dispatch({ type: 'redraw', held: held.value });
      return lines(notice?.text, notice?.tone !== 'refusal' && situationText(prompt.state));
    },
  },
  {
    syntax: 'practice',
    meaning: 'practise video poker, with a verdict on each hold',
    action: { type: 'practice', move: { kind: 'enter' } },
  },
];

const PRACTICE: readonly CardsWord[] = [
  { syntax: 'hold POSITIONS', meaning: 'keep those cards and draw: hold 1 3, hold none or hold all' },
  { syntax: 'next', meaning: 'deal the next hand' },
  {
    syntax: 'verdict',
    meaning: 'the verdict on the last hand',
    answer: ({ state }) =>
      lines(state.lastPlayed && `Dealt ${cardsText(state.lastPlayed.deal.hand)}.`, verdictText(state)),
  },
  {
    syntax: 'holds [ALL]',
    meaning: 'the best holds of the last hand; holds all lists all 32',
    answer({ state: { lastPlayed } }, rest) {
      if (!lastPlayed) return NO_VERDICT;
      const { game, holds, chosen } = judge(lastPlayed);
      return rankingText(game, holds, holdsToSay(rest), chosen);
    },
  },
  {
    syntax: 'exception',
    meaning: 'whether the last hand was an exception to the strategy chart',
    answer: checkChart,
  },
  {
    syntax: 'score',
    meaning: "this sitting's accuracy, and the mistakes that are kept",
    answer: ({ state }) =>
      `${sittingText(state.sitting)} ${counted(bookOf(state).mistakes.length, 'mistake')} to drill.`,
  },
  ...DRILLS.map((drill) => ({ syntax: `drill ${drill}`, meaning: `practise ${DRILL_NAMES[drill]}` })),
  {
    syntax: 'back',
    meaning: 'go back to the dealer',
    action: { type: 'practice', move: { kind: 'leave' } },
  },
];

const ALWAYS: readonly CardsWord[] = [
  { syntax: 'hand', meaning: 'say the hand again', answer: ({ state }) => situationText(state) },
  {
    syntax: 'game NAME',
    meaning: `change the game: ${listChoices(GAME_IDS)}`,
    answer: (prompt, rest) =>
      rest
        ? switchGame(prompt, readGame(rest))
        : `The game is ${gameName(prompt.state.game)}. Type game and one of ${listChoices(GAME_IDS)}.`,
  },
  {
    syntax: 'tables',
    meaning: "this game's common pay tables",
    answer: ({ state }) =>
      lines(
        ...tablesToPick(state).map(
          (table) => table.id === state.game.id && `${gameName(table)}: type pays ${paysText(table)}`,
        ),
      ),
  },
  {
    syntax: 'pays LIST',
    meaning: 'the pay table and what it returns; change it with pays 8/5, or one line with pays royal 1000',
    async answer(prompt, rest) {
      const { game } = prompt.state;
      if (/^\p{L}/u.test(rest)) return switchGame(prompt, readLinePay(game, rest));
      if (rest) return switchGame(prompt, readGame(game.id, rest));
      return analysisText(game, await prompt.runTask('Working out the return', analyze(game)));
    },
  },
  {
    syntax: 'strategy',
    meaning: 'the strategy chart for these pays',
    answer: async (prompt) => chartText(await prompt.runTask(CHARTING, deriveChart(prompt.state.game))),
  },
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
  read: (line, { isPractising, deal }) =>
    isPractising
      ? mapResult(readPracticeMove(line, deal?.hand ?? []), (move) => ({ type: 'practice', move }))
      : readDealerAction(line),
  reply: (state, action, note) =>
    lines(
      action.type === 'practice' && action.move.kind === 'enter' && welcome(state),
      note,
      situationText(state),
    ),
  afterReply(prompt, action) {
    if (action.type === 'practice' && action.move.kind === 'play')
      prompt.say(knownDeparture(prompt.state) ?? '');
  },
};
