import { at, cycle } from '#lib/list.ts';
import type { Result } from '#lib/result.ts';
import type { FocusedField } from '#ui/tab.ts';
import { GAME_IDS, type Game, gameOf } from '../model/poker/games.ts';
import {
  forFullBet,
  isSameGame,
  isShortBet,
  withCoinsOf,
  withFullBet,
  withPay,
  withShortBet,
} from '../model/poker/pays.ts';
import { readFullBetPay, readPay } from '../model/poker/read-pays.ts';
import { QUESTION_FIELDS, readCents } from '../model/poker/stake.ts';
import { type Cards, tablesToPick } from '../model/state.ts';
import { type CardsIntent, type CardsScreen, type CardsState, STAKE_ROWS } from './screen.ts';

/** The rows of the pay table's form: three choices, and then a field for each line. */
export const PAY_ROWS = { game: 0, table: 1, coins: 2, firstLine: 3 } as const;

/** Moves the focus to a row of the pay table's form. */
export function focusing(payRow: number): CardsIntent {
  return { screen: { payRow, draft: undefined } };
}

/** Switches to a game. The focus leaves the fields, since the game may have other lines. */
export function picking(game: Game, payRow: number = PAY_ROWS.table): CardsIntent {
  return { action: { type: 'game', game }, screen: { payRow } };
}

/** Steps through the games, through the tables of this game, or between five coins and fewer. */
export function stepping(cards: Cards, row: number, steps: number): CardsIntent {
  const { game } = cards;
  if (row === PAY_ROWS.coins) return picking(isShortBet(game) ? withFullBet(game) : withShortBet(game), row);
  if (row === PAY_ROWS.game) return picking(withCoinsOf(game, gameOf(cycle(GAME_IDS, game.id, steps))), row);
  const tables = tablesToPick(cards).filter(({ id }) => id === game.id);
  const current = tables.find((table) => isSameGame(table, withFullBet(game))) ?? game;
  return picking(withCoinsOf(game, cycle(tables, current, steps)), row);
}

/** The text in a line's field. It is for five coins, as in a machine's last column, unless fewer are played. */
export function payText(game: Game, { payRow, draft }: CardsScreen, line: number): string {
  if (draft && payRow === PAY_ROWS.firstLine + line) return draft.text;
  const pay = at(game.pays, line);
  return `${isShortBet(game) ? pay : forFullBet(pay)}`;
}

/** Reads the text of a line's field, and gives the pay for one coin. */
function readField(game: Game, line: number, text: string): Result<number> {
  return isShortBet(game) ? readPay(text) : readFullBetPay(text, line);
}

/** What is wrong with the pay being typed, if anything is. */
export function draftProblem({ draft, payRow }: CardsScreen): string | undefined {
  const pay = draft && readField(draft.before, payRow - PAY_ROWS.firstLine, draft.text);
  return pay && !pay.ok ? pay.problem : undefined;
}

/** The field of the focused line. Each edit changes the game at once; one that is no pay puts the old pay back. */
function payField({ game: { game }, screen }: CardsState): FocusedField<CardsIntent> | undefined {
  const line = screen.payRow - PAY_ROWS.firstLine;
  if (line < 0) return undefined;
  const before = screen.draft?.before ?? game;
  return {
    id: at(game.lines, line).name,
    text: payText(game, screen, line),
    edit(text) {
      const pay = readField(before, line, text);
      return {
        action: { type: 'game', game: pay.ok ? withPay(before, line, pay.value) : before },
        screen: { draft: { text, before } },
      };
    },
  };
}

/** Turns the bankroll page to its other question. */
export function changingQuestion({ question }: CardsScreen): CardsIntent {
  return { screen: { question: question === 'bring' ? 'chances' : 'bring' } };
}

/** The focused field of the bankroll page. Any edit there gives practice the bet that the page shows. */
function stakeField({ stake, stakeRow, question }: CardsScreen): FocusedField<CardsIntent> | undefined {
  const id = QUESTION_FIELDS[question][stakeRow - STAKE_ROWS.firstField];
  if (!id) return undefined;
  return {
    id,
    text: stake[id],
    edit(text) {
      const edited = { ...stake, [id]: text };
      const bet = readCents(edited.bet);
      return { action: { type: 'bet', bet: bet.ok ? bet.value : undefined }, screen: { stake: edited } };
    },
  };
}

/** The field that typing goes to, on the pay table or the bankroll page. */
export function focusedField(state: CardsState): FocusedField<CardsIntent> | undefined {
  const { screen } = state;
  if (screen.page === 'bankroll') return stakeField(screen);
  return screen.page === 'pays' ? payField(state) : undefined;
}
