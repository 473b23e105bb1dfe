import * as v from 'valibot';
import { at } from '#lib/list.ts';
import { printable } from '#lib/text.ts';
import { ENTRY_LIMIT } from '#lib/typed-number.ts';
import { FIELDS, type FieldName, PLAN_NAMES, type PlanName, STAGE_NAMES } from './fields.ts';
import { byName, type Form, SOLVE_CHOICES } from './form.ts';
import { MAX_STAGES } from './plan.ts';

const typed = v.pipe(v.string(), v.maxLength(ENTRY_LIMIT), v.regex(/^\P{Cc}*$/u));

// A new field is optional, so that older records still open.
const stageFields = {
  amount: typed,
  years: typed,
  rate: typed,
  compounding: v.optional(v.picklist(FIELDS.compounding.choices)),
  deposit: typed,
  depositEvery: v.optional(v.picklist(FIELDS.depositEvery.choices)),
  timing: v.optional(v.picklist(FIELDS.timing.choices)),
  rise: v.optional(typed),
} satisfies Record<Exclude<FieldName, PlanName>, v.GenericSchema>;

const planFields = {
  fee: typed,
  tax: v.optional(typed),
  inflation: typed,
  spread: typed,
  volatility: v.optional(typed),
  target: typed,
} satisfies Record<PlanName, v.GenericSchema>;

// The first stage's fields stand at the top.
const formSchema = v.object({
  ...stageFields,
  ...planFields,
  solve: v.picklist(SOLVE_CHOICES),
  solveStage: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  laterStages: v.optional(v.pipe(v.array(v.object(stageFields)), v.maxLength(MAX_STAGES - 1))),
});

const calculatorSchema = v.object({
  ...formSchema.entries,
  planA: v.optional(formSchema),
  setAside: v.optional(formSchema),
  setAsideA: v.optional(formSchema),
  inTodaysMoney: v.optional(v.boolean()),
});

/** A form as the journal holds it. */
export type SavedForm = v.InferOutput<typeof formSchema>;

/** The calculator as the journal holds it. */
export type SavedCalculator = v.InferOutput<typeof calculatorSchema>;

function holdsItsUnknown(form: SavedForm | undefined): boolean {
  return (form?.solveStage ?? 0) <= (form?.laterStages?.length ?? 0);
}

/** Checks a saved calculator. */
export const savedSchema: v.GenericSchema<unknown, SavedCalculator> = v.pipe(
  calculatorSchema,
  v.check((saved) => [saved, saved.planA, saved.setAside, saved.setAsideA].every(holdsItsUnknown)),
);

/** A form in the shape that is saved. */
export function savedForm({ stages, ...rest }: Form): SavedForm {
  return { ...at(stages, 0), ...rest, ...(stages.length > 1 && { laterStages: stages.slice(1) }) };
}

// Marks that reorder or break a line must not reach the terminal. The reader of numbers skips the invisible ones.
function text(saved = ''): string {
  return /^[ -~]*$/.test(saved) ? saved : printable(saved.replace(/\p{Cf}/gu, ''));
}

/** The form that was saved. */
export function restoredForm(saved: SavedForm): Form {
  return {
    ...byName(PLAN_NAMES, (name) => text(saved[name])),
    stages: [saved, ...(saved.laterStages ?? [])].map((stage) => ({
      ...byName(STAGE_NAMES, (name) => text(stage[name])),
      compounding: stage.compounding,
      depositEvery: stage.depositEvery,
      timing: stage.timing,
    })),
    solve: saved.solve,
    solveStage: saved.solveStage ?? 0,
  };
}
