import { ctrl, KEYS } from '../../../test/support/keys.ts';
import { type Scene, still } from '../scene.ts';

/** The pictures of Invest's guide. */
export const scenes: readonly Scene[] = [
  still(
    'invest',
    ['invest'],
    `60000${KEYS.down}${KEYS.down}6${KEYS.down}${KEYS.down}1500${ctrl('o')}retire\r35\r7000\r`,
  ),
];
