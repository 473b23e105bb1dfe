// Usage: npm run bench:learner -- [--matches N] [--only REPORT] [--print-prior] [RECORDED_GAMES]
import { parseArgs } from 'node:util';
import { fitPrior, sourceOf } from './fit-prior.ts';
import { readGames } from './people.ts';
import { reportBots, reportChange, reportClone, reportPeople, reportSpeed } from './reports.ts';

const REPORTS = {
  bots: reportBots,
  clone: reportClone,
  change: reportChange,
  people: reportPeople,
  speed: reportSpeed,
};

const { values: options, positionals } = parseArgs({
  options: {
    matches: { type: 'string', default: '2' },
    only: { type: 'string' },
    'print-prior': { type: 'boolean' },
  },
  allowPositionals: true,
});
const [games] = positionals;
const matches = Number(options.matches);
if (!Number.isInteger(matches) || matches < 1) throw new Error('--matches takes a whole number from 1.');
const chosen = Object.entries(REPORTS).filter(([name]) => name === (options.only ?? name));
if (chosen.length === 0) throw new Error(`--only takes one of: ${Object.keys(REPORTS).join(', ')}.`);

if (options['print-prior']) {
  if (games === undefined) throw new Error('--print-prior needs the path of the recorded games.');
  console.log(sourceOf(fitPrior(readGames(games))));
} else {
  for (const [, report] of chosen) {
    report({ matches, games });
    console.log();
  }
}
