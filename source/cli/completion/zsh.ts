import type { CommandOutline, OptionOutline, Outline } from './outline.ts';

function quoted(text: string): string {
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
  if (!value) return quoted(`*${name}${meaning}`);
  return quoted(`*${name}=${meaning}:${value.replaceAll(':', '\\:')}:${valueAction(option)}`);
}

function commandCase({ name, options, operands }: CommandOutline): string {
  const operand = `${operands.length > 0 ? '1' : '*'}:operand:(${operands.join(' ')})`;
  const specs = ['_arguments $common', ...options.map(optionSpec), quoted(operand)];
  return `    ${name})\n      ${specs.join(' \\\n        ')} ;;`;
}

/** The completion script for zsh. It can be sourced, or kept as `_parlor` in a folder of `fpath`. */
export function zshScript({ commands, common }: Outline): string {
  return `#compdef parlor
# Completions for parlor in zsh, after compinit: eval "$(parlor completion zsh)"
_parlor() {
  local curcontext=$curcontext state state_descr line
  local -A opt_args
  local -a common=(
${common.map((option) => `    ${optionSpec(option)}`).join('\n')}
  )
  local -a subcommands=(
${commands.map(({ name, summary }) => `    ${quoted(`${name}:${summary}`)}`).join('\n')}
  )
  _arguments -C -A '-*' $common '1: :->command' '*:: :->rest' && return
  if [[ $state == command ]]; then
    _describe command subcommands
    return
  fi
  case $line[1] in
${commands.map(commandCase).join('\n')}
  esac
}
if [[ $funcstack[1] == _parlor ]]; then _parlor "$@"; else compdef _parlor parlor; fi
`;
}
