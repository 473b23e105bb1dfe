import { at, cycle } from '#lib/list.ts';
import type { FocusedField } from '#ui/tab.ts';
import { GAME_IDS, type Game, gameOf } from '../model/poker/games.ts';
import { isSameGame, withPay } from '../model/poker/pays.ts';
import { readPay } from '../model/poker/read-game.ts';
import { STAKE_FIELDS } from '../model/poker/stake.ts';
import { type Cards, tablesToPick } from '../model/state.ts';
import type { CardsIntent, CardsScreen, CardsState } from './screen.ts';

/** The rows of the pay table's form: two choices, and then a field for each line. */
export const PAY_ROWS = { game: 0, table: 1, firstLine: 2 } as const;

/** Moves the focus to a row of the form. */
export function focusing(payRow: number): CardsIntent {
  return { screen: { payRow, draft: undefined } };
}

/** Switches to a game. The focus leaves the fields, since the game may have other lines. */
export function picking(game: Game, payRow: number = PAY_ROWS.table): CardsIntent {
  return { action: { type: 'game', game }, screen: { payRow } };
}

/** Steps through the games, or through the tables of this game. */
export function stepping(cards: Cards, row: number, steps: number): CardsIntent {
  const { game } = cards;
  if (row === PAY_ROWS.game) return picking(gameOf(cycle(GAME_IDS, game.id, steps)), row);
  const tables = tablesToPick(cards).filter(({ id }) => id === game.id);
  return picking(cycle(tables, tables.find((table) => isSameGame(table, game)) ?? game, steps), row);
}

/** The text in a line's field. */
export function payText(game: Game, { payRow, draft }: CardsScreen, line: number): string {
  return draft && payRow === PAY_ROWS.firstLine + line ? draft.text : `${at(game.pays, line)}`;
}

/** What is wrong with the pay being typed, if anything is. */
export function draftProblem({ draft }: CardsScreen): string | undefined {
  const pay = draft && readPay(draft.text);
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
      const pay = readPay(text);
      return {
        action: { type: 'game', game: pay.ok ? withPay(before, line, pay.value) : before },
        screen: { draft: { text, before } },
      };
    },
  };
}

/** The field that typing goes to, on the pay table or the bankroll. */
export function focusedField(state: CardsState): FocusedField<CardsIntent> | undefined {
  const { page, stake, stakeRow } = state.screen;
  if (page !== 'bankroll') return page === 'pays' ? payField(state) : undefined;
  const id = at(STAKE_FIELDS, stakeRow);
  return { id, text: stake[id], edit: (text) => ({ screen: { stake: { ...stake, [id]: text } } }) };
}
