import { grouped } from '../lib/format.ts';
import type { Result } from '../lib/result.ts';
import { normalizeWords } from '../lib/text.ts';
import type { Model } from '../models/model.ts';
import { skippedText } from '../models/stats/report.ts';
import type { Journal } from '../system/journal/journal.ts';
import { LINE_LIMIT, type Line, OVERLONG, readLines } from '../system/lines.ts';
import { Session } from '../system/session.ts';
import { type Context, EXIT } from './command.ts';
import type { Output, Reply } from './output.ts';

/** How a tool is played a line at a time. */
export interface Conversation<State, Action> {
  readonly model: Model<State, Action>;
  /** Actions that put the tool in the mode that the flags ask for, whatever was resumed. */
  readonly opening?: readonly Action[];
  /** Whether the greeting holds a question, so that a pipe needs it too. */
  readonly speaksFirst?: boolean;
  greet(state: State): string;
  read(line: string, state: State): Result<Action>;
  reply(state: State, action: Action, note: string | undefined): Reply;
}

/** Reads the rest of the journal, and reports lines that have not been reported before. */
export function settleJournal(journal: Journal, output: Output, caches: boolean): void {
  journal.catchUp();
  const skipped = skippedText(journal.history.takeNewlySkipped());
  if (skipped) output.warn(`${skipped} (${journal.options.path})`);
  if (caches) journal.history.cache();
}

/** Answers each line of input until `quit` or its end, and gives the exit status. */
export async function converse<State, Action>(
  context: Context,
  talk: Conversation<State, Action>,
): Promise<number> {
  const { output, settings, isInteractive } = context;
  const { model } = talk;
  const session = new Session(settings, context.models);
  const hasPrompt = isInteractive && !output.isJson;
  let status: number = EXIT.ok;
  let warning: string | undefined;

  function answer(line: Line): number {
    if (line === OVERLONG)
      return output.refuse(`That line is too long: the limit is ${grouped(LINE_LIMIT)} characters.`);
    if (line.trim() === '') return EXIT.ok;
    const action = talk.read(line, session.stateOf(model));
    if (!action.ok) return output.refuse(action.problem);
    const notice = session.dispatch(model, action.value);
    if (notice?.tone === 'refusal') return output.refuse(notice.text);
    output.reply(talk.reply(session.stateOf(model), action.value, notice?.text));
    return EXIT.ok;
  }

  function show(awaitsInput: boolean): void {
    session.save();
    if (session.journal.warning && session.journal.warning !== warning) output.warn(session.journal.warning);
    warning = session.journal.warning;
    if (awaitsInput && hasPrompt) output.print('> ');
    output.flush();
  }

  if (settings.journal.saves) settleJournal(session.journal, output, true);
  session.recall(model);
  for (const action of talk.opening ?? []) session.dispatch(model, action);
  if (hasPrompt || (talk.speaksFirst && !output.isJson))
    output.print(`${talk.greet(session.stateOf(model))}\n`);
  show(true);

  for await (const lines of readLines(context.input())) {
    if (lines.length === 0) continue;
    const quitAt = lines.findIndex(
      (line) => line !== OVERLONG && ['q', 'quit'].includes(normalizeWords(line)),
    );
    for (const line of quitAt < 0 ? lines : lines.slice(0, quitAt)) status = Math.max(status, answer(line));
    show(quitAt < 0);
    if (quitAt >= 0) break;
  }
  if (settings.journal.saves) settleJournal(session.journal, output, true);
  return status;
}
