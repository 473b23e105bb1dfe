import { type Block, fact, type ResultTable, type Statistics } from '#core/statistics.ts';
import { counted, grouped, percent } from '#lib/format.ts';
import { sum } from '#lib/list.ts';
import { capitalize } from '#lib/text.ts';
import type { Card } from './playing-cards/card.ts';
import { GAME_IDS, type GameId, gameOf } from './poker/games.ts';
import { holdName } from './poker/hold-names.ts';
import { paysText } from './poker/pays.ts';
import { progressOf, TREND_FROM, trendOf } from './progress.ts';
import type { SavedCards } from './saved.ts';
import { type CardsTally, countRecord, type GameTally, newResultIn, type Score } from './tally.ts';
import { costText } from './verdict.ts';

const RULES_SHOWN = 3;

function practisedGames({ byGame }: CardsTally): (GameTally & { id: GameId })[] {
  return GAME_IDS.flatMap((id) => (byGame[id] ? [{ ...byGame[id], id }] : []));
}

function costliestRules({ rules }: Score): { name: string; missed: number; cost: number }[] {
  return Object.entries(rules)
    .map(([name, rule]) => ({ name, ...rule }))
    .sort((a, b) => b.cost - a.cost);
}

function bestOfText(best: number, hands: number): string {
  return `${grouped(best)} of ${grouped(hands)} (${percent(best, hands)})`;
}

/** A game's part of Stats. The record is that of the fair deals, and drills have a line of their own. */
function gameBlocks(game: GameTally & { id: GameId }): Block[] {
  const { id, all, fair, book } = game;
  const blocks: Block[] = [{ kind: 'heading', text: gameOf(id).title }];
  if (fair.hands > 0) {
    blocks.push(fact('Best holds', bestOfText(fair.best, fair.hands)));
    blocks.push(fact('Mistakes cost', `${(fair.cost / fair.hands).toFixed(3)} coins a hand`));
  }
  const drilled = all.hands - fair.hands;
  if (drilled > 0) blocks.push(fact('Best in drills', bestOfText(all.best - fair.best, drilled)));
  if (book.mistakes.length > 0) blocks.push(fact('Mistakes to drill', grouped(book.mistakes.length)));

  const rules = costliestRules(fair).slice(0, RULES_SHOWN);
  if (rules.length > 0) blocks.push({ kind: 'note', text: 'The missed holds that cost you most, in coins:' });
  for (const rule of rules)
    blocks.push(fact(capitalize(rule.name), `${costText(rule.cost)} in ${counted(rule.missed, 'hand')}`));

  const trend = trendOf(game, gameOf(id).title);
  const waiting = `A trend shows after ${counted(TREND_FROM - fair.hands, 'more fair deal')}.`;
  return [...blocks, trend ? { kind: 'trend', trend } : { kind: 'note', text: waiting }];
}

function blocks(tally: CardsTally): Block[] {
  const games = practisedGames(tally);
  const drawn = tally.drawn > 0 ? [fact('Cards drawn', grouped(tally.drawn))] : [];
  return [...drawn, ...games.flatMap(gameBlocks)];
}

function scoreJson({ hands, best, cost }: Omit<Score, 'rules'>): object {
  return { hands, best, accuracy: hands === 0 ? null : best / hands, cost };
}

function json(tally: CardsTally): object {
  const games = practisedGames(tally);
  const total = (figure: 'hands' | 'best' | 'cost'): number => sum(games.map(({ all }) => all[figure]));
  return {
    drawn: tally.drawn,
    practice: scoreJson({ hands: total('hands'), best: total('best'), cost: total('cost') }),
    games: games.map((game) => ({
      game: game.id,
      ...scoreJson(game.all),
      fair: scoreJson(game.fair),
      mistakesKept: game.book.mistakes.length,
      rules: costliestRules(game.all),
      progress: progressOf(game) ?? null,
    })),
  };
}

const cell = (cards: readonly Card[]): string => cards.join(' ') || 'none';

const table: ResultTable<SavedCards, CardsTally> = {
  name: 'practice',
  columns: ['game', 'pays', 'deal', 'hand', 'held', 'best_hold', 'rule', 'was_best', 'cost'],
  row(record, tally) {
    const result = newResultIn(record, tally);
    if (!result) return undefined;
    const { game, deal, best, cost } = result;
    const holds = [deal.hand, deal.held, best].map(cell);
    return [
      game.id,
      paysText(game),
      deal.origin,
      ...holds,
      holdName(game, best),
      Number(cost === 0),
      Number(cost.toFixed(7)),
    ];
  },
};

/** The Cards section of Stats. */
export const cardsStatistics: Statistics<SavedCards, CardsTally> = {
  title: 'Cards',
  invitation: 'Draw a card, or practise your holds to see your accuracy.',
  empty: () => ({ drawn: 0, byGame: {}, counted: [] }),
  afterReset: ({ counted }) => ({ drawn: 0, byGame: {}, counted }),
  count: countRecord,
  blocks,
  json,
  table,
};
