import { chance, counted, grouped, percent } from '#lib/format.ts';
import type { Analysis } from './analysis.ts';
import { type Band, type Prospects, percentilesOf } from './bankroll.ts';
import { FULL_BET } from './pays.ts';
import { moneyText, type Stake } from './stake.ts';
import type { Chart } from './strategy/chart.ts';

/** A return, as a percentage of what is staked: `99.5439%`. */
export function returnText(share: number, decimals = 4): string {
  return grouped(percent(share, 1, decimals));
}

/** The number of hands in which something happens once: `40,391`, `4.7`, `never`. */
export function oneInText(probability: number): string {
  return probability === 0 ? 'never' : grouped((1 / probability).toFixed(probability > 0.01 ? 1 : 0));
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

/** The main figures of a bankroll's prospects, each after its label. */
export function prospectFacts(prospects: Prospects): [label: string, figure: string][] {
  const { stake, mostLost, chanceOfBust, chanceAhead, expectedLoss } = prospects;
  // A chance too small to be followed is still not none.
  const bust = mostLost > stake.hands ? 'none' : chance(chanceOfBust || Number.MIN_VALUE, 1);
  return [
    ['Chance of going broke', bust],
    ['Chance of ending ahead', chance(chanceAhead, 1)],
    [expectedLoss < 0 ? 'Expected gain' : 'Expected loss', moneyText(Math.abs(expectedLoss))],
  ];
}

/** The sentences that follow those figures: the likely endings, and the risk of playing for ever. */
export function prospectSentences(prospects: Prospects): string[] {
  const [low, median, high] = percentilesOf(prospects).map(moneyText);
  const { riskOfRuin: risk } = prospects;
  return [
    `The middle ending is ${median}, and at least 8 in 10 are from ${low} to ${high}.`,
    ...(risk === undefined
      ? []
      : [`Playing for ever, the chance of going broke is ${chance(risk || Number.MIN_VALUE, 1)}.`]),
  ];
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
  if (from === undefined || to === undefined)
    return `${moneyText(from ?? to ?? 0)} or ${from === undefined ? 'less' : 'more'}`;
  return from === to ? moneyText(to) : `${moneyText(from)} to ${moneyText(to)}`;
}
