import type { Conversation, PersonDialogue, Prompt, Word } from '#cli/conversation.ts';
import { fail, type Result } from '#lib/result.ts';
import { listChoices, normalizeWords } from '#lib/text.ts';
import { readWhole } from '#lib/typed-number.ts';
import { describeLuck } from '../model/luck.ts';
import { CHALLENGE_LENGTH, LONGEST_MATCH, type Match, matchWinnerOf } from '../model/match.ts';
import type { RpslsAction, TermsChange } from '../model/model.ts';
import { OPPONENT_SENTENCES, OPPONENTS, type Opponent } from '../model/opponent.ts';
import {
  describeRules,
  GESTURE_KEYS,
  GESTURES,
  type Gesture,
  gestureName,
  gesturesOf,
} from '../model/rules.ts';
import type { RpslsState } from '../model/state.ts';
import { readMove, scriptDialogue } from './script.ts';
import {
  cluesText,
  historyText,
  proofText,
  reasonsText,
  resultText,
  roundText,
  sentences,
  statusText,
} from './text.ts';

type RpslsWord = Word<RpslsState, RpslsAction>;
type RpslsPrompt = Prompt<RpslsState, RpslsAction>;

function playing(gesture: Gesture): RpslsWord {
  return {
    syntax: gesture,
    meaning: `play ${gestureName(gesture)}; ${GESTURE_KEYS[gesture]} for short`,
    when: ({ variant }) => gesturesOf(variant).includes(gesture),
  };
}

function setting(syntax: string, meaning: string, terms: TermsChange): RpslsWord {
  return { syntax, meaning, action: { type: 'configure', ...terms } };
}

function challenge(syntax: string, meaning: string, opponent: Opponent): RpslsWord {
  return setting(syntax, `${meaning}, first to ${CHALLENGE_LENGTH}`, { opponent, firstTo: CHALLENGE_LENGTH });
}

function question(syntax: string, meaning: string, answer: (state: RpslsState) => string): RpslsWord {
  return { syntax, meaning, answer: ({ state }) => answer(state) };
}

function noChange(match: Match): string {
  return `Nothing has changed. ${statusText(match)}`;
}

function answerTo(prompt: RpslsPrompt, action: RpslsAction): string {
  return prompt.dispatch(action)?.text ?? noChange(prompt.state);
}

function setLength(prompt: RpslsPrompt, typed: string): string {
  if (typed === '') return 'Say how many wins end the match, as in "first to 10".';
  const wins = readWhole(typed, 1, LONGEST_MATCH);
  if (!wins.ok) return wins.problem;
  return answerTo(prompt, { type: 'configure', firstTo: wins.value });
}

function setOpponent(prompt: RpslsPrompt, typed: string): string {
  const opponent = OPPONENTS.find((name) => name === normalizeWords(typed).replace(/^the /, ''));
  if (opponent) return answerTo(prompt, { type: 'configure', opponent });
  return sentences(
    ...OPPONENT_SENTENCES,
    `Type ${listChoices(OPPONENTS.map((name) => `opponent ${name}`))}.`,
  );
}

const LISTED_WORDS: readonly RpslsWord[] = [
  ...GESTURES.map(playing),
  { syntax: 'first to N', meaning: 'play a match that ends at N wins', answer: setLength },
  { syntax: 'opponent NAME', meaning: `play ${listChoices(OPPONENTS)}`, answer: setOpponent },
  challenge('challenge', 'take on the Learner', 'learner'),
  challenge('mystery', "find Mystery's secret habit", 'mystery'),
  setting('endless', 'play a match with no end', { firstTo: 'endless' }),
  setting('classic', 'play with rock, paper and scissors only', { variant: 'classic' }),
  setting('five', 'play with all five gestures', { variant: 'five' }),
  { syntax: 'new', meaning: 'start a new match', action: { type: 'new' } },
  { syntax: 'undo', meaning: 'bring back the match before this one', action: { type: 'undo' } },
  { syntax: 'redo', meaning: 'return to the match that undo left', action: { type: 'redo' } },
  question('score', 'say how the match stands', (match) => sentences(statusText(match), resultText(match))),
  question('history', 'list the last rounds', historyText),
  question('luck', 'say if the lead is luck or skill', ({ score, opponent }) =>
    describeLuck(score, opponent),
  ),
  question('reasons', "give the Learner's last forecast, and why it picked as it did", reasonsText),
  question('clues', "say how well each possible habit fits Mystery's picks", cluesText),
  question('proof', 'show that the computer picked before you', proofText),
  question('rules', 'say what beats what', ({ variant }) => describeRules(variant)),
];

/** Other names for the listed words. Most are labels on the tab, which someone who knows the tab will try here. */
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  'opponent NAME': ['opponents'],
  challenge: ['play the learner', 'play learner'],
  mystery: ['play mystery'],
  new: ['rematch'],
  score: ['winner', 'ties', 'result'],
  history: ['so far', 'rounds'],
  luck: ['luck?', 'luck or skill', 'luck or skill?'],
  reasons: ['forecast', 'read', 'hunch', 'why'],
  clues: ['habit', 'habits', 'possible habits'],
  proof: ['seal', 'sealed', 'copy the command'],
};

const UNLISTED_WORDS: readonly RpslsWord[] = [
  ...LISTED_WORDS.flatMap((word) => (OTHER_NAMES[word.syntax] ?? []).map((syntax) => ({ ...word, syntax }))),
  setting('learner', 'play the Learner', { opponent: 'learner' }),
  setting('random', 'play Random', { opponent: 'random' }),
  { syntax: 'play GESTURE', meaning: 'play a gesture' },
  { syntax: 'choose GESTURE', meaning: 'play a gesture' },
];

function greet(match: Match): string {
  const gestures = listChoices(gesturesOf(match.variant));
  const purpose = matchWinnerOf(match) ? 'start a rematch' : 'play';
  return `${statusText(match)} Type ${gestures} to ${purpose}, or help for other opponents.`;
}

/** Reads a move, which may come after `play` or `choose`. */
function read(line: string, match: Match): Result<RpslsAction> {
  const move = line.replace(/^\s*(play|choose)(\s+|$)/i, '');
  if (move === '') return fail(`Type ${listChoices(gesturesOf(match.variant))} to play it.`);
  return readMove(move, match);
}

function reply(match: Match, action: RpslsAction, note: string | undefined): string {
  if (action.type !== 'play') return note ?? noChange(match);
  const result = resultText(match);
  return result ? `${roundText(match)}\n${result}` : roundText(match);
}

async function offerRematch(prompt: RpslsPrompt, action: RpslsAction): Promise<void> {
  const hasJustEnded = action.type === 'play' && matchWinnerOf(prompt.state) !== undefined;
  if (hasJustEnded && (await prompt.confirm('Rematch?'))) prompt.say(answerTo(prompt, { type: 'new' }));
}

const person: PersonDialogue<RpslsState, RpslsAction> = {
  words: [...LISTED_WORDS, ...UNLISTED_WORDS.map((word) => ({ ...word, isSynonym: true }))],
  greet,
  read,
  reply,
  afterReply: offerRematch,
};

/** RPSLS, a line at a time: for a person at the prompt, or for a script. */
export function run(): Conversation<RpslsState, RpslsAction> {
  return { script: scriptDialogue, person };
}
