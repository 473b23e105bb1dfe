import type { Model } from '#core/model.ts';
import { normalizeWords } from '#lib/text.ts';
import { type InputLine, OVERLONG, OVERLONG_TEXT, readLines } from '#system/lines.ts';
import type { Context } from './command.ts';
import type { Conversation } from './conversation.ts';
import { EXIT } from './exit.ts';
import { LineSession } from './line-session.ts';

function isQuit(line: InputLine): boolean {
  return line !== OVERLONG && ['q', 'quit'].includes(normalizeWords(line));
}

/** Answers each line of a script until `quit` or its end, and gives the exit status. */
export async function runScript(
  context: Context,
  model: Model | undefined,
  { opening, script }: Conversation<unknown, unknown>,
): Promise<number> {
  if (!model || !script) throw new Error('This conversation needs a person at a terminal.');
  const { output } = context;
  const lineSession = new LineSession(context);
  await lineSession.start();
  const { session } = lineSession;
  // Someone may be typing while the output goes to a pipe or a file.
  const prompt = context.isInteractive && !output.isJson ? '> ' : '';
  let status: number = EXIT.ok;
  let hasQuit = false;

  const answer = (line: InputLine): number => {
    if (line === OVERLONG) return output.refuse(OVERLONG_TEXT);
    if (line.trim() === '') return EXIT.ok;
    const action = script.read(line, session.stateOf(model));
    if (!action.ok) return output.refuse(action.problem);
    const notice = session.dispatch(model, action.value);
    if (notice?.tone === 'refusal') return output.refuse(notice.text);
    output.reply(script.reply(session.stateOf(model), action.value, notice?.text));
    return EXIT.ok;
  };

  lineSession.open(model, opening);
  if (prompt || (script.speaksFirst && !output.isJson)) output.say(script.greet(session.stateOf(model)));
  lineSession.flush(prompt);

  for await (const lines of readLines(context.input())) {
    if (lines.length === 0) continue;
    lineSession.refresh();
    const quitAt = lines.findIndex(isQuit);
    hasQuit = quitAt >= 0;
    for (const line of hasQuit ? lines.slice(0, quitAt) : lines) status = Math.max(status, answer(line));
    if (hasQuit) break;
    lineSession.flush(prompt);
  }
  // Ctrl+D leaves the cursor after the prompt.
  if (prompt && !hasQuit) output.print('\n');
  lineSession.close();
  return status;
}
