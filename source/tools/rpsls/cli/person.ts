import type { PersonDialogue, Prompt, Word } from '#cli/conversation.ts';
import { grouped, percent } from '#lib/format.ts';
import { capitalize, listChoices, normalizeWords } from '#lib/text.ts';
import { readWhole } from '#lib/typed-number.ts';
import { describeLuck } from '../model/luck.ts';
import {
  CHALLENGE,
  describePredictions,
  describeTerms,
  explanationOf,
  LONGEST_MATCH,
  lastRoundOf,
  type Match,
  matchWinnerOf,
} from '../model/match.ts';
import type { RpslsAction } from '../model/model.ts';
import { decodeRounds, lastRounds } from '../model/notation.ts';
import {
  commitmentOf,
  OPPONENT_STYLES,
  OPPONENTS,
  PROOF_EXPLANATION,
  proofCommandOf,
} from '../model/opponent.ts';
import { resultOf, shareLineOf } from '../model/result.ts';
import {
  describeGesture,
  GESTURE_KEYS,
  GESTURES,
  gestureName,
  gesturesOf,
  OUTCOMES,
  ROUND_HEADLINES,
  verdictOf,
  winnerOf,
} from '../model/rules.ts';
import { roundsOf } from '../model/score.ts';
import type { RpslsState } from '../model/state.ts';
import { readMove, scoreSentence } from './script.ts';

type RpslsWord = Word<RpslsState, RpslsAction>;

const LISTED_ROUNDS = 5;

/** The words that start or bring back a match. */
const MATCH_WORDS: readonly RpslsWord[] = [
  {
    syntax: 'challenge',
    meaning: `take on the Learner, first to ${CHALLENGE.firstTo}`,
    action: { type: 'configure', ...CHALLENGE },
  },
  {
    syntax: 'learner',
    meaning: `play the Learner, which ${OPPONENT_STYLES.learner}`,
    action: { type: 'configure', opponent: 'learner' },
  },
  {
    syntax: 'random',
    meaning: `play Random, which ${OPPONENT_STYLES.random}`,
    action: { type: 'configure', opponent: 'random' },
  },
  {
    syntax: 'endless',
    meaning: 'play a match with no end',
    action: { type: 'configure', firstTo: 'endless' },
  },
  {
    syntax: 'classic',
    meaning: 'play with rock, paper and scissors only',
    action: { type: 'configure', variant: 'classic' },
  },
  { syntax: 'five', meaning: 'play with all five gestures', action: { type: 'configure', variant: 'five' } },
  { syntax: 'new', meaning: 'start a new match', action: { type: 'new' } },
  { syntax: 'undo', meaning: 'bring back the match before this one', action: { type: 'undo' } },
];

function status(match: Match): string {
  return `${capitalize(describeTerms(match))}. ${scoreSentence(match)}`;
}

function resultText(match: Match, seed: string | undefined): string | undefined {
  const winner = matchWinnerOf(match);
  if (!winner) return undefined;
  const { headline, story, luck, habit } = resultOf(match, winner);
  const sentences = [`${headline}.`, story, luck, ...(habit ? [`Your costliest habit. ${habit}`] : [])];
  return `${sentences.join(' ')}\nTo pass on: ${shareLineOf(match, seed)}`;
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
  const forecast = match.reveal?.forecast;
  if (!forecast) return 'The Learner shows its forecast after each round that you play against it.';
  const chances = gesturesOf(match.variant).map(
    (gesture) => `${gestureName(gesture)} ${percent(forecast[gesture] ?? 0, 1)}`,
  );
  const record = describePredictions(match);
  return [
    `Its forecast of your last pick was ${chances.join(', ')}.`,
    ...explanationOf(match),
    ...(record ? [record] : []),
  ].join(' ');
}

function proofText({ reveal, sealed }: RpslsState): string {
  const lastRound = reveal
    ? [
        `The last pick was sealed as ${commitmentOf(reveal.opened)}`,
        `To check it: ${proofCommandOf(reveal.opened)}`,
      ]
    : [];
  return [PROOF_EXPLANATION, ...lastRound, `The next pick is sealed as ${commitmentOf(sealed)}`].join('\n');
}

function changeText(match: Match, note: string | undefined): string {
  return note ?? `No change. ${status(match)}`;
}

function setLength(prompt: Prompt<RpslsState, RpslsAction>, typed: string): string {
  if (typed === '') return 'Say how many wins end the match, as in "first to 10".';
  const wins = readWhole(typed, 1, LONGEST_MATCH);
  if (!wins.ok) return wins.problem;
  const notice = prompt.dispatch({ type: 'configure', firstTo: wins.value });
  return changeText(prompt.state, notice?.text);
}

function setOpponent(prompt: Prompt<RpslsState, RpslsAction>, typed: string): string {
  const opponent = OPPONENTS.find((name) => name === normalizeWords(typed).replace(/^the /, ''));
  if (!opponent) return `Type ${listChoices(OPPONENTS.map((name) => `opponent ${name}`))}.`;
  const notice = prompt.dispatch({ type: 'configure', opponent });
  return changeText(prompt.state, notice?.text);
}

function wordsFor(seed: string | undefined): RpslsWord[] {
  return [
    ...GESTURES.map(
      (gesture): RpslsWord => ({
        syntax: gesture,
        meaning: `play ${gestureName(gesture)}; ${GESTURE_KEYS[gesture]} for short`,
        when: ({ variant }) => gesturesOf(variant).includes(gesture),
      }),
    ),
    { syntax: 'first to N', meaning: 'play a match that ends at N wins', answer: setLength },
    {
      syntax: 'opponent NAME',
      meaning: `choose who to play: ${listChoices(OPPONENTS)}`,
      answer: setOpponent,
    },
    ...MATCH_WORDS,
    {
      syntax: 'score',
      meaning: 'say how the match stands',
      answer: ({ state }) => [status(state), resultText(state, seed) ?? []].flat().join(' '),
    },
    { syntax: 'history', meaning: 'list the last rounds', answer: ({ state }) => historyText(state) },
    {
      syntax: 'luck',
      meaning: 'say whether the lead is luck or skill',
      answer: ({ state }) => describeLuck(state.score, state.opponent),
    },
    {
      syntax: 'forecast',
      meaning: "give the Learner's last forecast, and its reasons",
      answer: ({ state }) => forecastText(state),
    },
    {
      syntax: 'proof',
      meaning: 'show that the computer picked before you',
      answer: ({ state }) => proofText(state),
    },
    {
      syntax: 'rules',
      meaning: 'say what beats what',
      answer: ({ state: { variant } }) =>
        gesturesOf(variant)
          .map((gesture) => describeGesture(gesture, variant))
          .join('\n'),
    },
  ];
}

function greet(match: Match): string {
  const purpose = matchWinnerOf(match) ? 'start a rematch' : 'play';
  const invitation = match.opponent === 'random' ? ', or challenge to take on the Learner' : '';
  return `${status(match)} Type ${listChoices(gesturesOf(match.variant))} to ${purpose}${invitation}.`;
}

function roundText(match: Match): string | undefined {
  const round = lastRoundOf(match);
  if (!round) return undefined;
  const pick = round.player === round.computer ? [] : [`The computer picked ${gestureName(round.computer)}.`];
  // Only a read is worth hearing at every round. The rest is there on request.
  const reading = match.reveal?.opened.decision?.hasRead ? explanationOf(match).slice(0, 1) : [];
  return [
    `${ROUND_HEADLINES[winnerOf(round)]}.`,
    ...pick,
    `${verdictOf(round)}.`,
    scoreSentence(match),
    ...reading,
  ].join(' ');
}

/** RPSLS for a person at the prompt. `seed` goes in the line to pass on. */
export function personDialogue(seed: string | undefined): PersonDialogue<RpslsState, RpslsAction> {
  return {
    words: wordsFor(seed),
    greet,
    read: readMove,
    reply(state, action, note) {
      if (action.type === 'play') return [roundText(state), resultText(state, seed) ?? []].flat().join('\n');
      return action.type === 'new' ? `New ${describeTerms(state)}.` : changeText(state, note);
    },
    async afterReply(prompt, action) {
      if (action.type !== 'play' || !matchWinnerOf(prompt.state)) return;
      if (!(await prompt.confirm('Rematch?'))) return;
      prompt.dispatch({ type: 'new' });
      prompt.say(`New ${describeTerms(prompt.state)}.`);
    },
  };
}
