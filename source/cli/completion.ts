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

/** Each shell's script, and what it wants between a word and its description. Bash shows none. */
const SHELLS = {
  bash: {
    separator: undefined,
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
  [[ $2 == *=* ]] || COMPREPLY=("\${COMPREPLY[@]#*=}")
}
complete -F _parlor parlor
`,
  },
  zsh: {
    separator: ':',
    script: `#compdef parlor
# Completions for parlor in zsh, after compinit: eval "$(parlor completion zsh)"
_parlor() {
  local -a offers=(\${(f)"$(parlor completion zsh --line="\${(j: :)words[1,CURRENT-1]} $PREFIX" 2>/dev/null)"})
  _describe parlor offers
}
if [[ $funcstack[1] == _parlor ]]; then _parlor "$@"; else compdef _parlor parlor; fi
`,
  },
  fish: {
    separator: '\t',
    script: `# Completions for parlor in fish, from 3.1: parlor completion fish | source
complete -c parlor -e
complete -c parlor -f -a '(parlor completion fish --line=(commandline -cp | string collect) 2>/dev/null)'
`,
  },
};

const SHELL_WORD = String.raw`(?:\\.|'[^']*'?|"(?:\\.|[^"])*"?|[^\s<>])+`;
const WORD_OR_REDIRECTION = new RegExp(
  String.raw`[\d&]?[<>]+[&|]?\s*(?:${SHELL_WORD})?|(${SHELL_WORD})`,
  'gs',
);

/** The arguments in a command line, without quotes and redirections. The last is the one being typed, and may be empty. */
function argumentsIn(line: string): string[] {
  // The mark makes a word of an empty last one.
  const words = [...`${line}$`.matchAll(WORD_OR_REDIRECTION)].flatMap(
    ([, word]) => word?.replace(/['"\\]/g, '') ?? [],
  );
  // Variables, or a word such as `time`, can come before the program's name.
  const program = Math.max(
    0,
    words.findIndex((word) => /^[^=]*parlor$/.test(word)),
  );
  return words
    .slice(program + 1)
    .map((word, index, all) => (index === all.length - 1 ? word.slice(0, -1) : word));
}

function valuesOf(flag: Flag | undefined, operand = ''): readonly string[] {
  const byOperand = Object.entries(flag?.choicesByOperand ?? {}).find(([name]) => name === operand)?.[1];
  return byOperand ?? flag?.choices ?? flag?.suggestions ?? [];
}

/** Everything that could stand in place of the word being typed, after some others. */
function offersAfter(earlier: readonly string[], typed: string, catalog: Catalog): Offer[] {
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
  if (waiting) return valuesOf(waiting, operand).map((word) => ({ word }));
  const [, joined] = /^(--[\w-]+)=/.exec(typed) ?? [];
  if (joined) return valuesOf(takingValue(joined), operand).map((value) => ({ word: `${joined}=${value}` }));
  if (!typed.startsWith('-') && operand === undefined) {
    const names = commands.map(({ id, command }) => ({ word: id, description: command.summary }));
    if (command === undefined) return [...names, { word: 'help', description: OVERVIEW.help }];
    const operands =
      command === 'help' ? names : valuesOf(named()?.command.operands).map((word) => ({ word }));
    if (operands.length > 0) return operands;
  }
  return flags().map((flag) => ({ word: longName(flag), description: flag.description }));
}

/** Prints the script for the shell that the operand names, or with `--line` what that script asks for. */
export function printCompletion({ operands, flags, output }: Context, catalog: Catalog): number {
  // The parser has checked the choice.
  const shell = operands[0] as keyof typeof SHELLS;
  const { script, separator } = SHELLS[shell];
  if (typeof flags.line !== 'string') {
    output.verbatim(script, { shell, script });
    return EXIT.ok;
  }
  const earlier = argumentsIn(flags.line);
  const typed = earlier.pop() ?? '';
  for (const { word, description } of offersAfter(earlier, typed, catalog)) {
    if (word.startsWith(typed))
      output.print(`${word}${separator && description ? separator + description : ''}\n`);
  }
  return EXIT.ok;
}
