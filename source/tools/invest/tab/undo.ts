import type { InvestBinding } from './screen.ts';

/** Undo, on the tab and in the list of plans. */
export const undo = {
  keys: ['ctrl+_'],
  label: 'Undo',
  help: 'undo; Ctrl+/ does too',
  synonyms: 'back restore revert',
  intent: () => ({ action: { type: 'undo' } }),
} satisfies InvestBinding;
