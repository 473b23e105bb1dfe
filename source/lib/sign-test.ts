/** A result is called more than luck when chance gives it less often than this. */
export const SIGNIFICANCE = 0.05;

/** Standard deviations that hold 95% of a normal distribution. */
const NORMAL_95 = 1.96;
/** From here Stirling's series is as exact as a double. */
const STIRLING_FROM = 30;

function logFactorial(n: number): number {
  if (n < STIRLING_FROM) return n < 2 ? 0 : Math.log(n) + logFactorial(n - 1);
  const correction = 1 / (12 * n) - 1 / (360 * n ** 3) + 1 / (1260 * n ** 5);
  return n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + correction;
}

/**
 * The exact two-sided sign test: how often tosses of a fair coin split at least as unevenly as `wins` to
 * `losses`, in either direction. Leave ties out. Its time grows with the square root of the tosses.
 */
export function signTest(wins: number, losses: number): number {
  if (Math.abs(wins - losses) <= 1) return 1;
  const tosses = wins + losses;
  const fewer = Math.min(wins, losses);
  const logWays = logFactorial(tosses) - logFactorial(fewer) - logFactorial(tosses - fewer);
  let term = Math.exp(logWays - tosses * Math.LN2);
  let tail = 0;
  for (let count = fewer; term > tail * Number.EPSILON; count--) {
    tail += term;
    term *= count / (tosses - count + 1);
  }
  return 2 * tail;
}

/** The largest lead after so many tosses that the sign test puts down to luck. */
export function largestLuckyLead(tosses: number): number {
  const isLuck = (fewer: number): boolean => signTest(fewer, tosses - fewer) >= SIGNIFICANCE;
  // The normal approximation starts the search within a step or two of the answer.
  let fewer = Math.max(0, Math.floor((tosses - NORMAL_95 * Math.sqrt(tosses)) / 2) - 1);
  while (!isLuck(fewer)) fewer += 1;
  return tosses - 2 * fewer;
}
