import { type Scene, still } from '../scene.ts';

/** The pictures of Guess's guide. */
export const scenes: readonly Scene[] = [
  still('guess-play', ['guess'], '500\r250\r'),
  still('guess', ['guess'], '500\r250\r400\r320\r270\r290\r281\r'),
];
