import { at } from '#lib/list.ts';
import { nextBelow, quickStream, randomStream } from '#lib/random.ts';
import { signTest } from '#lib/sign-test.ts';
import { habitById } from '#tools/rpsls/model/habits.ts';
import { rpsls } from '#tools/rpsls/model/model.ts';
import { secretName } from '#tools/rpsls/model/mystery.ts';
import { OPPONENT_NAMES, type Opponent } from '#tools/rpsls/model/opponent.ts';
import {
  type Gesture,
  gesturesOf,
  type Round,
  type Variant,
  type Winner,
  winnerOf,
} from '#tools/rpsls/model/rules.ts';
import type { RpslsState } from '#tools/rpsls/model/state.ts';
import { chiSquareTest } from './chi-square.ts';
import type { Experiment } from './experiment.ts';
import type { RpslsStrategy } from './strategies.ts';

const WINNERS: readonly Winner[] = ['player', 'computer', 'tie'];

/** Each strategy in words, and the id of the habit that it follows after opening with Rock. */
const STRATEGIES: Record<RpslsStrategy, { readonly words: string; readonly habit?: string }> = {
  random: { words: 'picking at random' },
  rock: { words: 'always picking Rock', habit: 'favour-rock' },
  cycle: { words: 'going round the gestures', habit: 'cycle' },
  copy: { words: "copying the computer's last pick", habit: 'copy' },
  'win-stay': { words: 'staying after a win', habit: 'win-stay' },
};

function playerOf(strategy: RpslsStrategy, variant: Variant, seed: string): (last?: Round) => Gesture {
  const id = STRATEGIES[strategy].habit;
  const habit = id && habitById(variant, id);
  if (habit) return (last) => (last ? at(habit.next([last]), 0) : 'rock');
  const gestures = gesturesOf(variant);
  let random = quickStream(seed, 'player');
  return () => {
    const [index, next] = nextBelow(random, gestures.length);
    random = next;
    return at(gestures, index);
  };
}

/** The winner of each round of one long match: the very match that those picks get from that seed in play. */
export function rpslsExperiment(strategy: RpslsStrategy, opponent: Opponent, variant: Variant): Experiment {
  // If either side picks at random, then whatever the other does, a tie is one pick in n and the rest split evenly.
  const isFair = strategy === 'random' || opponent === 'random';
  const tie = 1 / gesturesOf(variant).length;
  const bins = WINNERS.map((outcome) => ({
    outcome,
    chance: isFair ? (outcome === 'tie' ? tie : (1 - tie) / 2) : undefined,
  }));
  const openMatch = (seed: string): RpslsState =>
    rpsls.reduce(rpsls.start(randomStream(seed, rpsls.id)), { type: 'configure', opponent, variant }).state;
  return {
    noun: variant === 'classic' ? 'classic round' : 'round',
    setting: `against ${OPPONENT_NAMES[opponent]}, ${STRATEGIES[strategy].words}`,
    heading: 'Winner',
    columns: ['Player', 'Computer', 'Winner'],
    bins,
    trialsInSlice: opponent === 'learner' ? 10 : 100,
    test: (counts) =>
      isFair ? chiSquareTest(counts, bins) : { test: 'sign', pValue: signTest(at(counts, 0), at(counts, 1)) },
    secretHabit(seed) {
      const { mystery } = openMatch(seed);
      return mystery && secretName(mystery.habit);
    },
    start(seed) {
      const pick = playerOf(strategy, variant, seed);
      let match = openMatch(seed);
      let last: Round | undefined;
      return () => {
        const round = { player: pick(last), computer: match.sealed.gesture };
        const winner = winnerOf(round);
        match = rpsls.reduce(match, { type: 'play', gesture: round.player }).state;
        last = round;
        return { bin: WINNERS.indexOf(winner), cells: () => [round.player, round.computer, winner] };
      };
    },
  };
}
