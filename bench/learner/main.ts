// Usage: npm run bench:learner -- [--matches N] [--only REPORT] [RECORDED_GAMES]
import { parseArgs } from 'node:util';
import { reportBots, reportChange, reportClone, reportPeople, reportReads, reportSpeed } from './reports.ts';

const REPORTS = {
  bots: reportBots,
  clone: reportClone,
  reads: reportReads,
  change: reportChange,
  people: reportPeople,
  speed: reportSpeed,
};

const { values: options, positionals } = parseArgs({
  options: {
    matches: { type: 'string', default: '5' },
    only: { type: 'string' },
  },
  allowPositionals: true,
});
const matches = Number(options.matches);
if (!Number.isInteger(matches) || matches < 1) throw new Error('--matches takes a whole number from 1.');
const chosen = Object.entries(REPORTS).filter(([name]) => name === (options.only ?? name));
if (chosen.length === 0) throw new Error(`--only takes one of: ${Object.keys(REPORTS).join(', ')}.`);

for (const [, report] of chosen) {
  report({ matches, games: positionals[0] });
  console.log();
}
