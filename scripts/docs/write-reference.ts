// Writes the pages of the reference that are made from the code.
import { writeFileSync } from 'node:fs';
import { commandsPage } from './commands.ts';
import { keysPage } from './keys.ts';

writeFileSync('docs/reference/commands.md', commandsPage());
writeFileSync('docs/reference/keys.md', await keysPage());
