import type { Answer } from '../model/answer.ts';
import type { ComparedFigure, Comparison } from '../model/compare.ts';
import type { Outlook } from '../model/outlook.ts';

/** What every page of the answer is drawn from. */
export interface Subject {
  readonly answer: Answer;
  readonly planA: Answer | undefined;
  readonly comparison: Comparison | undefined;
  /** Nothing until it has been worked out, and nothing if Swings is blank. */
  readonly outlook: Outlook | undefined;
  /** The outlooks of both plans side by side, once both are known. */
  readonly comparedRisk: readonly ComparedFigure[];
  readonly inTodaysMoney: boolean;
}
