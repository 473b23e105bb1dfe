import type { Context, Flags } from '#cli/command.ts';
import { EXIT, Interrupted } from '#cli/exit.ts';
import { csvLineFor } from '#lib/csv.ts';
import { counted, grouped } from '#lib/format.ts';
import { at } from '#lib/list.ts';
import { entropy } from '#lib/random.ts';
import { fail, mapResult, ok, type Result } from '#lib/result.ts';
import { listChoices } from '#lib/text.ts';
import { readWhole } from '#lib/typed-number.ts';
import { DEFAULT_MAX, MAX_LIMITS } from '#tools/guess/model/search.ts';
import { OPPONENTS } from '#tools/rpsls/model/opponent.ts';
import { cardsExperiment } from '../model/cards.ts';
import { type Experiment, Run, STRATEGIES, type Trial } from '../model/experiment.ts';
import { guessExperiment } from '../model/guess.ts';
import { rpslsExperiment } from '../model/rpsls.ts';
import { runJson, runText } from './output.ts';

const DEFAULT_TRIALS = 10_000;
const MOST_TRIALS = 100_000_000;

/** The flags that only some games take. */
const FLAGS_OF: Readonly<Record<string, readonly string[]>> = {
  guess: ['strategy', 'max'],
  rpsls: ['strategy', 'opponent', 'classic'],
};

function wholeFlag(flags: Flags, name: string, usual: number, most: number): Result<number> {
  const typed = flags[name];
  const reading = typeof typed === 'string' ? readWhole(typed, 1, most) : ok(usual);
  return reading.ok ? reading : fail(`--${name}: ${reading.problem}`);
}

function strategyFrom<Name extends string>(
  { strategy }: Flags,
  game: string,
  names: readonly Name[],
): Result<Name> {
  const name = strategy === undefined ? names[0] : names.find((each) => each === strategy);
  if (name) return ok(name);
  return fail(`--strategy: ${game} is played by ${listChoices(names)}, not by ${strategy}.`);
}

function experimentFrom(game: string, flags: Flags, seed: string): Result<Experiment> {
  const given = Object.values(FLAGS_OF)
    .flat()
    .filter((name) => flags[name] !== undefined);
  const stray = given.find((name) => !FLAGS_OF[game]?.includes(name));
  if (stray) return fail(`--${stray} does not go with simulate ${game}.`);
  if (game === 'cards') return ok(cardsExperiment(seed));
  if (game === 'guess') {
    const max = wholeFlag(flags, 'max', DEFAULT_MAX, MAX_LIMITS.high);
    if (!max.ok) return max;
    return mapResult(strategyFrom(flags, game, STRATEGIES.guess), (name) =>
      guessExperiment(name, max.value, seed),
    );
  }
  const opponent = OPPONENTS.find((name) => name === flags.opponent) ?? 'random';
  return mapResult(strategyFrom(flags, game, STRATEGIES.rpsls), (name) =>
    rpslsExperiment(name, opponent, flags.classic ? 'classic' : 'five', seed),
  );
}

/** Plays the trials. After Ctrl+C it reports those that it has played. */
export async function run({ flags, operands, output, runTask }: Context): Promise<number> {
  if (flags.csv && flags.json) return output.misuse('--csv and --json cannot be used together.');
  const csvLine = csvLineFor(flags);
  if (!csvLine.ok) return output.misuse(csvLine.problem);
  const trials = wholeFlag(flags, 'trials', DEFAULT_TRIALS, MOST_TRIALS);
  if (!trials.ok) return output.misuse(trials.problem);
  const seed = typeof flags.seed === 'string' ? flags.seed : entropy(4).toString('hex');
  const experiment = experimentFrom(at(operands, 0), flags, seed);
  if (!experiment.ok) return output.misuse(experiment.problem);
  if (flags.save) output.warn('--save does nothing here: a simulation is never saved.');
  output.flush();

  const played = new Run(experiment.value);
  let rows = 0;
  const printRows = (slice: readonly Trial[]): void => {
    output.print(slice.map((trial) => csvLine.value([++rows, ...trial.cells()])).join(''));
    output.flush();
  };
  if (flags.csv) output.print(csvLine.value(['Trial', ...experiment.value.columns]));
  let status: number = EXIT.ok;
  try {
    await runTask('Simulating', played.playTo(trials.value, flags.csv ? printRows : undefined));
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    output.warn(`Stopped after ${grouped(played.trials)} of ${counted(trials.value, 'trial')}.`);
    status = EXIT.interrupted;
  }
  if (flags.csv) return status;
  const repeat = flags.seed === undefined ? `\nTo repeat this run, add --seed ${seed}` : '';
  output.reply({
    text: () => runText(played, !flags.plain) + repeat,
    json: () => ({ ...runJson(played), seed }),
  });
  return status;
}
