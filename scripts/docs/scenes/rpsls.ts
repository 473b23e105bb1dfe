import { type Scene, still } from '../scene.ts';

/** The pictures of RPSLS's guide. */
export const scenes: readonly Scene[] = [
  still('rpsls-round', ['rpsls'], 'rk'),
  still('rpsls', ['rpsls'], `t${'rps'.repeat(3)}`),
  still('rpsls-mystery', ['rpsls'], 'mrrpslksl'),
  still('rpsls-luck', ['rpsls'], `${'rpskl'.repeat(7)}w`),
];
