import { ctrl, KEYS } from '../../../test/support/keys.ts';
import { type Scene, still } from '../scene.ts';

const { up, down, right } = KEYS;
const pick = (words: string): string => `${ctrl('o')}${words}\r`;

// Each picture goes on from the keys of the one before, as the guide does.
const SUM = `120k${down}21${down}6 APY`;
const RETIRING = `${SUM}${down}${down}1200${pick('retire')}41\r3500\r\r\r2.5${up.repeat(8)}${right}`;
const PENSION = `${RETIRING}${pick('pension')}Pension\r1000\r\r67`;
const WHOLE = `${PENSION}\r\r\r\r${pick('roof')}Roof\r30k\r\r52\r\r\r`;

/** The pictures of Invest's guide. */
export const scenes: readonly Scene[] = [
  still('invest-sum', ['invest'], SUM),
  still('invest-stage', ['invest'], RETIRING),
  still('invest-income', ['invest'], PENSION),
  still('invest', ['invest'], WHOLE),
  still('invest-compare', ['invest'], `${WHOLE}${ctrl('p')}${up.repeat(11)}1600${up}`),
  still('invest-history', ['invest'], `${WHOLE}${pick('history')}60`),
];
