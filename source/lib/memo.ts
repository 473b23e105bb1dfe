/** Remembers a function's answer for each object, for as long as that object lives. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const answers = new WeakMap<Key, { readonly value: Value }>();
  return (key) => {
    const answer = answers.get(key) ?? { value: compute(key) };
    answers.set(key, answer);
    return answer.value;
  };
}
