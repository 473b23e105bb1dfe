import { writeFileSync } from 'node:fs';
import { keysPage } from './keys.ts';

writeFileSync('docs/keys.md', await keysPage());
