import { at } from '../../../lib/list.ts';
import { GESTURES, type Gesture, type Round, type Variant } from '../rules.ts';
import { driverOf } from './driver.ts';
import { type Guard, isGuarded, NEW_GUARD, nextRealScore, scoreForecast } from './guard.ts';
import { deliberate, emptyJury, type Jury } from './jury.ts';
import { largest } from './odds.ts';
import { consult, emptyPanel, type Panel } from './panel.ts';
import { isRead, nextEvidence } from './read.ts';
import { type Reason, reasonOf } from './reason.ts';
import { replyTo } from './reply.ts';
import { payoff, type Ring, ringOf } from './ring.ts';

/** What the opponent has learned. No function changes it, and its size has a fixed bound. */
export interface Learner {
  readonly ring: Ring;
  readonly panel: Panel;
  readonly jury: Jury;
  readonly guard: Guard;
  readonly evidence: number;
}

/** The chance given to each of the player's gestures: those of the variant, in the order of the buttons. */
export type Forecast = Readonly<Partial<Record<Gesture, number>>>;

/** A pick, with what was expected of the player and why. */
export interface Decision {
  readonly gesture: Gesture;
  readonly forecast: Forecast;
  /** Whether it claims to have read the player: its recent forecasts have beaten chance by more than luck would. */
  readonly hasRead: boolean;
  /** The player's likeliest gesture, or undefined when it claims no read. */
  readonly expected: Gesture | undefined;
  readonly reason: Reason;
}

/** An opponent that has seen no rounds. */
export function createLearner(variant: Variant): Learner {
  const ring = ringOf(variant);
  const panel = emptyPanel(ring.length);
  return { ring, panel, jury: emptyJury(panel.leans, ring.length), guard: NEW_GUARD, evidence: 0 };
}

/** The Learner after a round in which the computer's pick was its own. */
export function observe(learner: Learner, round: Round): Learner {
  const { ring, guard } = learner;
  const next = study(learner, round);
  const earned = payoff(placeOf(ring, round.computer), placeOf(ring, round.player), ring.length);
  return { ...next, guard: { ...next.guard, realScore: nextRealScore(guard, earned) } };
}

/** The Learner after a round that it did not play, such as a saved one. Who won is not held against it. */
export function study({ ring, panel, jury, guard, evidence }: Learner, round: Round): Learner {
  const player = placeOf(ring, round.player);
  const next = consult(panel, player, placeOf(ring, round.computer));
  return {
    ring,
    panel: next,
    jury: deliberate(jury, panel.leans, player, next.leans),
    guard: scoreForecast(guard, jury.odds, player),
    evidence: nextEvidence(evidence, jury.odds, player),
  };
}

/** Picks for the next round. `roll`, from 0 up to but not including 1, is the only randomness. */
export function decide({ ring, panel, jury, guard, evidence }: Learner, roll: number): Decision {
  const { memory } = panel;
  const forecast = Object.fromEntries(
    GESTURES.slice(0, ring.length).map((gesture) => [gesture, at(jury.odds, ring.indexOf(gesture))]),
  );
  const unread = { forecast, hasRead: false, expected: undefined };
  const reply = isGuarded(guard) ? undefined : replyTo(jury.odds, roll);
  if (reply === undefined) {
    const cause = memory.history.player === '' ? 'new' : isGuarded(guard) ? 'guarded' : 'even';
    return { ...unread, gesture: at(ring, Math.floor(roll * ring.length)), reason: { kind: 'guess', cause } };
  }
  const gesture = at(ring, reply);
  if (!isRead(evidence)) return { ...unread, gesture, reason: { kind: 'unproven' } };
  const expected = largest(jury.odds);
  const reason = reasonOf(driverOf(panel, jury, expected), { ring, memory, expected });
  return { gesture, forecast, hasRead: true, expected: at(ring, expected), reason };
}

function placeOf(ring: Ring, gesture: Gesture): number {
  const place = ring.indexOf(gesture);
  if (place < 0) throw new RangeError(`There is no ${gesture} in the classic game.`);
  return place;
}
