import { at, cycle } from '#lib/list.ts';
import { nextBelow, quickStream, randomStream } from '#lib/random.ts';
import { signTest } from '#lib/sign-test.ts';
import { rpsls } from '#tools/rpsls/model/model.ts';
import type { Opponent } from '#tools/rpsls/model/opponent.ts';
import {
  type Gesture,
  gesturesOf,
  type Round,
  type Variant,
  type Winner,
  winnerOf,
} from '#tools/rpsls/model/rules.ts';
import { chiSquareTest } from './chi-square.ts';
import type { Experiment } from './experiment.ts';
import type { RpslsStrategy } from './strategies.ts';

const WINNERS: readonly Winner[] = ['player', 'computer', 'tie'];

/** A strategy in words, and its pick after a round. Each opens with Rock, and one with no rule picks at random. */
const STRATEGIES: Record<
  RpslsStrategy,
  { words: string; next?(last: Round, gestures: readonly Gesture[]): Gesture }
> = {
  random: { words: 'picking at random' },
  rock: { words: 'always picking Rock', next: () => 'rock' },
  cycle: { words: 'going round the gestures', next: ({ player }, gestures) => cycle(gestures, player) },
  copy: { words: "copying the computer's last pick", next: ({ computer }) => computer },
  'win-stay': {
    words: 'staying after a win',
    next: (last, gestures) => (winnerOf(last) === 'player' ? last.player : cycle(gestures, last.player)),
  },
};

function playerOf(
  strategy: RpslsStrategy,
  gestures: readonly Gesture[],
  seed: string,
): (last?: Round) => Gesture {
  const { next: rule } = STRATEGIES[strategy];
  if (rule) return (last) => (last ? rule(last, gestures) : 'rock');
  let random = quickStream(seed, 'player');
  return () => {
    const [index, next] = nextBelow(random, gestures.length);
    random = next;
    return at(gestures, index);
  };
}

/** The winner of each round of one long match: the very match that those picks get from that seed in play. */
export function rpslsExperiment(strategy: RpslsStrategy, opponent: Opponent, variant: Variant): Experiment {
  const gestures = gesturesOf(variant);
  // If either side picks at random, then whatever the other does, a tie is one pick in n and the rest split evenly.
  const isFair = strategy === 'random' || opponent === 'random';
  const tie = 1 / gestures.length;
  const bins = WINNERS.map((outcome) => ({
    outcome,
    chance: isFair ? (outcome === 'tie' ? tie : (1 - tie) / 2) : undefined,
  }));
  return {
    noun: variant === 'classic' ? 'classic round' : 'round',
    setting: `against ${opponent === 'learner' ? 'the Learner' : 'Random'}, ${STRATEGIES[strategy].words}`,
    heading: 'Winner',
    columns: ['Player', 'Computer', 'Winner'],
    bins,
    trialsInSlice: opponent === 'learner' ? 10 : 100,
    test: (counts) =>
      isFair ? chiSquareTest(counts, bins) : { test: 'sign', pValue: signTest(at(counts, 0), at(counts, 1)) },
    start(seed) {
      const pick = playerOf(strategy, gestures, seed);
      const fresh = rpsls.start(randomStream(seed, rpsls.id));
      let match = rpsls.reduce(fresh, { type: 'configure', opponent, variant }).state;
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
