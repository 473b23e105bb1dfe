/** What Stats counts, a paragraph at a time. */
export const STATS_RULES: readonly string[] = [
  'Stats counts everything that you have played, in this copy of Parlor and in any other. It is kept on this computer only.',
  'A habit or a lead is called real only when chance cannot explain it.',
  'A reset starts every figure again from nothing. Games in progress and your plans stay as they are.',
];

/** What a reset asks first. */
export const RESET_QUESTION = 'Reset all statistics, and all that Parlor has learnt of your play?';
