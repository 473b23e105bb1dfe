import { grouped } from '../lib/format.ts';
import { mapResult, ok, type Result } from '../lib/result.ts';
import { listChoices, normalizeWords } from '../lib/text.ts';
import { type Match, roundsOf } from '../models/rpsls/match.ts';
import type { RpslsAction } from '../models/rpsls/model.ts';
import { readGesture } from '../models/rpsls/notation.ts';
import { commitmentOf, shortCommitmentOf } from '../models/rpsls/opponent.ts';
import { gestureName, gesturesOf, verdictOf, WINNER_NAMES, winnerOf } from '../models/rpsls/rules.ts';
import type { Conversation } from './conversation.ts';
import type { Reply } from './output.ts';

function scoreText({ score }: Match): string {
  return `You ${grouped(score.player)}, Computer ${grouped(score.computer)}, Ties ${grouped(score.ties)}.`;
}

function sealText({ sealed }: Match): string {
  return `Next pick sealed as ${shortCommitmentOf(sealed)}.`;
}

function reply(match: Match, action: RpslsAction): Reply {
  const { score, reveal } = match;
  const nextCommitment = commitmentOf(match.sealed);
  if (action.type !== 'play' || !reveal) {
    return {
      text: () => `New match. ${scoreText(match)} ${sealText(match)}`,
      json: () => ({ round: 0, score, nextCommitment }),
    };
  }
  const { opened, explanation } = reveal;
  const picks = { player: action.gesture, computer: opened.gesture };
  const [round, winner] = [roundsOf(score), winnerOf(picks)];
  return {
    text: () =>
      [
        `Round ${grouped(round)}: you picked ${gestureName(picks.player)}, the computer ${gestureName(picks.computer)}.`,
        `${verdictOf(picks)}. Winner: ${WINNER_NAMES[winner]}. ${scoreText(match)}`,
        ...(explanation ? [explanation] : []),
        `Nonce ${opened.nonce}. ${sealText(match)}`,
      ].join(' '),
    json: () => ({ round, ...picks, winner, score, nonce: opened.nonce, nextCommitment, explanation }),
  };
}

function greet(match: Match): string {
  return `${scoreText(match)} ${sealText(match)} Type ${listChoices([...gesturesOf(match.variant), 'new', 'quit'])}.`;
}

function read(line: string, { variant }: Match): Result<RpslsAction> {
  return ['new', 'n'].includes(normalizeWords(line))
    ? ok({ type: 'new' })
    : mapResult(readGesture(line, variant), (gesture) => ({ type: 'play', gesture }));
}

/** RPSLS, a line at a time. */
export function run(): Conversation<Match, RpslsAction> {
  return {
    script: { greet, read, reply },
    person: {
      words: [{ syntax: 'new', meaning: 'start a new match' }],
      greet,
      read,
      reply: (match, action) => reply(match, action).text(),
    },
  };
}
