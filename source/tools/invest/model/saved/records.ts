import * as v from 'valibot';
import { at } from '#lib/list.ts';
import { printable } from '#lib/text.ts';
import { ENTRY_LIMIT } from '#lib/typed-number.ts';
import { MAX_FLOWS, MAX_STAGES } from '../engine/plan.ts';
import { FIELDS, type FieldName, PLAN_NAMES, type PlanName, STAGE_NAMES } from '../form/fields.ts';
import { MAX_FLOW_TEXT } from '../form/flows.ts';
import {
  byName,
  choiceOf,
  type Form,
  hasTypedYield,
  namesInflation,
  SOLVE_CHOICES,
  withStage,
} from '../form/form.ts';
import { changed } from './changes.ts';
import { findPlan, readName } from './names.ts';
import { type Calculator, type Change, FRESH, type UndoRole, type Work } from './state.ts';

const typed = v.pipe(v.string(), v.maxLength(ENTRY_LIMIT + '- future'.length), v.regex(/^\P{Cc}*$/u));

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
  history: v.optional(typed),
  target: typed,
  confidence: v.optional(typed),
} satisfies Record<PlanName, v.GenericSchema>;

const flowSchema = v.object({
  kind: v.picklist(['income', 'expense']),
  text: v.pipe(
    v.string(),
    v.maxLength(MAX_FLOW_TEXT),
    v.check((text) => printable(text) === text),
  ),
});

/** Marks a form whose fields have today's meaning. One without it is from a release before 3.0.0. */
const EDITION = 2;

// The first stage's fields stand at the top.
const formSchema = v.object({
  ...stageFields,
  ...planFields,
  edition: v.optional(v.literal(EDITION)),
  flows: v.optional(v.pipe(v.array(flowSchema), v.maxLength(MAX_FLOWS))),
  spendingFollowsPrices: v.optional(v.boolean()),
  solve: v.picklist(SOLVE_CHOICES),
  solveStage: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  laterStages: v.optional(v.pipe(v.array(v.object(stageFields)), v.maxLength(MAX_STAGES - 1))),
});

type SavedForm = v.InferOutput<typeof formSchema>;

function holdsItsUnknown(form: SavedForm): boolean {
  return (form.solveStage ?? 0) <= (form.laterStages?.length ?? 0);
}

const otherForm = v.optional(v.pipe(formSchema, v.check(holdsItsUnknown)));

const name = v.pipe(
  v.string(),
  v.check((text) => readName(text).ok && !/\p{Cc}|[\u2028\u2029]/u.test(text)),
);

const workSchema = v.object({
  ...formSchema.entries,
  planA: otherForm,
  inTodaysMoney: v.optional(v.boolean()),
  planName: v.optional(name),
  undo: v.optional(v.picklist(['step', 'back'])),
  // Older records hold here what a reset put away.
  setAside: otherForm,
  setAsideA: otherForm,
});

const namingSchema = v.object({
  named: v.array(v.object({ name, form: otherForm, claim: v.optional(v.string()) })),
});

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

function savedForm({ stages, flows, ...rest }: Form): SavedForm {
  return {
    ...at(stages, 0),
    ...rest,
    edition: EDITION,
    ...(stages.length > 1 && { laterStages: stages.slice(1) }),
    ...(flows.length > 0 && { flows: [...flows] }),
  };
}

// Marks that reorder or break a line must not reach the terminal. The reader of numbers skips the invisible ones.
function text(saved = ''): string {
  return /^[ -~]*$/.test(saved) ? saved : printable(saved.replace(/\p{Cf}/gu, ''));
}

/**
 * A form from an older release, written so that it keeps its answer. There, a new rate after an APY went back to the
 * last compounding that was chosen, and `future` was ignored in a payment that followed inflation.
 */
function withOlderMeaning(older: Form): Form {
  let form = older;
  for (const stage of older.stages.keys()) {
    const chosen = older.stages.slice(0, stage + 1).findLast(({ compounding }) => compounding)?.compounding;
    const compounding = hasTypedYield(older, stage) ? 'yearly' : (chosen ?? 'monthly');
    if (choiceOf(form, 'compounding', stage) !== compounding) form = withStage(form, stage, { compounding });
    const deposit = at(older.stages, stage).deposit.replace(/ ?future$/i, '');
    if (namesInflation(older, stage)) form = withStage(form, stage, { deposit });
  }
  return form;
}

function restoredForm(saved: SavedForm): Form {
  const form: Form = {
    ...byName(PLAN_NAMES, (name) => text(saved[name])),
    stages: [saved, ...(saved.laterStages ?? [])].map((stage) => ({
      ...byName(STAGE_NAMES, (name) => text(stage[name])),
      compounding: stage.compounding === 'APY' ? 'yearly' : stage.compounding,
      depositEvery: stage.depositEvery,
      timing: stage.timing,
    })),
    flows: saved.flows ?? [],
    spendingFollowsPrices: saved.spendingFollowsPrices ?? false,
    solve: saved.solve,
    solveStage: saved.solveStage ?? 0,
  };
  return saved.edition ? form : withOlderMeaning(form);
}

/** The record of a change. One to the saved plans has no role in Undo, so that only its own run can take it back. */
export function recordOf(change: Change, role: UndoRole | undefined): InvestRecord {
  if ('named' in change)
    return {
      named: change.named.map(({ form, ...rest }) => ({ ...rest, ...(form && { form: savedForm(form) }) })),
    };
  const { form, planA, inTodaysMoney, planName } = change;
  return {
    ...savedForm(form),
    ...(planA && { planA: savedForm(planA) }),
    ...(inTodaysMoney !== undefined && { inTodaysMoney }),
    ...(planName && { planName }),
    ...(role && { undo: role }),
  };
}

function restoredWork(form: SavedForm, planA: SavedForm | undefined): Work {
  return { form: restoredForm(form), planA: planA && restoredForm(planA) };
}

/** The calculator after one more record of the journal. */
export function fold(before: Calculator | undefined, record: InvestRecord): Calculator {
  const state = before ?? FRESH;
  if ('named' in record) {
    const isTooLate = record.named.some(({ name, claim }) => claim && findPlan(state.plans, name));
    const named = record.named.map(({ form, ...rest }) => ({ ...rest, form: form && restoredForm(form) }));
    return isTooLate ? state : changed(state, { named }, undefined);
  }
  const { inTodaysMoney, planName } = record;
  const after = changed(
    state,
    { ...restoredWork(record, record.planA), inTodaysMoney, planName },
    record.undo,
  );
  return record.setAside ? { ...after, past: [restoredWork(record.setAside, record.setAsideA)] } : after;
}
