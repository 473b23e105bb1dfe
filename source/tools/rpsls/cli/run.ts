import type { Conversation, PersonDialogue, Prompt, Word } from '#cli/conversation.ts';
import { counted, grouped, percent } from '#lib/format.ts';
import { capitalize, listChoices, normalizeWords } from '#lib/text.ts';
import { readWhole } from '#lib/typed-number.ts';
import { CLUES_ADVICE, cluesOf } from '../model/clues.ts';
import { describeLuck } from '../model/luck.ts';
import {
  CHALLENGE_LENGTH,
  describeRead,
  describeReply,
  describeTerms,
  LONGEST_MATCH,
  lastRoundOf,
  type Match,
  matchWinnerOf,
} from '../model/match.ts';
import type { RpslsAction, TermsChange } from '../model/model.ts';
import { MYSTERY_RULE } from '../model/mystery.ts';
import { decodeRounds, lastRounds } from '../model/notation.ts';
import { OPPONENTS, type Opponent, PROOF_EXPLANATION, proofSteps } from '../model/opponent.ts';
import { readOf } from '../model/read.ts';
import { resultOf } from '../model/result.ts';
import {
  describeRules,
  GESTURE_KEYS,
  GESTURES,
  gestureName,
  gesturesOf,
  OUTCOMES,
  verdictOf,
  winnerOf,
} from '../model/rules.ts';
import { roundsOf, scoreSentence } from '../model/score.ts';
import type { RpslsState } from '../model/state.ts';
import { readMove, scriptDialogue } from './script.ts';

type RpslsWord = Word<RpslsState, RpslsAction>;

const LISTED_ROUNDS = 10;

function setting(syntax: string, meaning: string, terms: TermsChange): RpslsWord {
  return { syntax, meaning, action: { type: 'configure', ...terms } };
}

function challenge(syntax: string, meaning: string, opponent: Opponent): RpslsWord {
  return setting(syntax, `${meaning}, first to ${CHALLENGE_LENGTH}`, { opponent, firstTo: CHALLENGE_LENGTH });
}

function question(syntax: string, meaning: string, answer: (state: RpslsState) => string): RpslsWord {
  return { syntax, meaning, answer: ({ state }) => answer(state) };
}

function status(match: Match): string {
  return `${capitalize(describeTerms(match))}. ${scoreSentence(match.score)}`;
}

/** The result as a list of one, or an empty list while the match is in play. */
function resultTexts(match: Match): string[] {
  const result = resultOf(match);
  return result ? [[`${result.headline}.`, result.why, result.luck ?? []].flat().join(' ')] : [];
}

function historyText({ rounds, score }: Match): string {
  const latestFirst = decodeRounds(lastRounds(rounds, LISTED_ROUNDS)).reverse();
  const lines = latestFirst.map(
    (round, age) =>
      `Round ${grouped(roundsOf(score) - age)}: you ${OUTCOMES[winnerOf(round)]}, ${gestureName(round.player)} against ${gestureName(round.computer)}.`,
  );
  return lines.join('\n') || 'This match has no rounds yet.';
}

function forecastText(match: Match): string {
  const { reveal, variant } = match;
  if (!reveal?.forecast) return 'The Learner shows its forecast after each round that you play against it.';
  const chances = gesturesOf(variant).map(
    (each) => `${gestureName(each)} ${percent(reveal.forecast?.[each] ?? 0, 1)}`,
  );
  return `Its forecast of your last pick was ${chances.join(', ')}. ${describeReply(reveal)} ${describeRead(match)}`;
}

function cluesText(match: Match): string {
  if (!match.mystery) return 'Only Mystery leaves clues. Type mystery to play it.';
  const lines = cluesOf(match).map(({ label, fits, count }) =>
    fits.length > 0 ? `It ${label}. That fits ${count} of ${counted(fits.length, 'pick')}.` : `It ${label}.`,
  );
  return [`${MYSTERY_RULE} The habit is one of these.`, ...lines, CLUES_ADVICE].join('\n');
}

function proofText({ reveal, sealed }: RpslsState): string {
  return [PROOF_EXPLANATION, ...proofSteps(reveal?.opened, sealed).map((step) => step.join(' '))].join('\n');
}

function noChange(match: Match): string {
  return `No change. ${status(match)}`;
}

function answerTo(prompt: Prompt<RpslsState, RpslsAction>, action: RpslsAction): string {
  return prompt.dispatch(action)?.text ?? noChange(prompt.state);
}

function setLength(prompt: Prompt<RpslsState, RpslsAction>, typed: string): string {
  if (typed === '') return 'Say how many wins end the match, as in "first to 10".';
  const wins = readWhole(typed, 1, LONGEST_MATCH);
  if (!wins.ok) return wins.problem;
  return answerTo(prompt, { type: 'configure', firstTo: wins.value });
}

function setOpponent(prompt: Prompt<RpslsState, RpslsAction>, typed: string): string {
  const opponent = OPPONENTS.find((name) => name === normalizeWords(typed).replace(/^the /, ''));
  if (!opponent) return `Type ${listChoices(OPPONENTS.map((name) => `opponent ${name}`))}.`;
  return answerTo(prompt, { type: 'configure', opponent });
}

const WORDS: readonly RpslsWord[] = [
  ...GESTURES.map(
    (gesture): RpslsWord => ({
      syntax: gesture,
      meaning: `play ${gestureName(gesture)}; ${GESTURE_KEYS[gesture]} for short`,
      when: ({ variant }) => gesturesOf(variant).includes(gesture),
    }),
  ),
  { syntax: 'first to N', meaning: 'play a match that ends at N wins', answer: setLength },
  { syntax: 'opponent NAME', meaning: `play ${listChoices(OPPONENTS)}`, answer: setOpponent },
  challenge('challenge', 'take on the Learner', 'learner'),
  challenge('mystery', "find Mystery's secret habit", 'mystery'),
  ...(['learner', 'random'] as const).map((opponent) => ({
    ...setting(opponent, `the same as opponent ${opponent}`, { opponent }),
    isSynonym: true,
  })),
  setting('endless', 'play a match with no end', { firstTo: 'endless' }),
  setting('classic', 'play with rock, paper and scissors only', { variant: 'classic' }),
  setting('five', 'play with all five gestures', { variant: 'five' }),
  { syntax: 'new', meaning: 'start a new match', action: { type: 'new' } },
  { syntax: 'undo', meaning: 'bring back the match before this one', action: { type: 'undo' } },
  { syntax: 'redo', meaning: 'return to the match that undo left', action: { type: 'redo' } },
  question('score', 'say how the match stands', (match) => [status(match), ...resultTexts(match)].join(' ')),
  question('history', 'list the last rounds', historyText),
  question('luck', 'say if the lead is luck or skill', ({ score, opponent }) =>
    describeLuck(score, opponent),
  ),
  question('forecast', "give the Learner's last forecast, and its reasons", forecastText),
  question('clues', "say how well each possible habit fits Mystery's picks", cluesText),
  question('proof', 'show that the computer picked before you', proofText),
  question('rules', 'say what beats what', ({ variant }) => describeRules(variant)),
];

function greet(match: Match): string {
  const purpose = matchWinnerOf(match) ? 'start a rematch' : 'play';
  return `${status(match)} Type ${listChoices(gesturesOf(match.variant))} to ${purpose}, or help for other opponents.`;
}

function roundText(match: Match): string {
  const round = lastRoundOf(match);
  if (!round) return '';
  const pick = round.player === round.computer ? [] : [`The computer picked ${gestureName(round.computer)}.`];
  // Having no read is not worth hearing at every round, and a result gives the read itself.
  const isHeard = match.purses && readOf(match.purses, match.variant).habit && !matchWinnerOf(match);
  return [
    `You ${OUTCOMES[winnerOf(round)]} round ${grouped(roundsOf(match.score))}.`,
    ...pick,
    `${verdictOf(round)}.`,
    scoreSentence(match.score),
    ...(isHeard ? [describeRead(match)] : []),
  ].join(' ');
}

const person: PersonDialogue<RpslsState, RpslsAction> = {
  words: WORDS,
  greet,
  read: readMove,
  reply: (state, action, note) =>
    action.type === 'play' ? [roundText(state), ...resultTexts(state)].join('\n') : (note ?? noChange(state)),
  async afterReply(prompt, action) {
    if (action.type !== 'play' || !matchWinnerOf(prompt.state)) return;
    if (await prompt.confirm('Rematch?')) prompt.say(answerTo(prompt, { type: 'new' }));
  },
};

/** RPSLS, a line at a time: for a person at the prompt, or for a script. */
export function run(): Conversation<RpslsState, RpslsAction> {
  return { script: scriptDialogue, person };
}
