import { at } from '#lib/list.ts';

const density = (z: number): number => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);

// The area under the bell curve from 0 to z is its height at z, times z + z³/3 + z⁵/15 + ...
function areaOverHeight(z: number): number {
  let total = 0;
  for (let term = z, odd = 3; term > 1e-13; odd += 2) {
    total += term;
    term *= (z * z) / odd;
  }
  return total;
}

/** The middles of an even number of equally likely slices of the standard normal distribution, in rising order. */
export function normalQuantiles(count: number): Float64Array {
  const quantiles = new Float64Array(count);
  const half = count / 2;
  let z = 0;
  for (let slice = 0; slice < half; slice++) {
    // Newton's method, from the slice before.
    for (let step = 1; Math.abs(step) > 1e-6; z += step)
      step = (slice + 0.5) / count / density(z) - areaOverHeight(z);
    quantiles[half + slice] = z;
    quantiles[half - 1 - slice] = -z;
  }
  return quantiles;
}

/** Draws from a list at random, in the same order on every run. It is a 32-bit xorshift generator. */
export function samplerOf(values: Float64Array): () => number {
  let state = 0x2545f491;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return at(values, Math.floor(((state >>> 0) / 2 ** 32) * values.length));
  };
}
