import { type Catalog, type CatalogEntry, standalone } from './catalog.ts';

/** `parlor completion` and `parlor manual`. The catalog holds these too, so it is asked for only when one runs. */
export function referenceCommands(catalog: () => Catalog): CatalogEntry[] {
  return [
    standalone('completion', {
      summary: 'print a script that makes Tab complete parlor',
      manual: [
        'To keep it, add this to ~/.bashrc:\n  eval "$(parlor completion bash)"',
        'Or to ~/.zshrc, after compinit:\n  eval "$(parlor completion zsh)"',
        'Or to ~/.config/fish/config.fish:\n  parlor completion fish | source',
      ].join('\n'),
      example: 'parlor completion zsh',
      flags: [
        { syntax: '--line <text>', description: 'for the script: list what can end this command line' },
      ],
      operands: { syntax: '<shell>', description: 'your shell', choices: ['bash', 'zsh', 'fish'] },
      async load() {
        const { printCompletion } = await import('./completion.ts');
        return { run: (context) => printCompletion(context, catalog()) };
      },
    }),
    standalone('manual', {
      summary: 'print every command and option',
      manual: 'It is long, so pipe it to a pager such as less.',
      example: 'parlor manual --man > parlor.1',
      flags: [{ syntax: '--man', description: 'print it as a man page, in roff' }],
      async load() {
        const { printManual } = await import('./manual.ts');
        return { run: (context) => printManual(context, catalog()) };
      },
    }),
  ];
}
