import { grouped } from '../lib/format.ts';
import { mapResult, ok } from '../lib/result.ts';
import { listChoices, normalizeWords } from '../lib/text.ts';
import { type Match, roundsOf } from '../models/rpsls/match.ts';
import { type RpslsAction, rpsls } from '../models/rpsls/model.ts';
import { readGesture } from '../models/rpsls/notation.ts';
import { commitmentOf, OPPONENTS, shortCommitmentOf } from '../models/rpsls/opponent.ts';
import { gestureName, gesturesOf, verdictOf, WINNER_NAMES, winnerOf } from '../models/rpsls/rules.ts';
import type { Command } from './command.ts';
import { converse } from './conversation.ts';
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

/** `parlor rpsls` */
export const rpslsCommand: Command<RpslsAction> = {
  summary: 'play Rock-Paper-Scissors-Lizard-Spock',
  manual: 'Input lines: a gesture or its key (r p s l k), new, quit.',
  flags: [
    { syntax: '--opponent <name>', description: 'who to play', choices: OPPONENTS },
    { syntax: '--classic', description: 'play with rock, paper and scissors only' },
    { syntax: '--no-classic', description: 'play with all five, whatever was saved' },
  ],
  setup({ opponent, classic }) {
    const variant = classic === undefined ? undefined : classic ? 'classic' : 'five';
    return ok([{ type: 'configure', opponent: OPPONENTS.find((name) => name === opponent), variant }]);
  },
  run: (context) =>
    converse<Match, RpslsAction>(context, {
      model: rpsls,
      greet: (match) =>
        `${scoreText(match)} ${sealText(match)} Type ${listChoices([...gesturesOf(match.variant), 'new', 'quit'])}.`,
      read: (line, { variant }) =>
        ['new', 'n'].includes(normalizeWords(line))
          ? ok({ type: 'new' })
          : mapResult(readGesture(line, variant), (gesture) => ({ type: 'play', gesture })),
      reply,
    }),
};
