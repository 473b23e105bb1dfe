import { at } from '../../../lib/list.ts';
import type { Gesture, Round, Variant } from '../rules.ts';
import { driverOf } from './driver.ts';
import { deliberate, emptyJury, type Jury } from './jury.ts';
import { largest } from './odds.ts';
import { consult, emptyPanel, type Panel } from './panel.ts';
import { type Reason, reasonOf } from './reason.ts';
import { nextForm, replyTo } from './reply.ts';
import { type Ring, ringOf } from './ring.ts';

/** What the opponent has learned. No function changes it, and its size has a fixed bound. */
export interface Learner {
  readonly ring: Ring;
  readonly panel: Panel;
  readonly jury: Jury;
  readonly form: number;
}

/** A pick, with what was expected of the player and why. */
export interface Decision {
  readonly gesture: Gesture;
  /** The player's likeliest gesture, or undefined when the pick was a guess. */
  readonly expected: Gesture | undefined;
  readonly reason: Reason;
}

/** An opponent that has seen no rounds. */
export function createLearner(variant: Variant): Learner {
  const ring = ringOf(variant);
  const panel = emptyPanel(ring.length);
  return { ring, panel, jury: emptyJury(panel.leans, ring.length), form: 0 };
}

/** The learner after one more round of its variant, whoever made the computer's pick. */
export function observe({ ring, panel, jury, form }: Learner, round: Round): Learner {
  const player = placeOf(ring, round.player);
  const next = consult(panel, player, placeOf(ring, round.computer));
  return {
    ring,
    panel: next,
    jury: deliberate(jury, panel.leans, player, next.leans),
    form: nextForm(form, jury.odds, player),
  };
}

/** Picks for the next round. `roll`, from 0 up to but not including 1, is the only randomness. */
export function decide({ ring, panel, jury, form }: Learner, roll: number): Decision {
  const { memory } = panel;
  const reply = replyTo(jury.odds, form, roll);
  if (reply === undefined) {
    const reason: Reason = { kind: 'guess', cause: memory.history.player === '' ? 'new' : 'unsure' };
    return { gesture: at(ring, Math.floor(roll * ring.length)), expected: undefined, reason };
  }
  const expected = largest(jury.odds);
  const reason = reasonOf(driverOf(panel, jury, expected), { ring, memory, expected });
  return { gesture: at(ring, reply), expected: at(ring, expected), reason };
}

function placeOf(ring: Ring, gesture: Gesture): number {
  const place = ring.indexOf(gesture);
  if (place < 0) throw new RangeError(`There is no ${gesture} in the classic game.`);
  return place;
}
