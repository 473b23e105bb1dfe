import type * as v from 'valibot';
import { type Random, randomStream } from '#lib/random.ts';
import type { Deal } from './deal.ts';
import { DEFAULT_GAME, type Game, gameOf } from './poker/games.ts';
import { isSameGame } from './poker/pays.ts';
import { decodeCards, type savedDealerSchema } from './schema.ts';
import { NEW_SITTING } from './sitting.ts';
import type { Dealer } from './state.ts';
import { freshTable } from './table.ts';

/** The dealer as the journal holds it. `drew` and `practised` are the results that led here. */
export type SavedDealer = v.InferOutput<typeof savedDealerSchema>;

function saveGame({ id, pays }: Game): SavedDealer['game'] {
  return { id, pays: [...pays] };
}

/** The record of a dealer. It leaves out whatever is at its default. */
export function saveDealer({ table, isPractising, deal, game, ownGame, drill }: Dealer): SavedDealer {
  return {
    deck: table.deck.join(''),
    hand: table.hand.join(''),
    discards: table.discards.join(''),
    isPractising,
    deal: deal && {
      hand: deal.hand.join(''),
      replacements: deal.replacements.join(''),
      held: deal.held.join(''),
      isDrawn: deal.isDrawn,
      origin: deal.origin === 'fair' ? undefined : deal.origin,
    },
    game: isSameGame(game, DEFAULT_GAME) ? undefined : saveGame(game),
    ownGame: ownGame && saveGame(ownGame),
    drill: drill === 'fair' ? undefined : drill,
  };
}

/** The game that a record was played in. */
export function gameIn(saved: SavedDealer | undefined): Game {
  return saved?.game ? gameOf(saved.game.id, saved.game.pays) : DEFAULT_GAME;
}

/** The practice hand of a record, if it has one. */
export function dealIn(saved: SavedDealer | undefined): Deal | undefined {
  if (!saved?.deal) return undefined;
  const { hand, replacements, held, isDrawn, origin = 'fair' } = saved.deal;
  return {
    hand: decodeCards(hand),
    replacements: decodeCards(replacements),
    held: decodeCards(held),
    isDrawn,
    origin,
  };
}

/** The dealer that a record describes, or a fresh one. */
export function startDealer(random: Random, saved?: SavedDealer): Dealer {
  const [game, deal] = [gameIn(saved), dealIn(saved)];
  return {
    table: saved
      ? {
          deck: decodeCards(saved.deck),
          hand: decodeCards(saved.hand),
          discards: decodeCards(saved.discards),
          random,
        }
      : freshTable(random),
    past: [],
    game,
    ownGame: saved?.ownGame && gameOf(saved.ownGame.id, saved.ownGame.pays),
    isPractising: saved?.isPractising ?? false,
    drill: saved?.drill ?? 'fair',
    deal,
    lastPlayed: deal?.isDrawn ? { game, deal } : undefined,
    sitting: NEW_SITTING,
    books: {},
    streams: { fair: randomStream(random.key, 'practice'), drill: randomStream(random.key, 'drill') },
  };
}
