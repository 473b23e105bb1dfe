// The ensemble starts from what is known of people in the classic game. Nothing like that is known for five
// gestures, where it needs dozens of rounds to notice even a favourite. The gamblers on named habits notice one in
// a few, so their forecast is blended with the ensemble's, each in proportion to how well it has done.
import { at } from '#lib/list.ts';
import { FIRST_PURSES, forecastByBets, type Purses, settle } from '../gamblers.ts';
import { HABIT_MEMORY, type Past } from '../habits.ts';
import type { Round, Variant } from '../rules.ts';
import { ringOf } from './ring.ts';

/** The gamblers' part in the Learner's forecast. Their purses outlast a match, unlike those behind the read. */
export interface Blend {
  readonly purses: Purses;
  readonly past: Past;
  /** The gamblers' chance for each of the player's moves in the coming round. */
  readonly forecast: readonly number[];
  /** Their share of the blended forecast, from 0 to 1. */
  readonly trust: number;
}

const FIRST_TRUST = 0.5;
/** Each round, trust moves this part of the way back to its first value, so that either side can regain it. */
const TRUST_RENEWAL = 0.01;

/** The blend before the first round. The classic game has none, because it does worse there against recorded people. */
export function startBlend(variant: Variant): Blend | undefined {
  if (variant === 'classic') return undefined;
  const ring = ringOf(variant);
  const forecast = ring.map(() => 1 / ring.length);
  return { purses: FIRST_PURSES[variant], past: [], forecast, trust: FIRST_TRUST };
}

/** The ensemble's forecast with the gamblers' blended in. */
export function blended({ forecast, trust }: Blend, ensembleForecast: readonly number[]): number[] {
  return ensembleForecast.map((chance, move) => (1 - trust) * chance + trust * at(forecast, move));
}

/** The blend after a round, given what the ensemble had forecast for it. Trust follows Bayes' rule. */
export function updateBlend(
  blend: Blend,
  variant: Variant,
  round: Round,
  ensembleForecast: readonly number[],
): Blend {
  const ring = ringOf(variant);
  const move = ring.indexOf(round.player);
  const earnedTrust = (blend.trust * at(blend.forecast, move)) / at(blended(blend, ensembleForecast), move);
  const purses = settle(blend.purses, variant, blend.past, round.player);
  const past = [round, ...blend.past].slice(0, HABIT_MEMORY);
  return {
    purses,
    past,
    forecast: forecastByBets(purses, variant, past, ring),
    trust: (1 - TRUST_RENEWAL) * earnedTrust + TRUST_RENEWAL * FIRST_TRUST,
  };
}
