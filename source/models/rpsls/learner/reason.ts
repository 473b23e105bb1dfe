import { at } from '../../../lib/list.ts';
import type { Round } from '../rules.ts';
import type { Driver } from './driver.ts';
import { type Act, type Count, chanceOf, recount, type Situation } from './evidence.ts';
import { MATCHED_TRACKS, type Memory } from './memory.ts';
import type { Basis, Pace, Side } from './predictors.ts';
import { payoff, type Ring } from './ring.ts';

/** A ground for a pick that comes without figures. */
export type Hunch =
  'people' | 'switching' | 'rhythm' | 'longRun' | 'change' | 'rarest' | 'sum' | 'mirror' | 'rival';

/** A habit that drove a pick, with its true record. */
export interface CountedReason extends Count {
  readonly kind: 'count';
  readonly situation: Situation;
  /** The rounds that make up the situation, oldest first. */
  readonly rounds: readonly Round[];
  readonly act: Act;
}

/** What drove a pick. */
export type Reason =
  | { readonly kind: 'guess'; readonly cause: 'new' | 'even' | 'guarded' }
  | { readonly kind: 'unproven' }
  | { readonly kind: 'hunch'; readonly hunch: Hunch }
  | { readonly kind: 'match'; readonly track: Side | 'both'; readonly length: number }
  | CountedReason;

interface Scene {
  readonly ring: Ring;
  readonly memory: Memory;
  readonly expected: number;
}

const ALWAYS: Situation = { track: 'player', order: 0 };
const AFTER_RESULT: Situation = { track: 'result', order: 1 };
const QUOTED_TIMES: Record<Pace, number> = { slow: 50, fast: 8 };
const QUOTED_ECHOES = 12;

/** Turns the driver of a forecast into facts that can be told. */
export function reasonOf({ basis, isDirect, isFromPrior }: Driver, scene: Scene): Reason {
  switch (basis?.kind) {
    case undefined:
      return hunch('rival');
    case 'mirror':
      return hunch('mirror');
    case 'counts':
      if (isDirect) return habitReason(basis, scene);
      return hunch(isFromPrior ? 'people' : 'change');
    case 'match':
      if (isDirect) return matchReason(basis.index, scene);
      return hunch(isFromPrior ? 'people' : 'change');
    case 'rarest':
      if (isFromPrior) return hunch('people');
      return hunch(isDirect ? 'rarest' : 'longRun');
    case 'sum':
      return hunch(isFromPrior ? 'people' : 'sum');
    case 'favourite':
      return isFromPrior ? hunch('people') : counted(scene, ALWAYS, pickOf(scene), QUOTED_TIMES.slow);
    case 'echo': {
      if (isFromPrior) return hunch('people');
      const situation = basis.result === undefined ? ALWAYS : AFTER_RESULT;
      return counted(scene, situation, answerOf(scene, basis.side, basis.lag), QUOTED_ECHOES);
    }
  }
}

function habitReason({ lens, order, pace }: Extract<Basis, { kind: 'counts' }>, scene: Scene): Reason {
  const { context } = lens;
  const limit = QUOTED_TIMES[pace];
  if (context === 'player' || context === 'computer' || context === 'both') {
    return counted(scene, { track: context, order }, pickOf(scene), limit);
  }
  if (order === 0 || context === 'result') {
    return counted(scene, { track: 'result', order }, answerOf(scene, 'player', 1), limit);
  }
  return hunch(context === 'beat' ? 'rhythm' : 'switching');
}

function matchReason(index: number, { memory }: Scene): Reason {
  return { kind: 'match', track: at(MATCHED_TRACKS, index), length: at(memory.matches, index).length };
}

/** Quotes the latest times if they bear the habit out. If not, it is older rounds that made it. */
function counted({ ring, memory }: Scene, situation: Situation, act: Act, limit: number): Reason {
  const { history, size } = memory;
  const { hits, trials } = recount(history, situation, act, limit, size);
  if (hits <= trials * chanceOf(act, size)) return hunch('longRun');
  const rounds: Round[] = [];
  for (let age = situation.order - 1; age >= 0; age--) {
    rounds.push({
      player: at(ring, history.player.charCodeAt(age)),
      computer: at(ring, history.computer.charCodeAt(age)),
    });
  }
  return { kind: 'count', situation, rounds, act, hits, trials };
}

function pickOf({ expected }: Scene): Act {
  return { kind: 'pick', move: expected };
}

function answerOf({ memory, expected }: Scene, side: Side, lag: number): Act {
  const earlier = memory.history[side].charCodeAt(lag - 1);
  return { kind: 'answer', side, lag, payoff: payoff(expected, earlier, memory.size) };
}

function hunch(name: Hunch): Reason {
  return { kind: 'hunch', hunch: name };
}
