// What the Learner says of the player and of its own picks.
import { grouped } from '#lib/format.ts';
import { capitalize } from '#lib/text.ts';
import { HABIT_MEMORY, pastOf } from './habits.ts';
import { explainPick } from './learner/explain.ts';
import type { Match, Reveal } from './match.ts';
import { decodeRounds, lastRounds } from './notation.ts';
import { ODDS_NEEDED, type Read, readOf, recordOf } from './read.ts';
import type { Variant } from './rules.ts';

/** A forecast that gives one gesture at least this chance looks like a read. */
const CONFIDENT: Record<Variant, number> = { five: 0.5, classic: 0.6 };

/** Why the forecast and the read can differ. */
export const FORECAST_SOURCES =
  'The read names one habit, from this match alone. The forecast also uses earlier matches, and patterns that have no name.';

/** The read in a match against the Learner. Other opponents have none. */
export function readIn({ purses, variant }: Match): Read | undefined {
  return purses && readOf(purses, variant);
}

/** What the Learner makes of the player, in one short line. A read can come and go. */
export function describeRead(match: Match): string {
  const read = readIn(match);
  if (!read?.habit) return 'No read on you at the moment.';
  if (read.level === 'hunch') return `A hunch: ${read.habit.words}.`;
  return `${capitalize(read.habit.words)}: ${recordOf(read.habit, match, match.variant).count}.`;
}

/** The odds behind the read. Small odds are rounded down, so that they never seem to reach a level too soon. */
export function describeOdds(match: Match): string {
  const odds = readIn(match)?.odds ?? 1;
  const shown = odds < ODDS_NEEDED.read ? Math.floor(10 * odds) / 10 : Math.round(odds);
  return `The odds that you have a habit are now ${grouped(shown)} to 1. A hunch takes ${ODDS_NEEDED.hunch} to 1, and a read ${ODDS_NEEDED.read} to 1.`;
}

/** Why the Learner picked as it did in the last round. */
export function describeReply({ opened: { decision } }: Reveal): string {
  return decision ? explainPick(decision) : 'It sealed this pick earlier, and has not kept its reasons.';
}

/**
 * Where the last forecast seems to contradict the read, the reason for that. It has at most 35 characters and no
 * full stop, because it also serves as the title of the forecast's panel.
 */
export function explainMismatch(match: Match): string | undefined {
  const read = readIn(match);
  const { forecast, habitThen } = match.reveal ?? {};
  if (!read || !forecast) return undefined;
  const highest = Math.max(...Object.values(forecast));
  if (!read.habit)
    return highest >= CONFIDENT[match.variant] ? 'It forecasts even without a read' : undefined;

  const earlierRounds = decodeRounds(lastRounds(match.rounds, HABIT_MEMORY + 1)).slice(0, -1);
  const habitual = read.habit.next(pastOf(earlierRounds));
  const agrees = habitual.length === 0 || habitual.some((gesture) => forecast[gesture] === highest);
  if (agrees) return undefined;
  const wasKnown = habitThen === read.habit;
  return wasKnown ? 'Other patterns swayed its forecast' : `Its forecast came before this ${read.level}`;
}

/** The read and the reason for the Learner's last pick, as line mode tells them. */
export function explainRound(match: Match, reveal: Reveal): string {
  const mismatch = explainMismatch(match);
  const explanation = `${describeRead(match)} ${describeReply(reveal)}`;
  return mismatch ? `${explanation} ${mismatch}.` : explanation;
}
