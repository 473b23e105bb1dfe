import { KEYS } from '../../../test/support/keys.ts';
import { type Scene, still } from '../scene.ts';

const { down } = KEYS;

/** The pictures of the dashboard as a whole. */
export const scenes: readonly Scene[] = [
  {
    name: 'play',
    args: ['rpsls'],
    steps: [
      ['p', 1.4],
      ['k', 1.2],
      ['l', 1.2],
      ['s', 1.4],
      ['\tddd', 0.8],
      ['dd', 1.3],
      ['c', 1.8],
      ['\t500\r', 1.1],
      ['250\r', 1.1],
      ['281\r', 1.5],
      ['\t', 1],
      [`${down}30${down}7`, 0.9],
      [`${down}${down}500`, 2],
      [':', 1.5],
    ],
  },
  still('stats', ['rpsls'], 'rrpsrklrprrsklpr\tddddd\t500\r250\r400\r320\r270\r290\r281\r\t\t'),
];
