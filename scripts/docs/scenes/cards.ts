import { KEYS } from '../../../test/support/keys.ts';
import { type Scene, still } from '../scene.ts';

const { down, up, right } = KEYS;

/** The pictures of the guide to Cards. */
export const scenes: readonly Scene[] = [
  still('cards-dealer', ['cards'], 'ddddd'),
  still('cards-coach', ['cards'], 'dddddc'),
  still('cards', ['cards'], 'p12\r'),
  still('cards-chart', ['cards'], 'g'),
  still('cards-machine', ['cards'], `t${down.repeat(3)}4683${down.repeat(3)}40${down}25`),
  still('cards-trip', ['cards'], `b${up}${right}${down.repeat(3)}2000`),
];
