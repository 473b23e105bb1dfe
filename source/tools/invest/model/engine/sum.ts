import type { Decimal } from '#lib/decimal.ts';
import { numberOf, risesAt } from './growth.ts';
import { YEAR } from './time.ts';

/** A sum of money for both walks. Its decimal is worked out only if it is asked for, since most trials never do. */
export class Sum {
  /** In floating point. */
  readonly quick: number;
  readonly #workOut: () => Decimal;
  #exact: Decimal | undefined;

  constructor(quick: number, workOut: () => Decimal) {
    this.quick = quick;
    this.#workOut = workOut;
  }

  /** A sum as it was given. */
  static of(value: Decimal): Sum {
    return new Sum(numberOf(value), () => value);
  }

  get exact(): Decimal {
    this.#exact ??= this.#workOut();
    return this.#exact;
  }

  /** This sum after it has risen by some percentage a year, for some ticks. */
  raised(percent: Decimal, ticks: number): Sum {
    if (ticks === 0 || percent.isZero()) return this;
    const factor = (1 + numberOf(percent) / 100) ** (ticks / YEAR);
    return new Sum(this.quick * factor, () => this.exact.times(risesAt(percent)(ticks)));
  }
}
