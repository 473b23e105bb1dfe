import type { InvestBinding } from './screen.ts';

/** Undo, on the tab and in the list of plans. */
export const undo = {
  keys: ['ctrl+_'],
  label: 'Undo',
  help: 'undo; Ctrl+/ does too',
  synonyms: 'back restore revert',
  intent: () => ({ action: { type: 'undo' } }),
} satisfies InvestBinding;

/** Redo, on the key that the fish shell pairs with Undo's. */
export const redo = {
  keys: ['alt+/'],
  label: 'Redo',
  help: 'redo what was undone',
  synonyms: 'again forward',
  intent: () => ({ action: { type: 'redo' } }),
} satisfies InvestBinding;
