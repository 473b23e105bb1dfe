import { at } from '#lib/list.ts';
import { randomStream } from '#lib/random.ts';
import { signTest } from '#lib/sign-test.ts';
import { habitById } from '#tools/rpsls/model/habits.ts';
import { lastRoundOf, type Match } from '#tools/rpsls/model/match.ts';
import { rpsls } from '#tools/rpsls/model/model.ts';
import { OPPONENT_NAMES, type Opponent } from '#tools/rpsls/model/opponent.ts';
import { type Gesture, gesturesOf, type Variant, type Winner, winnerOf } from '#tools/rpsls/model/rules.ts';
import { secretById } from '#tools/rpsls/model/secrets.ts';
import { chiSquareTest } from './chi-square.ts';
import { drawsFrom, type Experiment, type Strategy } from './experiment.ts';

const WINNERS: readonly Winner[] = ['player', 'computer', 'tie'];

/** Each strategy in words, and the id of the habit that it follows after opening with Rock. */
const PLAYERS: Record<Strategy<'rpsls'>, { readonly words: string; readonly habit?: string }> = {
  random: { words: 'picking at random' },
  rock: { words: 'always picking Rock', habit: 'favour-rock' },
  cycle: { words: 'going round the gestures', habit: 'cycle' },
  copy: { words: "copying the computer's last pick", habit: 'copy' },
  'win-stay': { words: 'staying after a win', habit: 'win-stay' },
};

function habitualOptions(habit: string, match: Match): readonly Gesture[] {
  const last = lastRoundOf(match);
  return last ? habitById(match.variant, habit).next([last]) : ['rock'];
}

/** The winner of each round of one long match: the very match that those picks get from that seed in play. */
export function rpslsExperiment(
  strategy: Strategy<'rpsls'>,
  opponent: Opponent,
  variant: Variant,
  seed: string,
): Experiment {
  const { words, habit } = PLAYERS[strategy];
  const gestures = gesturesOf(variant);
  const draw = drawsFrom(seed, 'player');
  // If either side picks at random, then whatever the other does, a tie is one pick in n and the rest split evenly.
  const isFair = strategy === 'random' || opponent === 'random';
  const tie = 1 / gestures.length;
  const fairChances = { player: (1 - tie) / 2, computer: (1 - tie) / 2, tie };
  const bins = WINNERS.map((outcome) => ({ outcome, chance: isFair ? fairChances[outcome] : undefined }));
  const opened = rpsls.start(randomStream(seed, rpsls.id));
  let match = rpsls.reduce(opened, { type: 'configure', opponent, variant }).state;
  return {
    noun: variant === 'classic' ? 'classic round' : 'round',
    setting: `against ${OPPONENT_NAMES[opponent]}, ${words}`,
    heading: 'Winner',
    columns: ['Player', 'Computer', 'Winner'],
    bins,
    trialsInSlice: opponent === 'learner' ? 10 : 100,
    test: (counts) =>
      isFair ? chiSquareTest(counts, bins) : { test: 'sign', pValue: signTest(at(counts, 0), at(counts, 1)) },
    secretHabit: match.mystery && secretById(match.mystery.habit).name,
    play() {
      const options = habit ? habitualOptions(habit, match) : gestures;
      const round = { player: at(options, draw(options.length)), computer: match.sealed.gesture };
      const winner = winnerOf(round);
      match = rpsls.reduce(match, { type: 'play', gesture: round.player }).state;
      return { bin: WINNERS.indexOf(winner), cells: () => [round.player, round.computer, winner] };
    },
  };
}
