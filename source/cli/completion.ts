// Each shell's script only hands Parlor the line so far, so that one piece of code reads it for all three.
import { type Catalog, entriesOf, setupFlags } from './catalog.ts';
import type { Context, Flag } from './command.ts';
import { ABOUT_FLAGS, COMMON_FLAGS, longName } from './common-flags.ts';
import { EXIT } from './exit.ts';
import { OVERVIEW } from './help.ts';

/** A word that Tab offers. */
interface Offer {
  readonly word: string;
  readonly description?: string;
}

/** How Parlor works with one shell. */
interface Shell {
  readonly script: string;
  /** An offer as the script wants it. `openQuote` is any quotation mark that the word being typed has left open. */
  lineFor(offer: Offer, openQuote: string): string;
}

// Bash puts an offer on the command line as it is, so a saved name has to be quoted here or it could run.
function quotedForBash(word: string, openQuote: string): string {
  if (openQuote) {
    const escaped =
      openQuote === "'"
        ? word.replaceAll("'", "'\\''")
        : word.replace(/["$`\\]/g, '\\$&').replaceAll('!', '"\\!"');
    // Bash closes the quotation itself, unless the offer ends in that mark.
    return escaped.endsWith(openQuote) ? escaped + openQuote : escaped;
  }
  const option = /^--[\w-]+=/.exec(word)?.[0] ?? '';
  return option + word.slice(option.length).replace(/[^\w./,%+\u0080-\uffff-]/g, '\\$&');
}

const SHELLS = {
  bash: {
    lineFor: ({ word }, openQuote) => quotedForBash(word, openQuote),
    script: `# Completions for parlor in bash, from 3.2: eval "$(parlor completion bash)"
_parlor() {
  local line=\${COMP_LINE:0:COMP_POINT} IFS=$'\\n' redirection='[<>][&|]? *([^ ]|\\\\ )*$'
  if [[ $line =~ $redirection ]]; then
    COMPREPLY=()
    compopt -o default 2>/dev/null || COMPREPLY=($(compgen -f -- "$2"))
    return
  fi
  COMPREPLY=($(parlor completion bash --line="$line" 2>/dev/null))
  # Bash usually replaces only what follows an "=".
  [[ $2 == *=* ]] || COMPREPLY=("\${COMPREPLY[@]#--*=}")
}
complete -F _parlor parlor
`,
  },
  zsh: {
    lineFor: ({ word, description }) =>
      word.replace(/[:\\]/g, '\\$&') + (description ? `:${description}` : ''),
    script: `#compdef parlor
# Completions for parlor in zsh, after compinit: eval "$(parlor completion zsh)"
_parlor() {
  local -a offers=(\${(f)"$(parlor completion zsh --line="\${(j: :)words[1,CURRENT-1]} $QIPREFIX$PREFIX" 2>/dev/null)"})
  _describe parlor offers
}
if [[ $funcstack[1] == _parlor ]]; then _parlor "$@"; else compdef _parlor parlor; fi
`,
  },
  fish: {
    lineFor: ({ word, description }) => (description ? `${word}\t${description}` : word),
    script: `# Completions for parlor in fish, from 3.1: parlor completion fish | source
complete -c parlor -e
complete -c parlor -f -a '(parlor completion fish --line=(commandline -cp | string collect) 2>/dev/null)'
`,
  },
} satisfies Record<string, Shell>;

const SHELL_WORD = String.raw`(?:\\.|'[^']*'?|"(?:\\.|[^"])*"?|[^\s<>])+`;
const WORD_OR_REDIRECTION = new RegExp(
  String.raw`[\d&]?[<>]+[&|]?\s*(?:${SHELL_WORD})?|(${SHELL_WORD})`,
  'gs',
);

/** A character after a backslash, or text in single quotes, or text in double quotes. The last quote may be missing. */
const QUOTED = /\\(.)|'([^']*)'?|"((?:\\.|[^"])*)"?/gs;

function unquoted(word: string): string {
  return word.replace(
    QUOTED,
    (_, escaped, inSingle, inDouble) => escaped ?? inSingle ?? inDouble.replace(/\\(["$`\\])/g, '$1'),
  );
}

/** The quotation mark that a line has opened and not closed, or nothing. */
function openQuoteOf(line: string): string {
  const outsideQuotes = line.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"|(['"]).*/gs, '$1');
  return /['"]$/.exec(outsideQuotes)?.[0] ?? '';
}

/** The arguments in a command line, without quotes and redirections. The last is the one being typed, and may be empty. */
function argumentsIn(line: string): string[] {
  // An extra character makes a word of an empty last one. It is taken off again below.
  const matches = [...`${line}$`.matchAll(WORD_OR_REDIRECTION)];
  const words = matches.flatMap(([, word]) => (word === undefined ? [] : unquoted(word)));
  // Variables, or a word such as `time`, can come before the program's name.
  const programAt = words.findIndex((word) => /^[^=]*parlor$/.test(word));
  return words
    .slice(Math.max(0, programAt) + 1)
    .map((word, index, all) => (index === all.length - 1 ? word.slice(0, -1) : word));
}

async function valuesOf(flag: Flag | undefined, context: Context, operand = ''): Promise<readonly string[]> {
  if (flag?.savedValues) return flag.savedValues(context);
  const byOperand = Object.entries(flag?.choicesByOperand ?? {}).find(([name]) => name === operand)?.[1];
  return byOperand ?? flag?.choices ?? flag?.suggestions ?? [];
}

/** Everything that could stand in place of the word being typed, after some others. */
async function offersAfter(
  earlier: readonly string[],
  typed: string,
  catalog: Catalog,
  context: Context,
): Promise<Offer[]> {
  const commands = entriesOf(catalog);
  const plainWords: string[] = [];
  const named = (): (typeof commands)[number] | undefined => commands.find(({ id }) => id === plainWords[0]);
  const flags = (): Flag[] => [
    ...(plainWords.length === 0 ? setupFlags(catalog) : (named()?.command.flags ?? [])),
    ...COMMON_FLAGS,
    ...Object.values(ABOUT_FLAGS),
  ];
  const takingValue = (name: string): Flag | undefined =>
    flags().find((flag) => longName(flag) === name && flag.syntax.includes('<'));

  let waiting: Flag | undefined;
  for (const word of earlier) {
    if (!waiting && !word.startsWith('-')) plainWords.push(word);
    waiting = waiting ? undefined : takingValue(word);
  }

  const [command, operand] = plainWords;
  const valueOffers = async (flag: Flag | undefined, prefix = ''): Promise<Offer[]> =>
    (await valuesOf(flag, context, operand)).map((value) => ({ word: prefix + value }));
  if (waiting) return valueOffers(waiting);
  const [, joined] = /^(--[\w-]+)=/.exec(typed) ?? [];
  if (joined) return valueOffers(takingValue(joined), `${joined}=`);
  if (!typed.startsWith('-') && operand === undefined) {
    const names = commands.map(({ id, command }) => ({ word: id, description: command.summary }));
    if (command === undefined) return [...names, { word: 'help', description: OVERVIEW.help }];
    const operands = command === 'help' ? names : await valueOffers(named()?.command.operands);
    if (operands.length > 0) return operands;
  }
  return flags().map((flag) => ({ word: longName(flag), description: flag.description }));
}

/** Prints the script for the shell that the operand names, or with `--line` what that script asks for. */
export async function printCompletion(context: Context, catalog: Catalog): Promise<number> {
  const { operands, flags, output } = context;
  // The parser has checked the choice.
  const shell = operands[0] as keyof typeof SHELLS;
  const { script, lineFor }: Shell = SHELLS[shell];
  if (typeof flags.line !== 'string') {
    output.verbatim(script, { shell, script });
    return EXIT.ok;
  }
  const earlier = argumentsIn(flags.line);
  const typed = earlier.pop() ?? '';
  const offers = await offersAfter(earlier, typed, catalog, context);
  for (const offer of offers.filter(({ word }) => word.startsWith(typed)))
    output.print(`${lineFor(offer, openQuoteOf(flags.line))}\n`);
  return EXIT.ok;
}
