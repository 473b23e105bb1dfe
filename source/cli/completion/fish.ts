import { type CommandOutline, namesTakingValues, type OptionOutline, type Outline } from './outline.ts';

function quoted(text: string): string {
  return `'${text.replace(/['\\]/g, '\\$&')}'`;
}

function optionRule({ name, description, value, choices }: OptionOutline): string {
  const values = choices.length > 0 ? ` -a ${quoted(choices.join(' '))}` : '';
  return `-l ${name.slice('--'.length)}${value ? ' -x' : ''}${values} -d ${quoted(description)}`;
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
    `-n '__parlor_words_are ""' -a ${name} -d ${quoted(summary)}`,
    ...options.flatMap((option) => optionRules(name, option)),
    ...(operands.length > 0 ? [`-n '__parlor_words_are ${name}' -a ${quoted(operands.join(' '))}`] : []),
  ];
}

/** The completion script for fish. */
export function fishScript(outline: Outline): string {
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
