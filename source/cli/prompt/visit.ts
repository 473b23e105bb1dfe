import { listChoices, normalizeWords, quote } from '#lib/text.ts';
import type { Catalog, Entry } from '../catalog.ts';
import type { Context } from '../command.ts';
import type { Conversation } from '../conversation.ts';
import { EXIT, Interrupted } from '../exit.ts';
import type { Host, LineEditor } from '../host.ts';
import { LineSession } from '../line-session.ts';
import { HELP_WORDS, Person, QUIT_WORDS } from './person.ts';
import { openPlainEditor } from './plain-editor.ts';
import { ToolPrompt } from './tool-prompt.ts';
import { type Listed, listWords, literalOf, matchWord, suggestWord } from './words.ts';

/** The tool that a visit starts in, with the conversation that its command gave. */
export interface Start {
  readonly tool: Entry;
  readonly conversation: Conversation<unknown, unknown>;
}

const OWN_WORDS: readonly Listed[] = [
  { syntax: 'help', meaning: 'list these words' },
  { syntax: 'quit', meaning: 'leave Parlor; so do exit and Ctrl+D' },
];

class TaskStopped extends Error {}

/** A person's stay at the prompt, in one session, moving between the tools. */
class Visit {
  readonly #context: Context;
  readonly #tools: readonly Entry[];
  readonly #lineSession: LineSession;
  readonly #person: Person;
  readonly #opened = new Map<Entry, ToolPrompt>();
  #current: ToolPrompt | undefined;

  constructor(context: Context, { tools }: Catalog, editor: LineEditor) {
    this.#context = context;
    this.#tools = tools;
    this.#lineSession = new LineSession(context);
    this.#person = new Person(editor, context.output, this.#lineSession, this.#toolNames);
  }

  get words(): Listed[] {
    return [...(this.#current?.words ?? []), ...this.#toolWords, ...OWN_WORDS];
  }

  get #toolNames(): string[] {
    return this.#tools.map(({ id }) => id);
  }

  get #toolWords(): Listed[] {
    return this.#tools.map(({ id, command }) => ({ syntax: id, meaning: command.summary }));
  }

  async run(start: Start | undefined): Promise<void> {
    try {
      if (start) await this.#stoppable(this.#enter(start.tool, start.conversation));
      else this.#person.say(`Parlor. Type the name of a tool, help or quit.\n${listWords(this.#toolWords)}`);
      for (;;) {
        const line = await this.#person.nextLine(`${this.#current?.id ?? 'parlor'}> `);
        if (line === undefined || QUIT_WORDS.includes(normalizeWords(line))) return;
        if (line.trim() !== '') await this.#stoppable(this.#answer(line));
      }
    } finally {
      this.#lineSession.close();
    }
  }

  // Ctrl+C during slow work stops that work. At the prompt it ends the visit.
  async #stoppable(work: Promise<void>): Promise<void> {
    try {
      await work;
    } catch (error) {
      if (!(error instanceof TaskStopped)) throw error;
      this.#person.say('Stopped.');
    }
  }

  readonly #runTask: Context['runTask'] = (label, task) => {
    this.#lineSession.flush();
    return this.#context.runTask(label, task).catch((error) => {
      throw error instanceof Interrupted ? new TaskStopped() : error;
    });
  };

  async #answer(line: string): Promise<void> {
    const typed = normalizeWords(line);
    const tool = this.#tools.find(({ id }) => id === typed);
    if (tool) return this.#enter(tool);
    if (HELP_WORDS.includes(typed)) return this.#person.say(this.#help());
    const problem = this.#current
      ? await this.#current.answer(line)
      : `${quote(line)} is not a tool. Type ${listChoices(this.#toolNames)}.`;
    if (!problem) return;
    const meant = suggestWord(line, [...this.words, { syntax: 'exit', meaning: '' }]);
    if (meant) return this.#person.say(`${quote(line)} is not a word here. Did you mean ${meant}?`);
    // After a right word, or with a number, the tool's own reason says all that is needed.
    const isUnknown = !matchWord(line, this.words) && !/^\d/.test(typed);
    this.#person.say(isUnknown ? `${problem} Type help to list the words.` : problem);
  }

  #help(): string {
    if (!this.#current) return listWords(this.words);
    const others = this.#toolNames.filter((id) => id !== this.#current?.id);
    const moving = { syntax: listChoices(others), meaning: 'go to that tool' };
    return listWords([...this.#current.words, moving, ...OWN_WORDS]);
  }

  async #enter(tool: Entry, given?: Start['conversation']): Promise<void> {
    let prompt = this.#opened.get(tool);
    if (!prompt) {
      const conversation =
        given ?? (await (await tool.command.load()).run({ ...this.#context, isVisiting: true }));
      if (typeof conversation === 'number') return;
      if (tool.model) this.#lineSession.open(tool.model, conversation.opening);
      const { session } = this.#lineSession;
      prompt = new ToolPrompt(tool, conversation.person, {
        session,
        person: this.#person,
        runTask: this.#runTask,
      });
      this.#opened.set(tool, prompt);
    }
    this.#current = prompt;
    await prompt.greet();
  }
}

/** Talks with a person until they quit. A line that was refused on the way is no failure. */
export async function runVisit(
  context: Context,
  catalog: Catalog,
  host: Host,
  start?: Start,
): Promise<number> {
  let visit: Visit | undefined;
  const completions = (): string[] => visit?.words.map(literalOf).filter(Boolean) ?? [];
  const editor =
    (host.env.TERM !== 'dumb' && (await host.openEditor?.(completions))) || openPlainEditor(host);
  try {
    visit = new Visit(context, catalog, editor);
    await visit.run(start);
  } finally {
    editor.close();
  }
  return EXIT.ok;
}
