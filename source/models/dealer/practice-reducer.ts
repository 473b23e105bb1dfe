import { clamp } from '../../lib/list.ts';
import { refuse, type Step } from '../model.ts';
import { HAND_SIZE } from '../poker/holds.ts';
import { dealPractice, judge, toggleHold } from './practice.ts';
import { type SavedDealer, saveDealer } from './saved.ts';
import type { Dealer } from './state.ts';

/** Everything that can happen in practice. */
export type PracticeMove =
  | { readonly kind: 'enter' | 'leave' | 'deal' | 'draw' }
  | { readonly kind: 'point' | 'hold'; readonly index: number };

/** Why the holds cannot be changed, if they cannot. */
export function holdProblem({ deal }: Dealer): string | undefined {
  return deal && !deal.isDrawn ? undefined : 'This hand is over. Deal the next one.';
}

function saving(state: Dealer, result?: Partial<SavedDealer>): Step<Dealer, SavedDealer> {
  return { state, record: { ...saveDealer(state), ...result } };
}

/** Applies a move of practice mode. */
export function reducePractice(state: Dealer, move: PracticeMove): Step<Dealer, SavedDealer> {
  const { deal } = state;
  if (move.kind === 'leave') return saving({ ...state, isPractising: false });
  if (move.kind === 'deal' || !deal) {
    const [dealt, practiceRandom] = dealPractice(state.practiceRandom);
    return saving({ ...state, isPractising: true, deal: dealt, cursor: 0, practiceRandom });
  }
  if (move.kind === 'enter') return saving({ ...state, isPractising: true });
  if (move.kind === 'point') return { state: { ...state, cursor: clamp(move.index, 0, HAND_SIZE - 1) } };

  const problem = holdProblem(state);
  if (problem) return refuse(state, problem);
  if (move.kind === 'hold')
    return saving({ ...state, cursor: move.index, deal: toggleHold(deal, move.index) });

  const drawn = { ...deal, isDrawn: true };
  const { isBest, cost } = judge(drawn);
  return saving({ ...state, deal: drawn }, { practised: { isBest, cost } });
}
