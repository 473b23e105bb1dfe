// What line mode says of a match. Where the prompt and a pipe say the same thing, they say it from here.
import { counted, grouped, percent } from '#lib/format.ts';
import { capitalize } from '#lib/text.ts';
import { CLUES_ADVICE, cluesOf } from '../model/clues.ts';
import { describeTerms, lastRoundOf, type Match, matchWinnerOf } from '../model/match.ts';
import { MYSTERY_RULE } from '../model/mystery.ts';
import { decodeRounds, lastRounds } from '../model/notation.ts';
import { PROOF_EXPLANATION, proofSteps } from '../model/opponent.ts';
import { describeOdds, describeRead, explainRound, readIn } from '../model/reasons.ts';
import { resultOf } from '../model/result.ts';
import { gestureName, gesturesOf, OUTCOMES, verdictOf, winnerOf } from '../model/rules.ts';
import { roundsOf, scoreSentence } from '../model/score.ts';
import type { RpslsState } from '../model/state.ts';

const LISTED_ROUNDS = 10;

/** Those of some sentences that are there, one after another. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** The terms of a match, and its score. */
export function statusText(match: Match): string {
  return `${capitalize(describeTerms(match))}. ${scoreSentence(match.score)}`;
}

/** Who won the match and why, if it is over. */
export function resultText(match: Match): string | undefined {
  const result = resultOf(match);
  return result && sentences(`${result.headline}.`, result.why, result.luck);
}

/** The last round for a person, who hears its outcome first. */
export function roundText(match: Match): string {
  const round = lastRoundOf(match);
  if (!round) return '';
  const winner = winnerOf(round);
  // Having no read is not worth hearing at every round, and a result gives the read itself.
  const isReadWorthHearing = readIn(match)?.habit !== undefined && !matchWinnerOf(match);
  return sentences(
    `You ${OUTCOMES[winner]} round ${grouped(roundsOf(match.score))}.`,
    winner !== 'tie' && `The computer picked ${gestureName(round.computer)}.`,
    `${verdictOf(round)}.`,
    scoreSentence(match.score),
    isReadWorthHearing && describeRead(match),
  );
}

/** The last rounds, a line each, the latest first. */
export function historyText({ rounds, score }: Match): string {
  const latestFirst = decodeRounds(lastRounds(rounds, LISTED_ROUNDS)).reverse();
  const lines = latestFirst.map((round, age) => {
    const picks = `${gestureName(round.player)} against ${gestureName(round.computer)}`;
    return `Round ${grouped(roundsOf(score) - age)}: you ${OUTCOMES[winnerOf(round)]}, ${picks}.`;
  });
  return lines.join('\n') || 'This match has no rounds yet.';
}

/** The Learner's last forecast, its read and its reasons. */
export function reasonsText(match: Match): string {
  const { reveal, variant, opponent } = match;
  if (opponent !== 'learner') return 'Only the Learner has reasons for its picks. Type learner to play it.';
  if (!reveal?.forecast) return 'Play a round, and the Learner will say why it picked as it did.';
  const { forecast } = reveal;
  const chances = gesturesOf(variant).map(
    (each) => `${gestureName(each)} ${percent(forecast[each] ?? 0, 1)}`,
  );
  return sentences(
    `Its forecast of your last pick was ${chances.join(', ')}.`,
    explainRound(match, reveal),
    describeOdds(match),
  );
}

/** Each habit that Mystery could have, with the number of its picks that fitted. */
export function cluesText(match: Match): string {
  if (!match.mystery) return 'Only Mystery leaves clues. Type mystery to play it.';
  const lines = cluesOf(match).map(({ label, fits, count }) => {
    const judged = fits.filter((isFit) => isFit !== undefined).length;
    return sentences(`It ${label}.`, judged > 0 && `That fits ${count} of ${counted(judged, 'pick')}.`);
  });
  return [`${MYSTERY_RULE} The habit is one of these.`, ...lines, CLUES_ADVICE].join('\n');
}

/** The proof that the computer picks first. Each code has a line to itself, so that it can be copied. */
export function proofText({ reveal, sealed }: RpslsState): string {
  const steps = proofSteps(reveal?.opened, sealed).flatMap(({ label, code }) => [label, code]);
  return [PROOF_EXPLANATION, ...steps].join('\n');
}
