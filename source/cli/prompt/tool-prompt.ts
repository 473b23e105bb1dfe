import type { Model } from '#core/model.ts';
import type { Session } from '#core/session.ts';
import { fail, ok } from '#lib/result.ts';
import { quote } from '#lib/text.ts';
import type { Context } from '../command.ts';
import type { PersonDialogue, Prompt, Word } from '../conversation.ts';
import type { Person } from './person.ts';
import { matchWord } from './words.ts';

/** What every tool's prompt shares in one visit. */
export interface Surroundings {
  readonly session: Session;
  readonly person: Person;
  readonly runTask: Context['runTask'];
}

function promptFor(
  model: Model | undefined,
  { session, person, runTask }: Surroundings,
): Prompt<unknown, unknown> {
  return {
    session,
    runTask,
    get state() {
      return model && session.stateOf(model);
    },
    dispatch: (action) => model && session.dispatch(model, action),
    say: (text) => person.say(text),
    ask: (question) => person.ask(question),
    confirm: (question) => person.confirm(question),
  };
}

/** One tool's dialogue with a person. */
export class ToolPrompt {
  readonly id: string;
  readonly #dialogue: PersonDialogue<unknown, unknown>;
  readonly #prompt: Prompt<unknown, unknown>;
  readonly #person: Person;

  constructor(
    { id, model }: { readonly id: string; readonly model?: Model },
    dialogue: PersonDialogue<unknown, unknown>,
    surroundings: Surroundings,
  ) {
    this.id = id;
    this.#dialogue = dialogue;
    this.#prompt = promptFor(model, surroundings);
    this.#person = surroundings.person;
  }

  /** The words of the tool's present mode. */
  get words(): Word<unknown, unknown>[] {
    return this.#dialogue.words.filter((word) => word.when?.(this.#prompt.state) ?? true);
  }

  /** Greets the person, and asks whatever the tool starts by asking. */
  async greet(): Promise<void> {
    this.#person.say(this.#dialogue.greet(this.#prompt.state));
    await this.#dialogue.afterGreeting?.(this.#prompt);
  }

  /** Answers a line. If the tool cannot read it, this says nothing, and gives the reason. */
  async answer(line: string): Promise<string | undefined> {
    const [dialogue, prompt] = [this.#dialogue, this.#prompt];
    const match = matchWord(line, this.words);
    if (match?.word.answer) {
      this.#person.say(await match.word.answer(prompt, match.rest));
      return undefined;
    }
    const action = match?.word.action
      ? ok(match.word.action)
      : (dialogue.read?.(line, prompt.state) ?? fail(`${quote(line)} is not a word here.`));
    if (!action.ok) return action.problem;
    const notice = prompt.dispatch(action.value);
    if (notice?.tone === 'refusal') {
      this.#person.say(notice.text);
      return undefined;
    }
    this.#person.say(dialogue.reply?.(prompt.state, action.value, notice?.text) ?? notice?.text);
    await dialogue.afterReply?.(prompt, action.value);
    return undefined;
  }
}
