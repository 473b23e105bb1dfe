import { BLANK_FORM } from '../../source/models/invest/form.ts';
import { calculate } from '../../source/models/invest/plan.ts';

/** The calculation for some entries. Numbers are typed as they print. */
export function calculated(entries) {
  return calculate({
    ...BLANK_FORM,
    ...Object.fromEntries(Object.entries(entries).map(([name, value]) => [name, `${value}`])),
  });
}

/** The plan for some entries, which must have one. */
export function planFor(entries) {
  const { plan, problem, problems } = calculated(entries);
  if (!plan) throw new Error(problem ?? [...problems.values()].join(' '));
  return plan;
}
