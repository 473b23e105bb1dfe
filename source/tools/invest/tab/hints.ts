import { type Form, isBlank, isUnknown, textOf } from '../model/form.ts';
import { understood } from '../model/labels.ts';
import { entryOf, type Focus, type RowName } from './rows.ts';

const ADVICE: Record<RowName, string> = {
  amount: 'What you start with. With a deposit it can be blank.',
  years: 'For months, type 18m or 1y 6m.',
  rate: 'If your bank quotes an APY, type 4.5 APY.',
  compounding: 'Banks quote an APY; choose it here with ←→.',
  deposit: 'A regular payment. Make it negative to withdraw.',
  depositEvery: 'How often you pay in, or draw.',
  timing: 'Paid at the start, it earns one period more.',
  rise: 'A percentage, or type inflation to follow prices.',
  fee: 'Funds take 0.1% to 2% of the balance a year.',
  tax: "The share of each year's interest that you pay in tax.",
  inflation: 'Many central banks aim for 2%.',
  spread: 'Also tries a rate this much lower and higher.',
  volatility: 'Shares swing by about 15% a year, and bonds by 5%.',
  target: 'The balance to end on. To spend it all, type 0.',
  solve: 'The figure to find, to end on the target.',
  solveStage: 'The stage whose figure is to be found.',
  removeStage: 'Enter removes this stage.',
  restoreStage: 'Enter brings the removed stage back.',
  addStage: 'Stop saving, start drawing, or add a windfall.',
  more: 'Enter lists what you can add.',
  compare: 'Keeps this plan as A, beside whatever you change.',
  stopComparing: 'Enter drops plan A, and keeps this one.',
};

const LATER_ADVICE: Partial<Record<RowName, string>> = {
  amount: 'Paid in as the stage starts; negative to take out.',
  rate: 'Leave it blank to keep the rate of the stage before.',
};

/** Advice on the focused row. */
export function adviceFor(form: Form, focus: Focus): string {
  const entry = entryOf(focus);
  if (entry && isUnknown(form, entry)) return 'This is solved for. Ctrl+F lets you type it again.';
  return (focus.stage > 0 && LATER_ADVICE[focus.name]) || ADVICE[focus.name];
}

/** How the focused field was understood, if it holds something that can be read. */
export function readingOf(form: Form, focus: Focus): string | undefined {
  const entry = entryOf(focus);
  const reading = entry && !isBlank(form, entry) && !isUnknown(form, entry) && understood(form, entry);
  return reading ? `Read as ${reading}` : undefined;
}

/** Whether the focused field holds only digits, which need no explaining. */
export function isPlainlyTyped(form: Form, focus: Focus): boolean {
  const entry = entryOf(focus);
  return entry !== undefined && /^\d+(\.\d\d?)?$/.test(textOf(form, entry));
}
