import * as v from 'valibot';
import { at } from '#lib/list.ts';
import { printable } from '#lib/text.ts';
import { ENTRY_LIMIT } from '#lib/typed-number.ts';
import { type Form, SOLVE_CHOICES, STAGE_CHOICES } from './form.ts';
import { MAX_STAGES } from './plan.ts';

const entrySchema = v.pipe(v.string(), v.maxLength(ENTRY_LIMIT), v.regex(/^\P{Cc}*$/u));

const stageFields = {
  amount: entrySchema,
  years: entrySchema,
  rate: entrySchema,
  compounding: v.picklist(STAGE_CHOICES.compounding),
  deposit: entrySchema,
  depositEvery: v.picklist(STAGE_CHOICES.depositEvery),
  timing: v.picklist(STAGE_CHOICES.timing),
  rise: v.optional(entrySchema),
};

const laterStageSchema = v.object({
  ...stageFields,
  compounding: v.optional(stageFields.compounding),
  depositEvery: v.optional(stageFields.depositEvery),
  timing: v.optional(stageFields.timing),
});

// The first stage's fields stand at the top, and whatever a plain plan does not use is left out.
const formSchema = v.object({
  ...stageFields,
  fee: entrySchema,
  tax: v.optional(entrySchema),
  inflation: entrySchema,
  spread: entrySchema,
  volatility: v.optional(entrySchema),
  solve: v.picklist(SOLVE_CHOICES),
  solveStage: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  target: entrySchema,
  laterStages: v.optional(v.pipe(v.array(laterStageSchema), v.maxLength(MAX_STAGES - 1))),
});

/** A form as the journal holds it. */
export type SavedForm = v.InferOutput<typeof formSchema>;

/** The calculator as the journal holds it. */
export type SavedCalculator = SavedForm & {
  readonly planA?: SavedForm | undefined;
  readonly setAside?: SavedForm | undefined;
  readonly setAsideA?: SavedForm | undefined;
  readonly inTodaysMoney?: boolean | undefined;
};

function holdsItsUnknown(form: SavedForm | undefined): boolean {
  return (form?.solveStage ?? 0) <= (form?.laterStages?.length ?? 0);
}

/** Checks a saved calculator. */
export const savedSchema: v.GenericSchema<unknown, SavedCalculator> = v.pipe(
  v.object({
    ...formSchema.entries,
    planA: v.optional(formSchema),
    setAside: v.optional(formSchema),
    setAsideA: v.optional(formSchema),
    inTodaysMoney: v.optional(v.boolean()),
  }),
  v.check((saved) => [saved, saved.planA, saved.setAside, saved.setAsideA].every(holdsItsUnknown)),
);

/** A form in the shape that is saved. */
export function savedForm({ stages, tax, volatility, solveStage, ...rest }: Form): SavedForm {
  const { amount, years, rate, compounding, deposit, depositEvery, timing, rise } = at(stages, 0);
  return {
    amount,
    years,
    rate,
    compounding: compounding ?? STAGE_CHOICES.compounding[0],
    deposit,
    depositEvery: depositEvery ?? STAGE_CHOICES.depositEvery[0],
    timing: timing ?? STAGE_CHOICES.timing[0],
    ...rest,
    ...(rise && { rise }),
    ...(tax && { tax }),
    ...(volatility && { volatility }),
    ...(solveStage > 0 && { solveStage }),
    ...(stages.length > 1 && { laterStages: stages.slice(1) }),
  };
}

// Marks that reorder or break a line must not reach the terminal. The reader of numbers skips the invisible ones.
function text(saved = ''): string {
  return /^[ -~]*$/.test(saved) ? saved : printable(saved.replace(/\p{Cf}/gu, ''));
}

/** The form that was saved. */
export function restoredForm(saved: SavedForm): Form {
  return {
    stages: [saved, ...(saved.laterStages ?? [])].map((stage) => ({
      amount: text(stage.amount),
      years: text(stage.years),
      rate: text(stage.rate),
      deposit: text(stage.deposit),
      rise: text(stage.rise),
      compounding: stage.compounding,
      depositEvery: stage.depositEvery,
      timing: stage.timing,
    })),
    fee: text(saved.fee),
    tax: text(saved.tax),
    inflation: text(saved.inflation),
    spread: text(saved.spread),
    volatility: text(saved.volatility),
    target: text(saved.target),
    solve: saved.solve,
    solveStage: saved.solveStage ?? 0,
  };
}
