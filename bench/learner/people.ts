import { readFileSync } from 'node:fs';
import { at } from '#lib/list.ts';
import { decide, type Learner, observe, study } from '#tools/rpsls/model/learner/learner.ts';
import { GESTURE_KEYS, type Gesture, gesturesOf, type Round, winnerOf } from '#tools/rpsls/model/rules.ts';

/** The rounds of one recorded game. */
export type RecordedGame = readonly Round[];

/** Whose moves the Learner is shown as its own: those that it picks, or those that the person really faced. */
export type History = 'own' | 'recorded';

const PAYOFFS = { computer: 1, tie: 0, player: -1 };

/** Reads games, one a line: a person's moves, a space, the bot's. */
export function readGames(path: string): RecordedGame[] {
  return readFileSync(path, 'utf8').trim().split(/\r?\n/).map(parseGame);
}

/** What a Learner earns in each round of a recorded game. */
export function replay(start: Learner, game: RecordedGame, history: History, roll: () => number): number[] {
  let learner = start;
  return game.map((recorded) => {
    const played = { player: recorded.player, computer: decide(learner, roll()).gesture };
    learner = history === 'own' ? observe(learner, played) : study(learner, recorded);
    return PAYOFFS[winnerOf(played)];
  });
}

function parseGame(line: string, index: number): RecordedGame {
  const [person = [], bot = []] = line.split(' ').map((keys) => [...keys].map(gestureOf));
  if (person.length === 0 || person.length !== bot.length) {
    throw new Error(`Line ${index + 1} does not hold two equally long lists of moves.`);
  }
  return person.map((player, round) => ({ player, computer: at(bot, round) }));
}

function gestureOf(key: string): Gesture {
  const gesture = gesturesOf('classic').find((candidate) => GESTURE_KEYS[candidate] === key);
  if (gesture === undefined) throw new Error(`"${key}" is not a move.`);
  return gesture;
}
