import { type Scene, still } from '../scene.ts';

/** The pictures of RPSLS's guide. */
export const scenes: readonly Scene[] = [still('rpsls', ['rpsls'], `t${'rps'.repeat(3)}`)];
