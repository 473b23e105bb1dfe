import type { Trend } from '#core/statistics.ts';
import { chance, grouped } from '#lib/format.ts';
import { memoize } from '#lib/memo.ts';
import { largestLuckyLead, SIGNIFICANCE, signTest } from '#lib/sign-test.ts';
import type { Opponent } from './opponent.ts';
import { leadOf, type RoundLog, roundsOf, type Score, scoreText } from './score.ts';

/** With fewer rounds won and lost than this, the test calls nearly any score luck, however it came about. */
const ROUNDS_TO_TELL = 20;

/** How often chance alone gives one side or the other a lead as large as a score's. Ties are dropped. */
export function chanceOfLead({ player, computer }: Score): number {
  return signTest(player, computer);
}

/** Whether a score has rounds enough for the test to be shown unasked. */
export function canTellLuck({ player, computer }: Score): boolean {
  return player + computer >= ROUNDS_TO_TELL;
}

/** Whether a score is luck, in a sentence. No way of playing gains on Random, so against it even a rare lead is luck. */
export function describeLuck(score: Score, opponent?: Opponent): string {
  const lead = Math.abs(leadOf(score));
  if (lead === 0) return `${scoreText(score)} is level, so there is no lead to explain.`;
  if (lead === 1) return `${scoreText(score)} looks like luck: no lead could be smaller.`;
  const often = chanceOfLead(score);
  const share = often < 0.001 ? 'under 0.1%' : chance(often, 1);
  const whenRare = opponent === 'random' ? 'is rare luck' : 'is more than luck';
  const verdict = often < SIGNIFICANCE ? whenRare : 'looks like luck';
  return `${scoreText(score)} ${verdict}: by chance, one side or the other leads by ${grouped(lead)} or more ${share} of the time.`;
}

/**
 * The edge of the band of chance leads. Leads go in steps of two, so the largest lucky one zigzags from round
 * to round. Taking the larger of two rounds' edges smooths that, and lets in no lead that the round can have.
 */
const bandEdgeAt = memoize(({ player, computer }: Score): number => {
  const decided = player + computer;
  return Math.max(largestLuckyLead(decided), largestLuckyLead(Math.max(0, decided - 1)));
});

/** The player's lead through a series of rounds, inside the band that holds 95% of chance leads. */
export function leadTrend({ checkpoints, score }: RoundLog, opponent?: Opponent): Trend {
  const scores = [...checkpoints.filter((point) => roundsOf(point) < roundsOf(score)), score];
  const high = scores.map(bandEdgeAt);
  return {
    label: 'your lead',
    axis: 'Round',
    positions: scores.map(roundsOf),
    values: scores.map(leadOf),
    band: { label: '95% of chance leads', low: high.map((edge) => 0 - edge), high },
    text: describeLuck(score, opponent),
  };
}
