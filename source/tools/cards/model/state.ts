import type { Deal } from './deal.ts';
import type { Drill, Streams } from './drills.ts';
import { EMPTY_BOOK, type MistakeBook } from './mistakes.ts';
import { GAME_IDS, type Game, type GameId } from './poker/games.ts';
import { commonTables } from './poker/pays.ts';
import type { Sitting } from './sitting.ts';
import type { Table } from './table.ts';
import type { Played } from './verdict.ts';

/** The mistakes kept in each game that has been practised. */
export type MistakeBooks = Readonly<Partial<Record<GameId, MistakeBook>>>;

/** The Cards tool: the plain dealer, with the coach and practice beside it. */
export interface Dealer {
  readonly table: Table;
  /** Earlier tables, for undo; the latest last. */
  readonly past: readonly Table[];
  /** The game that the coach and practice judge by. */
  readonly game: Game;
  /** The last pay table that was none of the common ones, kept so that trying another does not lose it. */
  readonly ownGame: Game | undefined;
  /** Whether practice is being played, and not the dealer's own hand. */
  readonly isPractising: boolean;
  readonly drill: Drill;
  readonly deal: Deal | undefined;
  /** The last practice hand that was drawn. It outlasts the next deal, so that its verdict can be read again. */
  readonly lastPlayed: Played | undefined;
  readonly sitting: Sitting;
  readonly books: MistakeBooks;
  /** Apart from the table's, so that practising never changes the dealer's cards. */
  readonly streams: Streams;
}

/** Why there is no verdict to show. */
export const NO_VERDICT = 'No practice hand has been played yet.';

/** Why there is nothing to undo, if there is nothing. */
export function undoProblem({ past }: Dealer): string | undefined {
  return past.length === 0 ? 'There is nothing to undo.' : undefined;
}

/** The mistakes kept in the present game. */
export function bookOf({ books, game }: Dealer): MistakeBook {
  return books[game.id] ?? EMPTY_BOOK;
}

/** Every pay table that can be picked: each game's common ones, and then the user's own. */
export function tablesToPick({ ownGame }: Dealer): Game[] {
  return GAME_IDS.flatMap((id) => [...commonTables(id), ...(ownGame?.id === id ? [ownGame] : [])]);
}
