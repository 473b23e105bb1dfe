import type { Word } from '#cli/conversation.ts';
import type { CardsAction } from '../model/model.ts';
import type { Cards } from '../model/state.ts';

/** Something that a person can type at the prompt of Cards. */
export type CardsWord = Word<Cards, CardsAction>;

/** A word with other names for it, such as the tab's labels. `help` lists only the word itself. */
export function alsoCalled(syntaxes: readonly string[], word: CardsWord): CardsWord[] {
  return [word, ...syntaxes.map((syntax) => ({ ...word, syntax, isSynonym: true }))];
}

/** Labels of the tab that are no words here, and so answer with what to type in their place. */
export function signposts(syntaxes: readonly string[], advice: string): CardsWord[] {
  return syntaxes.map((syntax) => ({ syntax, meaning: advice, isSynonym: true, answer: () => advice }));
}

/** A word that is also a command of the shell. If it is given that command's flags, it says what to type here. */
export function refusingFlags(word: CardsWord): CardsWord {
  const advice =
    'Flags are for your shell. Here, type game ddb or pays 8/5 first, or help to list the words.';
  return {
    ...word,
    answer: (prompt, rest) => (/(^| )--\w/.test(rest) ? advice : word.answer?.(prompt, rest)),
  };
}
