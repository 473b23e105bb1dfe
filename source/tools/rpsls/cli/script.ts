import type { ScriptDialogue } from '#cli/conversation.ts';
import type { Reply } from '#cli/output.ts';
import { grouped } from '#lib/format.ts';
import { mapResult, ok, type Result } from '#lib/result.ts';
import { listChoices, normalizeWords } from '#lib/text.ts';
import { explanationOf, type Match, matchWinnerOf } from '../model/match.ts';
import type { RpslsAction } from '../model/model.ts';
import { readGesture } from '../model/notation.ts';
import { commitmentOf, shortCommitmentOf } from '../model/opponent.ts';
import { headlineOf } from '../model/result.ts';
import { gestureName, gesturesOf, verdictOf, WINNER_NAMES, winnerOf } from '../model/rules.ts';
import { roundsOf } from '../model/score.ts';
import type { RpslsState } from '../model/state.ts';

/** The three columns of the score, in a sentence. */
export function scoreSentence({ score }: Match): string {
  return `You ${grouped(score.player)}, Computer ${grouped(score.computer)}, Ties ${grouped(score.ties)}.`;
}

/** Reads a gesture, or `new`. */
export function readMove(line: string, { variant }: Match): Result<RpslsAction> {
  return ['new', 'n'].includes(normalizeWords(line))
    ? ok({ type: 'new' })
    : mapResult(readGesture(line, variant), (gesture) => ({ type: 'play', gesture }));
}

function sealSentence({ sealed }: RpslsState): string {
  return `Next pick sealed as ${shortCommitmentOf(sealed)}.`;
}

function reply(state: RpslsState, action: RpslsAction): Reply {
  const { score, reveal } = state;
  const nextCommitment = commitmentOf(state.sealed);
  if (action.type !== 'play' || !reveal) {
    return {
      text: () => `New match. ${scoreSentence(state)} ${sealSentence(state)}`,
      json: () => ({ round: 0, score, nextCommitment }),
    };
  }
  const { opened, forecast } = reveal;
  const picks = { player: action.gesture, computer: opened.gesture };
  const [round, winner, matchWinner] = [roundsOf(score), winnerOf(picks), matchWinnerOf(state)];
  const explanation = explanationOf(state);
  const learnerFields = forecast && {
    explanation: explanation.join(' '),
    forecast,
    hasRead: opened.decision?.hasRead ?? false,
  };
  return {
    text: () =>
      [
        `Round ${grouped(round)}: you picked ${gestureName(picks.player)}, the computer ${gestureName(picks.computer)}.`,
        `${verdictOf(picks)}. Winner: ${WINNER_NAMES[winner]}. ${scoreSentence(state)}`,
        ...explanation,
        ...(matchWinner ? [`${headlineOf(state, matchWinner)}.`] : []),
        `Nonce ${opened.nonce}. ${sealSentence(state)}`,
      ].join(' '),
    json: () => ({
      round,
      ...picks,
      winner,
      score,
      nonce: opened.nonce,
      nextCommitment,
      ...learnerFields,
      matchWinner,
    }),
  };
}

/** RPSLS through a pipe, and with `--json`. */
export const scriptDialogue: ScriptDialogue<RpslsState, RpslsAction> = {
  greet: (state) =>
    `${scoreSentence(state)} ${sealSentence(state)} Type ${listChoices([...gesturesOf(state.variant), 'new', 'quit'])}.`,
  read: readMove,
  reply,
};
