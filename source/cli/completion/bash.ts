import { type CommandOutline, namesTakingValues, type OptionOutline, type Outline } from './outline.ts';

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

function commandCase({ name, options, operands }: CommandOutline): string {
  return `      ${name}) options='${namesOf(options)}' operands='${operands.join(' ')}' ;;`;
}

/** The completion script for bash, from version 3.2. It needs no other package. */
export function bashScript(outline: Outline): string {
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
${outline.commands.map(commandCase).join('\n')}
    esac
    [[ -z $operand && $typed != -* ]] && words=$operands
    [[ -n $words ]] || words="$options ${namesOf(outline.common)}"
  fi
  COMPREPLY=($(compgen -W "$words" -- "$typed"))
}
complete -F _parlor parlor
`;
}
