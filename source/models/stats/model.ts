import * as v from 'valibot';
import { inform, type Model, refuse, type Step } from '../model.ts';
import { isBlank, type Report } from './report.ts';

/** The Stats tab. */
export interface Stats {
  readonly report: Report;
  readonly isConfirming: boolean;
  /** The first line in sight. */
  readonly scroll: number;
}

/** Everything that can happen on the Stats tab. */
export type StatsAction =
  | { readonly type: 'report'; readonly report: Report }
  | { readonly type: 'scroll'; readonly to: number }
  | { readonly type: 'ask' | 'confirm' | 'cancel' };

/** The record after which every tally starts again from nothing. */
export const RESET_RECORD = { reset: true } as const;

/** Why the statistics cannot be reset, if they cannot. */
export function resetProblem({ report }: Stats): string | undefined {
  if (isBlank(report)) return 'There is nothing to reset.';
  return report.isSaving ? undefined : 'This visit is not being saved, so it cannot reset your statistics.';
}

function reduce(state: Stats, action: StatsAction): Step<Stats, typeof RESET_RECORD> {
  switch (action.type) {
    case 'report':
      return { state: { ...state, report: action.report } };
    case 'scroll':
      return { state: { ...state, scroll: action.to } };
    case 'ask': {
      const problem = resetProblem(state);
      return problem ? refuse(state, problem) : { state: { ...state, isConfirming: true } };
    }
    case 'cancel':
      return { state: { ...state, isConfirming: false } };
    case 'confirm':
      return {
        state: { ...state, isConfirming: false, scroll: 0 },
        record: RESET_RECORD,
        notice: inform('Statistics reset.'),
      };
  }
}

/** Lifetime statistics. */
export const stats: Model<Stats, StatsAction, typeof RESET_RECORD> = {
  id: 'stats',
  schema: v.object({ reset: v.literal(true) }),
  start: () => ({
    report: { sections: [], skipped: { damaged: 0, newer: 0 }, progress: 0, isSaving: false },
    isConfirming: false,
    scroll: 0,
  }),
  reduce,
};
