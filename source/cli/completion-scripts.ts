import { type Catalog, entriesOf } from './catalog.ts';
import type { Context, Flag } from './command.ts';
import { ABOUT_FLAGS, COMMON_FLAGS, longName, valueName } from './common-flags.ts';
import { EXIT } from './exit.ts';
import { OVERVIEW } from './program.ts';

/** An option as a shell needs to know it. */
interface OptionOutline {
  readonly name: string;
  readonly description: string;
  /** What its value is called, if it takes one. */
  readonly value: string | undefined;
  readonly choices: readonly string[];
  /** The choices that are left once an operand has been typed, if they vary. */
  readonly choicesByOperand: readonly (readonly [operand: string, choices: readonly string[]])[];
}

/** A command as a shell needs to know it. */
interface CommandOutline {
  readonly name: string;
  readonly summary: string;
  readonly options: readonly OptionOutline[];
  /** The choices for its one operand. */
  readonly operands: readonly string[];
}

/** The command line as a shell needs to know it. */
interface Outline {
  readonly commands: readonly CommandOutline[];
  /** The options that go with any command, or none. */
  readonly common: readonly OptionOutline[];
}

function outlineOption(flag: Flag): OptionOutline {
  return {
    name: longName(flag),
    description: flag.description,
    value: valueName(flag),
    choices: flag.choices ?? flag.suggestions ?? [],
    choicesByOperand: Object.entries(flag.choicesByOperand ?? {}),
  };
}

/** The outline of the commands in a catalog, and of `help`. */
function outlineOf(catalog: Catalog): Outline {
  const commands = entriesOf(catalog).map(({ id, command }) => ({
    name: id,
    summary: command.summary,
    options: command.flags.map(outlineOption),
    operands: command.operands?.choices ?? [],
  }));
  const help = {
    name: 'help',
    summary: OVERVIEW.help,
    options: [],
    operands: commands.map(({ name }) => name),
  };
  return {
    commands: [...commands, help],
    common: [...COMMON_FLAGS, ...Object.values(ABOUT_FLAGS)].map(outlineOption),
  };
}

/** The names of the options that take a value, in any command. */
function namesTakingValues({ commands, common }: Outline): string[] {
  const options = [...common, ...commands.flatMap(({ options }) => options)];
  return [...new Set(options.filter(({ value }) => value).map(({ name }) => name))];
}

function namesOf(items: readonly { readonly name: string }[]): string {
  return items.map(({ name }) => name).join(' ');
}

function choiceCases({ name, options }: CommandOutline): string[] {
  const hasChoices = ({ choices }: OptionOutline): boolean => choices.length > 0;
  return options
    .filter(hasChoices)
    .flatMap((option) => [
      ...option.choicesByOperand.map(
        ([operand, choices]) => `      '${name} ${option.name} ${operand}') words='${choices.join(' ')}' ;;`,
      ),
      `      '${name} ${option.name} '*) words='${option.choices.join(' ')}' ;;`,
    ]);
}

function bashCase({ name, options, operands }: CommandOutline): string {
  return `      ${name}) options='${namesOf(options)}' operands='${operands.join(' ')}' ;;`;
}

/** The completion script for bash, from version 3.2. It needs no other package. */
function bashScript(outline: Outline): string {
  return `# Completions for parlor in bash: eval "$(parlor completion bash)"
_parlor() {
  local typed=\${COMP_WORDS[COMP_CWORD]} command='' operand='' option='' words='' options='' operands='' word i
  # Finds the command, its operand, and any option that waits for its value. Bash makes a word of "=".
  for ((i = 1; i < COMP_CWORD; i++)); do
    word=\${COMP_WORDS[i]}
    if [[ -n $option ]]; then
      [[ $word == = ]] || option=''
      continue
    fi
    case $word in
      ${namesTakingValues(outline).join('|')}) option=$word ;;
      -*) ;;
      *) if [[ -z $command ]]; then command=$word; else operand=$word; fi ;;
    esac
  done
  if [[ -n $option ]]; then
    [[ $typed == = ]] && typed=''
    case "$command $option $operand" in
${outline.commands.flatMap(choiceCases).join('\n')}
    esac
  else
    case $command in
      '') operands='${namesOf(outline.commands)}' ;;
${outline.commands.map(bashCase).join('\n')}
    esac
    [[ -z $operand && $typed != -* ]] && words=$operands
    [[ -n $words ]] || words="$options ${namesOf(outline.common)}"
  fi
  COMPREPLY=($(compgen -W "$words" -- "$typed"))
}
complete -F _parlor parlor
`;
}

function zshQuoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

function valueAction({ choices, choicesByOperand }: OptionOutline): string {
  if (choicesByOperand.length === 0) return choices.length > 0 ? `(${choices.join(' ')})` : ' ';
  // Braces hold code, in which `line` has the operands so far.
  const cases = [...choicesByOperand, ['*', choices] as const].map(
    ([operand, left]) => `(${operand}) compadd -- ${left.join(' ')} ;;`,
  );
  return `{case $line[1] in ${cases.join(' ')} esac}`;
}

// The star lets an option be given again.
function optionSpec(option: OptionOutline): string {
  const { name, description, value } = option;
  const meaning = `[${description.replace(/[[\]\\:]/g, '\\$&')}]`;
  if (!value) return zshQuoted(`*${name}${meaning}`);
  return zshQuoted(`*${name}=${meaning}:${value.replaceAll(':', '\\:')}:${valueAction(option)}`);
}

function zshCase({ name, options, operands }: CommandOutline): string {
  const operand = `${operands.length > 0 ? '1' : '*'}:operand:(${operands.join(' ')})`;
  const specs = ['_arguments $common', ...options.map(optionSpec), zshQuoted(operand)];
  return `    ${name})\n      ${specs.join(' \\\n        ')} ;;`;
}

/** The completion script for zsh. It can be sourced, or kept as `_parlor` in a folder of `fpath`. */
function zshScript({ commands, common }: Outline): string {
  return `#compdef parlor
# Completions for parlor in zsh, after compinit: eval "$(parlor completion zsh)"
_parlor() {
  local curcontext=$curcontext state state_descr line
  local -A opt_args
  local -a common=(
${common.map((option) => `    ${optionSpec(option)}`).join('\n')}
  )
  local -a subcommands=(
${commands.map(({ name, summary }) => `    ${zshQuoted(`${name}:${summary}`)}`).join('\n')}
  )
  _arguments -C -A '-*' $common '1: :->command' '*:: :->rest' && return
  if [[ $state == command ]]; then
    _describe command subcommands
    return
  fi
  case $line[1] in
${commands.map(zshCase).join('\n')}
  esac
}
if [[ $funcstack[1] == _parlor ]]; then _parlor "$@"; else compdef _parlor parlor; fi
`;
}

function fishQuoted(text: string): string {
  return `'${text.replace(/['\\]/g, '\\$&')}'`;
}

function optionRule({ name, description, value, choices }: OptionOutline): string {
  const values = choices.length > 0 ? ` -a ${fishQuoted(choices.join(' '))}` : '';
  return `-l ${name.slice('--'.length)}${value ? ' -x' : ''}${values} -d ${fishQuoted(description)}`;
}

function optionRules(command: string, option: OptionOutline): string[] {
  const rule = (words: string, choices: readonly string[]): string =>
    `-n '__parlor_words_are "${words}"' ${optionRule({ ...option, choices })}`;
  if (option.choicesByOperand.length === 0) return [rule(`${command}*`, option.choices)];
  return [
    rule(command, option.choices),
    ...option.choicesByOperand.map(([operand, choices]) => rule(`${command} ${operand}`, choices)),
  ];
}

function commandRules({ name, summary, options, operands }: CommandOutline): string[] {
  return [
    `-n '__parlor_words_are ""' -a ${name} -d ${fishQuoted(summary)}`,
    ...options.flatMap((option) => optionRules(name, option)),
    ...(operands.length > 0 ? [`-n '__parlor_words_are ${name}' -a ${fishQuoted(operands.join(' '))}`] : []),
  ];
}

/** The completion script for fish. */
function fishScript(outline: Outline): string {
  const rules = ['-f', ...outline.common.map(optionRule), ...outline.commands.flatMap(commandRules)];
  return `# Completions for parlor in fish: parlor completion fish | source
function __parlor_words_are -a pattern -d 'Whether the words so far, but for options and their values, match'
    set -l words
    set -l previous
    for word in (commandline -opc)[2..]
        if not string match -q -- '-*' $word; and not contains -- "$previous" ${namesTakingValues(outline).join(' ')}
            set -a words $word
        end
        set previous $word
    end
    string match -q -- "$pattern" "$words"
end
complete -c parlor -e
${rules.map((rule) => `complete -c parlor ${rule}`).join('\n')}
`;
}

const SCRIPTS = { bash: bashScript, zsh: zshScript, fish: fishScript };

/** Prints the completion script for the shell that the operand names. */
export function printScript({ operands, output }: Context, catalog: Catalog): number {
  // Commander has checked the choice.
  const shell = operands[0] as keyof typeof SCRIPTS;
  const script = SCRIPTS[shell](outlineOf(catalog));
  output.reply({ text: () => script.trimEnd(), json: () => ({ shell, script }) });
  return EXIT.ok;
}
