import * as v from 'valibot';
import { at } from '#lib/list.ts';
import { printable } from '#lib/text.ts';
import { ENTRY_LIMIT } from '#lib/typed-number.ts';
import { FIELDS, type FieldName, PLAN_NAMES, type PlanName, STAGE_NAMES } from './fields.ts';
import { byName, type Form, SOLVE_CHOICES } from './form.ts';
import { MAX_STAGES } from './plan.ts';
import { type Calculator, type Change, changed, FRESH, readName, type UndoRole, type Work } from './state.ts';

const typed = v.pipe(v.string(), v.maxLength(ENTRY_LIMIT + ' future'.length), v.regex(/^\P{Cc}*$/u));

// A new field is optional, so that older records still open.
const stageFields = {
  amount: typed,
  years: typed,
  until: v.optional(typed),
  rate: typed,
  // Older records may have APY, which is the same as yearly.
  compounding: v.optional(v.picklist([...FIELDS.compounding.choices, 'APY'])),
  deposit: typed,
  depositEvery: v.optional(v.picklist(FIELDS.depositEvery.choices)),
  timing: v.optional(v.picklist(FIELDS.timing.choices)),
  rise: v.optional(typed),
} satisfies Record<Exclude<FieldName, PlanName>, v.GenericSchema>;

const planFields = {
  age: v.optional(typed),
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

type SavedForm = v.InferOutput<typeof formSchema>;

function holdsItsUnknown(form: SavedForm): boolean {
  return (form.solveStage ?? 0) <= (form.laterStages?.length ?? 0);
}

const otherForm = v.optional(v.pipe(formSchema, v.check(holdsItsUnknown)));
const undo = v.optional(v.picklist(['step', 'back']));

const workSchema = v.object({
  ...formSchema.entries,
  planA: otherForm,
  inTodaysMoney: v.optional(v.boolean()),
  undo,
  // Older records hold here what a reset put away.
  setAside: otherForm,
  setAsideA: otherForm,
});

const name = v.pipe(
  v.string(),
  v.check((text) => readName(text).ok && !/\p{Cc}|[\u2028\u2029]/u.test(text)),
);
const namingSchema = v.object({ named: v.array(v.object({ name, form: otherForm })), undo });

/** A change, as the journal holds it. */
export type InvestRecord = v.InferOutput<typeof workSchema> | v.InferOutput<typeof namingSchema>;

/** Checks a record. */
export const recordSchema: v.GenericSchema<unknown, InvestRecord> = v.union([
  v.pipe(
    workSchema,
    v.check((work) => holdsItsUnknown(work)),
  ),
  namingSchema,
]);

function savedForm({ stages, ...rest }: Form): SavedForm {
  return { ...at(stages, 0), ...rest, ...(stages.length > 1 && { laterStages: stages.slice(1) }) };
}

// Marks that reorder or break a line must not reach the terminal. The reader of numbers skips the invisible ones.
function text(saved = ''): string {
  return /^[ -~]*$/.test(saved) ? saved : printable(saved.replace(/\p{Cf}/gu, ''));
}

function restoredForm(saved: SavedForm): Form {
  return {
    ...byName(PLAN_NAMES, (name) => text(saved[name])),
    stages: [saved, ...(saved.laterStages ?? [])].map((stage) => ({
      ...byName(STAGE_NAMES, (name) => text(stage[name])),
      compounding: stage.compounding === 'APY' ? 'yearly' : stage.compounding,
      depositEvery: stage.depositEvery,
      timing: stage.timing,
    })),
    solve: saved.solve,
    solveStage: saved.solveStage ?? 0,
  };
}

/** The record of a change. */
export function recordOf(change: Change, role: UndoRole | undefined): InvestRecord {
  const undo = role && { undo: role };
  if ('named' in change)
    return {
      named: change.named.map(({ name, form }) => ({ name, ...(form && { form: savedForm(form) }) })),
      ...undo,
    };
  const { form, planA, inTodaysMoney } = change;
  return {
    ...savedForm(form),
    ...(planA && { planA: savedForm(planA) }),
    ...(inTodaysMoney && { inTodaysMoney }),
    ...undo,
  };
}

function restoredWork(form: SavedForm, planA: SavedForm | undefined, inTodaysMoney = false): Work {
  return { form: restoredForm(form), planA: planA && restoredForm(planA), inTodaysMoney };
}

/** The calculator after one more record of the journal. */
export function fold(before: Calculator | undefined, record: InvestRecord): Calculator {
  const state = before ?? FRESH;
  if ('named' in record) {
    const named = record.named.map(({ name, form }) => ({ name, form: form && restoredForm(form) }));
    return changed(state, { named }, record.undo);
  }
  const after = changed(state, restoredWork(record, record.planA, record.inTodaysMoney), record.undo);
  return record.setAside ? { ...after, past: [restoredWork(record.setAside, record.setAsideA)] } : after;
}
