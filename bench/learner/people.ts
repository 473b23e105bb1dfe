import { readFileSync } from 'node:fs';
import { at } from '#lib/list.ts';
import { createLearner, decide, observe, study } from '#tools/rpsls/model/learner/learner.ts';
import { GESTURE_KEYS, type Gesture, gesturesOf, type Round, winnerOf } from '#tools/rpsls/model/rules.ts';

/** The rounds of one recorded game. */
export type Game = readonly Round[];

const PAYOFFS = { computer: 1, tie: 0, player: -1 };

/** Reads games, one a line: a person's moves, a space, the bot's. Every other game is kept from the fit. */
export function readGames(path: string): { fitted: Game[]; heldOut: Game[] } {
  const games = readFileSync(path, 'utf8').trim().split(/\r?\n/).map(parseGame);
  return {
    fitted: games.filter((_, index) => index % 2 === 0),
    heldOut: games.filter((_, index) => index % 2 === 1),
  };
}

/** The learner's payoff in each round, when it is shown the recorded bot's moves as its own, or its own. */
export function replay(game: Game, history: 'recorded' | 'own', roll: () => number): number[] {
  let learner = createLearner('classic');
  return game.map((recorded) => {
    const played = { player: recorded.player, computer: decide(learner, roll()).gesture };
    learner = history === 'own' ? observe(learner, played) : study(learner, recorded);
    return PAYOFFS[winnerOf(played)];
  });
}

function parseGame(line: string, index: number): Game {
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
