import { type Scene, still } from '../scene.ts';

/** The pictures of Cards's guide. */
export const scenes: readonly Scene[] = [still('cards', ['cards'], 'p15\r')];
