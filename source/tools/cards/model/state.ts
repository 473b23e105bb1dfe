import { grouped } from '#lib/format.ts';
import type { Deal } from './deal.ts';
import type { Drill, Shoe } from './drills.ts';
import { EMPTY_BOOK, type MistakeBook } from './mistakes.ts';
import { GAME_IDS, type Game, type GameId } from './poker/games.ts';
import { commonTables } from './poker/pays.ts';
import { type TypedStake, USUAL_STAKE } from './poker/stake.ts';
import type { DealerTable } from './table.ts';
import { judge, type Played, type Verdict } from './verdict.ts';

/** The mistakes kept in each game that has been practised. */
export type MistakeBooks = Readonly<Partial<Record<GameId, MistakeBook>>>;

/** The state of Cards: the plain dealer, with the coach and practice beside it. */
export interface Cards {
  readonly table: DealerTable;
  /** Earlier tables, for undo; the latest last. */
  readonly past: readonly DealerTable[];
  /** The game that the coach and practice judge by. */
  readonly game: Game;
  /** The last pay table that was none of the common ones, kept so that trying another does not lose it. */
  readonly ownGame: Game | undefined;
  /** Whether practice is being played, and not the dealer's own hand. */
  readonly isPractising: boolean;
  readonly drill: Drill;
  /** Whether a hold that is not the best is stopped before the draw. */
  readonly warns: boolean;
  /** The player's bet on each hand, in cents, once they have given one. Mistakes are then priced in money too. */
  readonly bet: number | undefined;
  readonly deal: Deal | undefined;
  /** The last practice hand that was drawn. It outlasts the next deal, so that its verdict can be read again. */
  readonly lastPlayed: Played | undefined;
  readonly sitting: Sitting;
  readonly books: MistakeBooks;
  /** Apart from the table, so that practising never changes the dealer's cards. */
  readonly shoe: Shoe;
  /** Differs in every run, so that the hands dealt in it have ids of their own. */
  readonly runId: string | undefined;
}

/** Why there is no verdict to show. */
export const NO_VERDICT = 'No practice hand has been played yet.';

/** Why there is nothing to undo, if there is nothing. */
export function undoProblem({ past }: Cards): string | undefined {
  return past.length === 0 ? 'There is nothing to undo.' : undefined;
}

/** The mistakes kept in the present game. */
export function bookOf({ books, game }: Cards): MistakeBook {
  return books[game.id] ?? EMPTY_BOOK;
}

/** The figures that a question about a bankroll starts from: the usual ones, with the player's own bet. */
export function startingStake({ bet }: Cards): TypedStake {
  return bet === undefined ? USUAL_STAKE : { ...USUAL_STAKE, bet: (bet / 100).toFixed(2) };
}

/** The verdict on the last practice hand that was drawn. */
export function lastVerdict({ lastPlayed }: Cards): Verdict | undefined {
  return lastPlayed && judge(lastPlayed);
}

/** Every pay table that can be picked: each game's common ones, and then the user's own. */
export function tablesToPick({ ownGame }: Cards): Game[] {
  return GAME_IDS.flatMap((id) => [...commonTables(id), ...(ownGame?.id === id ? [ownGame] : [])]);
}

/** The hands of practice since Parlor was started, summed up. */
export interface Sitting {
  readonly hands: number;
  readonly best: number;
  /** The average returns of the best holds, added up, and how much of that the chosen holds gave up. */
  readonly possible: number;
  readonly cost: number;
}

/** A sitting before its first hand. */
export const NEW_SITTING: Sitting = { hands: 0, best: 0, possible: 0, cost: 0 };

/** The sitting after one more hand. */
export function addVerdict(sitting: Sitting, { grade, best, cost }: Verdict): Sitting {
  return {
    hands: sitting.hands + 1,
    best: sitting.best + Number(grade === 'best'),
    possible: sitting.possible + best.ev,
    cost: sitting.cost + cost,
  };
}

/** A sitting's accuracy: `14 of 16 best`. */
export function accuracyText({ best, hands }: Sitting): string {
  return `${grouped(best)} of ${grouped(hands)} best`;
}

/** The share of the best return that a sitting kept: `99.1%`. Only a faultless one reads as 100%. */
export function keptText({ possible, cost }: Sitting): string {
  return cost === 0 ? '100%' : `${Math.min(99.9, 100 * (1 - cost / possible)).toFixed(1)}%`;
}
