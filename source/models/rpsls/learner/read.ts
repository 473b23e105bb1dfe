import { clamp } from '../../../lib/list.ts';

const NEEDED_EVIDENCE = Math.log(20);
const MOST_EVIDENCE = 9;
const DECAY = 0.98;

/** The evidence for a read after the player's move has tested a forecast. */
export function nextEvidence(evidence: number, forecast: readonly number[], player: number): number {
  return clamp(evidence * DECAY + Math.log((forecast[player] ?? 0) * forecast.length), 0, MOST_EVIDENCE);
}

/** Whether recent forecasts have beaten chance by more than luck would. */
export function isRead(evidence: number): boolean {
  return evidence >= NEEDED_EVIDENCE;
}
