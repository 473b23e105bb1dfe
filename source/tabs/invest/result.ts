import { detailsOf, headlineOf, remarksOf } from '../../models/invest/describe.ts';
import type { Plan } from '../../models/invest/plan.ts';
import { type Line, labelled, paragraph, toned } from '../../ui/line.ts';

/** The answer, and anything that has to be said with it. */
export function headlineLines(plan: Plan, width: number): Line[] {
  const { label, value } = headlineOf(plan);
  const remarks = remarksOf(plan).flatMap((remark) => paragraph(remark, width, 'strong'));
  return [...labelled(toned('strong', label), toned('win', value), width), ...remarks];
}

/** The figures that go with the answer. */
export function detailLines(plan: Plan, width: number): Line[] {
  return detailsOf(plan).flatMap(({ label, value }) => labelled(label, value, width));
}
