/** The ways to search for the secret number, the default first. */
export const GUESS_STRATEGIES = ['halving', 'random', 'counting'] as const;

/** A way to search for the secret number. */
export type GuessStrategy = (typeof GUESS_STRATEGIES)[number];

/** The ways to play RPSLS, the default first. */
export const RPSLS_STRATEGIES = ['random', 'rock', 'cycle', 'copy', 'win-stay'] as const;

/** A way to play RPSLS. */
export type RpslsStrategy = (typeof RPSLS_STRATEGIES)[number];
