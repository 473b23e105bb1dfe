import { writeFileSync } from 'node:fs';
import { loadTabs } from '../../source/registry.ts';
import { keysPage } from './keys.ts';

writeFileSync('docs/keys.md', keysPage(await loadTabs()));
