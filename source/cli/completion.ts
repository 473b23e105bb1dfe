import type { Catalog } from './catalog.ts';
import type { Command } from './command.ts';

/** `parlor completion`. The catalog holds this command too, so it is asked for only when that runs. */
export function completionCommand(catalog: () => Catalog): Command {
  return {
    summary: 'print a script that makes Tab complete parlor',
    manual: [
      'To keep it, add one line to the start-up file of your shell:',
      '  ~/.bashrc                   eval "$(parlor completion bash)"',
      '  ~/.zshrc, after compinit    eval "$(parlor completion zsh)"',
      '  ~/.config/fish/config.fish  parlor completion fish | source',
    ].join('\n'),
    example: 'parlor completion zsh',
    flags: [],
    operands: { syntax: '<shell>', description: 'your shell', choices: ['bash', 'zsh', 'fish'] },
    async load() {
      const { printScript } = await import('./completion-scripts.ts');
      return { run: (context) => printScript(context, catalog()) };
    },
  };
}
