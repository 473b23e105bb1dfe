/** A refusal, with its cause in words that a user can act on. */
export interface Failure {
  readonly ok: false;
  readonly problem: string;
}

/** A value, or the reason that there is none. */
export type Result<Value> = { readonly ok: true; readonly value: Value } | Failure;

/** A result that holds a value. */
export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

/** A result that holds a refusal. */
export function fail(problem: string): Failure {
  return { ok: false, problem };
}

/** Converts the value of a result, and passes a refusal through. */
export function mapResult<From, To>(result: Result<From>, convert: (value: From) => To): Result<To> {
  return result.ok ? ok(convert(result.value)) : result;
}
