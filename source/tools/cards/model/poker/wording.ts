import { chance, counted, grouped, percent } from '#lib/format.ts';
import type { Analysis } from './analysis.ts';
import type { Prospects } from './bankroll.ts';
import { type Band, percentilesOf } from './endings.ts';
import type { Game } from './games.ts';
import { FULL_BET, isShortBet, paysText } from './pays.ts';
import { flagsFor } from './read-game.ts';
import { moneyText, type Stake } from './stake.ts';
import type { Chart } from './strategy/chart.ts';

/** A return, as a percentage of what is staked: `99.5439%`. */
export function returnText(share: number, decimals = 4): string {
  return grouped(percent(share, 1, decimals));
}

/** A return above this is more likely to come from a mistyped pay than from a real machine. */
const PLAUSIBLE_RETURN = 1.1;

/** The question to ask before giving a return that is too good to be true, if it is. */
export function doubtText(share: number): string | undefined {
  if (share <= PLAUSIBLE_RETURN) return undefined;
  const limit = returnText(PLAUSIBLE_RETURN, 0);
  return `Real machines almost never return over ${limit}. Are these pays right, and all for the same number of coins?`;
}

/** A game's pays in a sentence, which says what they are for. */
export function paysSentence(game: Game): string {
  const coins = isShortBet(game) ? 'one to four' : 'five';
  return `For each coin, with ${coins} played, it pays ${paysText(game)}.`;
}

/** The command that writes a game's chart to a file, for printing. */
export function printCommand(game: Game): string {
  return ['parlor strategy', ...flagsFor(game), '> chart.txt'].join(' ');
}

/** The number of hands in which something happens once: `40,391`, `4.7`, `never`. */
export function oneInText(probability: number): string {
  if (probability === 0) return 'never';
  return grouped((1 / probability).toFixed(probability > 0.01 ? 1 : 0));
}

/** What stands in for an answer while it is worked out. */
export function workingText(progress: number): string {
  return `Working it out: ${Math.floor(100 * progress)}%`;
}

/** The royal at which a machine returns 100%, for one coin and for five. */
export function breakEvenText({ breakEvenRoyal: royal }: Analysis): string {
  return royal === 0
    ? 'The machine would break even with no royal at all.'
    : `The machine breaks even at a royal of ${grouped(royal)} a coin, or ${grouped(FULL_BET * royal)} for five coins.`;
}

/** What following a chart is worth. */
export function chartWorthText({ rules, return: own, perfectReturn }: Chart): string {
  return `These ${rules.length} rules return ${returnText(own)}, against ${returnText(perfectReturn)} for perfect play.`;
}

/** The chance of something that can happen. One too small to have been followed still does not read as 0%. */
function possibleChance(share: number): string {
  return chance(share || Number.MIN_VALUE, 1);
}

/** The main figures of a bankroll's prospects, each after its label. */
export function prospectFacts(prospects: Prospects): [label: string, figure: string][] {
  const { stake, mostLost, chanceOfBust, chanceAhead, expectedLoss } = prospects;
  const outlastsEveryLoss = mostLost > stake.hands;
  return [
    ['Chance of going broke', outlastsEveryLoss ? 'none' : possibleChance(chanceOfBust)],
    ['Chance of ending ahead', chance(chanceAhead, 1)],
    [expectedLoss < 0 ? 'Expected gain' : 'Expected loss', moneyText(Math.abs(expectedLoss))],
  ];
}

/** The sentences that follow those figures: the likely endings, and the risk of playing for ever. */
export function prospectSentences(prospects: Prospects): string[] {
  const [low, median, high] = percentilesOf(prospects).map(moneyText);
  const { riskOfRuin } = prospects;
  const sentences = [`The median is ${median}. At least 8 in 10 trips end with ${low} to ${high}.`];
  if (riskOfRuin !== undefined)
    sentences.push(`Playing for ever, the chance of going broke is ${possibleChance(riskOfRuin)}.`);
  return sentences;
}

/** What a player's own mistakes would add to the loss, from their cost for one coin in some hands of practice. */
export function mistakesText(stake: Stake, practice: { hands: number; cost: number }): string {
  if (practice.hands === 0) return 'Practise some fair deals to see what your own mistakes would cost.';
  const practised = counted(practice.hands, 'fair deal');
  if (practice.cost === 0) return `You made no mistake in ${practised} of practice.`;
  const cost = (practice.cost / practice.hands) * stake.bet * stake.hands;
  const proviso = cost > stake.start ? ', if your money lasted' : '';
  return `Going by ${practised} of practice, your mistakes would cost ${moneyText(cost)} in ${counted(stake.hands, 'hand')}${proviso}.`;
}

/** The sums of a band: `176.25 to 200.00`, `301.25 or more`, `Broke`. */
export function bandText({ kind, from, to }: Band): string {
  if (kind === 'broke') return 'Broke';
  if (from === undefined) return `${moneyText(to ?? 0)} or less`;
  if (to === undefined) return `${moneyText(from)} or more`;
  return from === to ? moneyText(to) : `${moneyText(from)} to ${moneyText(to)}`;
}
