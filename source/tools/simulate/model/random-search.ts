import { at, range, sum } from '#lib/list.ts';

// Guessing at random among n numbers walks down a random binary search tree. Such a tree is expected to hold
// 2^k P(C > k) numbers at depth k, where C counts the cycles of a random permutation of n things. And C - 1 is
// j with chance e_j / n, where e_j is the coefficient of x^j in (1 + x/1)(1 + x/2)...(1 + x/(n - 1)).

/** Even among a billion numbers, a longer game has a chance below 1e-20. */
const LONGEST_GAME = 128;
/** So many factors are multiplied out one by one. The rest are close enough to 1 to be taken together. */
const EXACT_FACTORS = 1000;
/** The sums of higher powers of the rest are below 1e-20. */
const POWERS = 7;

function firstFactors(count: number): number[] {
  const terms = range(LONGEST_GAME).map((power) => Number(power === 0));
  for (let factor = 1; factor <= count; factor++) {
    for (let power = LONGEST_GAME - 1; power > 0; power--)
      terms[power] = at(terms, power) + at(terms, power - 1) / factor;
  }
  return terms;
}

// The sum of 1 / i^power from `first` to `last`, by the Euler-Maclaurin formula.
function powerSum(power: number, first: number, last: number): number {
  const integral =
    power === 1 ? Math.log(last / first) : (first ** (1 - power) - last ** (1 - power)) / (power - 1);
  const ends = (first ** -power + last ** -power) / 2;
  return integral + ends + (power / 12) * (first ** (-power - 1) - last ** (-power - 1));
}

// Newton's identities give a product's coefficients from the power sums of its factors.
function laterFactors(first: number, last: number): number[] {
  const signedSums = range(POWERS).map((index) => (-1) ** index * powerSum(index + 1, first, last));
  const terms = [1];
  for (let power = 1; power < LONGEST_GAME; power++)
    terms.push(sum(signedSums.map((signed, index) => signed * (terms[power - 1 - index] ?? 0))) / power);
  return terms;
}

function coefficients(factors: number): number[] {
  const first = firstFactors(Math.min(factors, EXACT_FACTORS));
  if (factors <= EXACT_FACTORS) return first;
  const later = laterFactors(EXACT_FACTORS + 1, factors);
  return first.map((_, power) =>
    sum(range(power + 1).map((part) => at(first, part) * at(later, power - part))),
  );
}

/** The chances that guessing at random among the numbers still possible takes 1, 2, 3... guesses among `size`. */
export function randomSearchChances(size: number): number[] {
  const terms = coefficients(size - 1).slice(0, size);
  return terms.map((_, depth) => (2 ** depth * sum(terms.slice(depth))) / size ** 2);
}
