import { nearMiss } from '#lib/suggest.ts';
import { listChoices, normalizeWords, quote } from '#lib/text.ts';
import { type Catalog, type Entry, entriesOf } from './catalog.ts';
import { longName } from './common-flags.ts';

/** The names of all the commands, as a sentence lists them. */
export function commandNames(catalog: Catalog): string {
  return listChoices(entriesOf(catalog).map(({ id }) => id));
}

/** Why a word is not taken as a command, with the one that was probably meant. */
export function unknownCommand(typed: string, catalog: Catalog): string {
  const names = [...entriesOf(catalog).map(({ id }) => id), 'help'];
  const word = normalizeWords(typed);
  const meant = names.includes(word) ? word : nearMiss(word, names);
  return `${quote(typed)} is not a command. ${meant ? `Did you mean ${meant}?` : `Try ${commandNames(catalog)}.`}`;
}

/** A warning for each option that came before a command, and is another tool's. */
export function strayFlagWarnings(
  leadingFlags: readonly string[],
  entry: Entry,
  { tools }: Catalog,
): string[] {
  return [...new Set(leadingFlags)].flatMap((name) => {
    const hasFlag = ({ command }: Entry): boolean => command.flags.some((flag) => longName(flag) === name);
    const owner = hasFlag(entry) ? undefined : tools.find(hasFlag);
    return owner ? [`${name} does nothing in ${entry.id}: it is an option of ${owner.id}.`] : [];
  });
}

/** A warning if `--seed` took what looks like the next option for its text. */
export function swallowedFlagWarnings(argv: readonly string[]): string[] {
  const swallowed = argv.filter(
    (word, index) => argv[index - 1] === '--seed' && /^(--[a-z]|-[a-z]$)/i.test(word),
  );
  return swallowed.map(
    (word) => `--seed took ${quote(word)} as the seed. Give it a text before the next option.`,
  );
}
