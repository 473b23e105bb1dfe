import type { ScriptDialogue } from '#cli/conversation.ts';
import type { Reply } from '#cli/output.ts';
import { grouped } from '#lib/format.ts';
import { mapResult, ok, type Result } from '#lib/result.ts';
import { listChoices, normalizeWords } from '#lib/text.ts';
import { type Match, matchWinnerOf, type Reveal } from '../model/match.ts';
import type { RpslsAction } from '../model/model.ts';
import { readGesture } from '../model/notation.ts';
import { commitmentOf } from '../model/opponent.ts';
import { explainRound, readIn } from '../model/reasons.ts';
import { type Gesture, gestureName, gesturesOf, verdictOf, WINNER_NAMES, winnerOf } from '../model/rules.ts';
import { roundsOf, scoreSentence } from '../model/score.ts';
import { secretById } from '../model/secrets.ts';
import type { RpslsState } from '../model/state.ts';
import { resultText, sentences } from './text.ts';

/** Enough of a seal to note down or to hear. */
const SHORT_DIGITS = 8;

/** Reads a gesture, or `new`. */
export function readMove(line: string, { variant }: Match): Result<RpslsAction> {
  if (['new', 'n'].includes(normalizeWords(line))) return ok({ type: 'new' });
  return mapResult(readGesture(line, variant), (gesture) => ({ type: 'play', gesture }));
}

function sealSentence({ sealed }: RpslsState): string {
  return `Next pick sealed as ${commitmentOf(sealed).slice(0, SHORT_DIGITS)}.`;
}

/** The fields that a round has against the Learner. */
function learnerFields(match: Match, reveal: Reveal): object | undefined {
  const read = readIn(match);
  if (!read) return undefined;
  return {
    explanation: explainRound(match, reveal),
    forecast: reveal.forecast,
    hasRead: read.level === 'read',
    read: { level: read.level, odds: read.odds, habit: read.habit?.words ?? null },
  };
}

/** The fields of the round that ends a match. */
function resultFields(match: Match): object | undefined {
  const matchWinner = matchWinnerOf(match);
  if (!matchWinner) return undefined;
  if (!match.mystery) return { matchWinner };
  const { habit, followed, countered } = match.mystery;
  return { matchWinner, habit: { name: secretById(habit).name, followed, countered } };
}

function roundReply(state: RpslsState, player: Gesture): Reply {
  const { score, reveal, opponent } = state;
  if (!reveal) throw new Error('A round that has been played has a reveal.');
  const { gesture: computer, nonce } = reveal.opened;
  const round = roundsOf(score);
  const winner = winnerOf({ player, computer });
  return {
    // Scripts read this line, so it keeps one form for every round. The prompt's leads with the outcome instead.
    text: () =>
      sentences(
        `Round ${grouped(round)}: you picked ${gestureName(player)}, the computer ${gestureName(computer)}.`,
        `${verdictOf({ player, computer })}.`,
        `Winner: ${WINNER_NAMES[winner]}.`,
        scoreSentence(score),
        opponent === 'learner' && explainRound(state, reveal),
        resultText(state),
        `Nonce ${nonce}.`,
        sealSentence(state),
      ),
    json: () => ({
      round,
      player,
      computer,
      winner,
      score,
      nonce,
      nextCommitment: commitmentOf(state.sealed),
      ...learnerFields(state, reveal),
      ...resultFields(state),
    }),
  };
}

function reply(state: RpslsState, action: RpslsAction): Reply {
  switch (action.type) {
    case 'play':
      return roundReply(state, action.gesture);
    case 'new':
      return {
        text: () => `New match. ${scoreSentence(state.score)} ${sealSentence(state)}`,
        json: () => ({ round: 0, score: state.score, nextCommitment: commitmentOf(state.sealed) }),
      };
    case 'configure':
    case 'undo':
    case 'redo':
    case 'study':
    case 'recall':
      throw new Error(`No line of a script stands for ${action.type}.`);
  }
}

/** RPSLS through a pipe, and with `--json`. */
export const scriptDialogue: ScriptDialogue<RpslsState, RpslsAction> = {
  greet: (state) =>
    `${scoreSentence(state.score)} ${sealSentence(state)} Type ${listChoices([...gesturesOf(state.variant), 'new', 'quit'])}.`,
  read: readMove,
  reply,
};
