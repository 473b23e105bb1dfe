import { inform, type Model, type Notice, refuse, type Step } from '#core/model.ts';
import { grouped } from '#lib/format.ts';
import { hintOf, isOver, isUnderWay, MOST_GUESSES, newGame, outcomeOf, withGuess } from './game.ts';
import { foldGuessing, restoreGame, type SavedGuess, savedGuessSchema, saveGuessing } from './saved.ts';
import { contains, DEFAULT_MAX, rangeLabel } from './search.ts';
import { answerProblem, type GuessAction, type Guessing, takeBackProblem } from './state.ts';
import { type GuessTally, guessStatistics } from './statistics.ts';

type GuessStep = Step<Guessing, SavedGuess>;

function saving(before: Guessing, change: Partial<Guessing>, notice?: Notice): GuessStep {
  const state = { ...before, ...change, isLastSaved: true };
  const ended = !isOver(before.game) && isOver(state.game);
  return { state, record: saveGuessing(before, state, ended || undefined), notice };
}

function restart(state: Guessing, max: number): Guessing {
  const [game, random] = newGame(max, state.random, state.runId);
  return { ...state, game, random };
}

function changeRange(state: Guessing, max: number): GuessStep {
  const { game, isSwapped } = state;
  if (max === game.max) return { state };
  const resumed = state.waiting.find((other) => other.max === max);
  const kept = isUnderWay(game) ? [game] : [];
  const waiting = [...state.waiting.filter((other) => other !== resumed), ...kept];
  const opened = resumed ? { ...state, game: resumed } : restart(state, max);
  const news = [
    `${resumed && !isSwapped ? 'Back to your game' : 'New game'}, from 1 to ${grouped(max)}.`,
    ...(kept.length > 0 && !isSwapped ? [`Your game to ${grouped(game.max)} is kept.`] : []),
  ];
  return saving(state, { ...opened, waiting, answers: [] }, inform(news.join(' ')));
}

function guess(state: Guessing, value: number): GuessStep {
  const { game } = state;
  if (game.guesses.includes(value))
    return refuse(
      state,
      `You already tried ${grouped(value)}: it was too ${outcomeOf(game, value)}. No guess used.`,
    );
  if (game.guesses.length >= MOST_GUESSES)
    return refuse(state, `A game takes at most ${grouped(MOST_GUESSES)} guesses. Give up, or type new.`);
  const remark = inform(`${grouped(value)} was already ruled out: that left ${rangeLabel(game.left)}.`);
  return saving(state, { game: withGuess(game, value) }, contains(game.left, value) ? undefined : remark);
}

function hint(state: Guessing): GuessStep {
  const hints = state.game.hints.append(state.game.guesses.length);
  return saving(state, { game: { ...state.game, hints } }, inform(hintOf(state.game)));
}

function reduce(state: Guessing, action: GuessAction): GuessStep {
  const needsOpenGame = action.type === 'guess' || action.type === 'hint' || action.type === 'give-up';
  if (needsOpenGame && isOver(state.game)) return refuse(state, 'This game is over. Type new to play again.');

  switch (action.type) {
    case 'guess':
      return guess(state, action.value);
    case 'hint':
      return hint(state);
    case 'give-up':
      return saving(state, { game: { ...state.game, gaveUp: true } });
    case 'new':
      return saving(state, state.isSwapped ? { answers: [] } : restart(state, state.game.max));
    case 'range':
      return changeRange(state, action.max);
    case 'swap':
      return action.isSwapped === state.isSwapped
        ? { state }
        : saving(state, { isSwapped: action.isSwapped });
    case 'answer': {
      const problem = answerProblem(state);
      return problem ? refuse(state, problem) : saving(state, { answers: [...state.answers, action.answer] });
    }
    case 'overtaken':
      return { state: { ...state, isLastSaved: false } };
    case 'take-back': {
      const problem = takeBackProblem(state);
      return problem ? refuse(state, problem) : saving(state, { answers: state.answers.slice(0, -1) });
    }
  }
}

/** Guess the number. */
export const guessing: Model<Guessing, GuessAction, SavedGuess, GuessTally> = {
  id: 'guess',
  schema: savedGuessSchema,
  statistics: guessStatistics,
  fold: foldGuessing,
  start(source, saved, runId) {
    const [game, random] = saved ? [restoreGame(saved.game), source] : newGame(DEFAULT_MAX, source, runId);
    const { waiting = [], isSwapped = false, answers = [] } = saved ?? {};
    return { game, waiting: waiting.map(restoreGame), isSwapped, answers, random, runId, isLastSaved: false };
  },
  reduce,
  // Each copy keeps its own game, but must save it whole after another's record.
  adopt: () => ({ type: 'overtaken' }),
};
