// A bot that plays the Learner through `parlor rpsls --json`. Change `pick`, and see if you can beat it.
// Usage: node examples/bot.js [ROUNDS] [SEED]
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const BEATEN_BY = { rock: 'paper', paper: 'scissors', scissors: 'rock' };

// `rounds` holds every round so far, such as { player: 'rock', computer: 'paper', winner: 'computer' }.
function pick(rounds) {
  const last = rounds.at(-1);
  return last ? BEATEN_BY[last.computer] : 'rock';
}

const length = Number(process.argv[2] ?? 200);
const seed = process.argv[3] ?? '1';
const parlor = fileURLToPath(new URL('../dist/parlor.cjs', import.meta.url));
const flags = ['--classic', '--opponent', 'learner', '--json', '--seed', seed];
const game = spawn(process.execPath, [parlor, 'rpsls', ...flags], { stdio: ['pipe', 'pipe', 'inherit'] });
const rounds = [];

// Each line that the bot writes gets one line of JSON in reply.
game.stdin.write(`${pick(rounds)}\n`);
for await (const line of createInterface({ input: game.stdout })) {
  const round = JSON.parse(line);
  if (round.error) throw new Error(round.error);
  rounds.push(round);
  if (rounds.length < length) game.stdin.write(`${pick(rounds)}\n`);
  else game.stdin.end();
}

const { player, computer, ties } = rounds.at(-1).score;
console.log(`After ${rounds.length} rounds: bot ${player}, Learner ${computer}, ties ${ties}.`);
