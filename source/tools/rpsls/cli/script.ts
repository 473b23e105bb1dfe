import type { ScriptDialogue } from '#cli/conversation.ts';
import type { Reply } from '#cli/output.ts';
import { grouped } from '#lib/format.ts';
import { mapResult, ok, type Result } from '#lib/result.ts';
import { listChoices, normalizeWords } from '#lib/text.ts';
import { describeRead, describeReply, type Match } from '../model/match.ts';
import type { RpslsAction } from '../model/model.ts';
import { secretName } from '../model/mystery.ts';
import { readGesture } from '../model/notation.ts';
import { commitmentOf } from '../model/opponent.ts';
import { readOf } from '../model/read.ts';
import { resultOf } from '../model/result.ts';
import { type Gesture, gestureName, gesturesOf, verdictOf, WINNER_NAMES, winnerOf } from '../model/rules.ts';
import { roundsOf, scoreSentence } from '../model/score.ts';
import type { RpslsState } from '../model/state.ts';

/** Enough of a seal to note down or to hear. */
const SHORT_DIGITS = 8;

/** Reads a gesture, or `new`. */
export function readMove(line: string, { variant }: Match): Result<RpslsAction> {
  return ['new', 'n'].includes(normalizeWords(line))
    ? ok({ type: 'new' })
    : mapResult(readGesture(line, variant), (gesture) => ({ type: 'play', gesture }));
}

function sealSentence({ sealed }: RpslsState): string {
  return `Next pick sealed as ${commitmentOf(sealed).slice(0, SHORT_DIGITS)}.`;
}

function roundReply(state: RpslsState, player: Gesture): Reply {
  const { score, reveal, purses, variant } = state;
  if (!reveal) throw new Error('A round that has been played has a reveal.');
  const { opened, forecast } = reveal;
  const picks = { player, computer: opened.gesture };
  const [round, winner, result] = [roundsOf(score), winnerOf(picks), resultOf(state)];
  const read = purses && readOf(purses, variant);
  const learnerFields = read && {
    explanation: `${describeRead(state)} ${describeReply(reveal)}`,
    forecast,
    hasRead: read.level === 'read',
    read: { level: read.level, odds: read.odds, habit: read.habit?.words ?? null },
  };
  const secret = result && state.mystery;
  return {
    text: () =>
      [
        `Round ${grouped(round)}: you picked ${gestureName(picks.player)}, the computer ${gestureName(picks.computer)}.`,
        `${verdictOf(picks)}. Winner: ${WINNER_NAMES[winner]}. ${scoreSentence(state.score)}`,
        ...(learnerFields ? [learnerFields.explanation] : []),
        ...(result ? [`${result.headline}.`] : []),
        ...(secret ? [result.why] : []),
        `Nonce ${opened.nonce}. ${sealSentence(state)}`,
      ].join(' '),
    json: () => ({
      round,
      ...picks,
      winner,
      score,
      nonce: opened.nonce,
      nextCommitment: commitmentOf(state.sealed),
      ...learnerFields,
      matchWinner: result?.winner,
      habit: secret && {
        name: secretName(secret.habit),
        followed: secret.followed,
        countered: secret.countered,
      },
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
