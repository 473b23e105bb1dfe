// The Learner claims to have read the player only on evidence. The evidence is the logarithm of how much
// likelier its recent forecasts made the player's moves than even chances did. Against random play that
// ratio seldom reaches 20. The benchmark measures how seldom, since forgiving old misses leaves no simple bound.
import { clamp } from '#lib/list.ts';

const NEEDED_EVIDENCE = Math.log(20);
/** The cap lets a few confident misses end a read, however long it has lasted. */
const MOST_EVIDENCE = 9;
/** The share of the evidence that is kept from one round to the next. */
const DECAY = 0.99;

/** The evidence after the player's move has tested a forecast. It stops at 0, so old misses are not held against it. */
export function nextEvidence(evidence: number, forecast: readonly number[], player: number): number {
  const timesChance = (forecast[player] ?? 0) * forecast.length;
  return clamp(evidence * DECAY + Math.log(timesChance), 0, MOST_EVIDENCE);
}

/** Whether recent forecasts have beaten chance by more than luck would. */
export function isRead(evidence: number): boolean {
  return evidence >= NEEDED_EVIDENCE;
}
