import { writeFileSync } from 'node:fs';
import { keysPage } from './keys.ts';

writeFileSync('docs/reference/keys.md', await keysPage());
