import { fail, ok } from '#lib/result.ts';
import { listChoices, normalizeWords, quote } from '#lib/text.ts';
import type { Catalog, CatalogEntry } from '../catalog.ts';
import type { Context } from '../command.ts';
import type { Conversation, PersonDialogue, Prompt, Word } from '../conversation.ts';
import { EXIT, Interrupted } from '../exit.ts';
import type { LineEditor, ProcessHost } from '../host.ts';
import { LineSession } from '../line-session.ts';
import { HELP_WORDS, openPlainEditor, Person, QUIT_WORDS } from './person.ts';
import { type ListedWord, listWords, literalOf, matchWord, suggestWord } from './words.ts';

/** The tool that a visit starts in, with the conversation that its command gave. */
export interface Start {
  readonly tool: CatalogEntry;
  readonly conversation: Conversation<unknown, unknown>;
}

/** A tool that the person has been to. */
interface OpenTool {
  readonly id: string;
  readonly dialogue: PersonDialogue<unknown, unknown>;
  readonly prompt: Prompt<unknown, unknown>;
}

const OWN_WORDS: readonly ListedWord[] = [
  { syntax: 'help', meaning: 'list these words' },
  { syntax: 'quit', meaning: 'leave Parlor; so do exit and Ctrl+D' },
];

class TaskStopped extends Error {}

/** A person's stay at the prompt, in one session, moving between the tools. */
class Visit {
  readonly #context: Context;
  readonly #catalog: Catalog;
  readonly #lineSession: LineSession;
  readonly #person: Person;
  readonly #opened = new Map<CatalogEntry, OpenTool>();
  #current: OpenTool | undefined;

  constructor(context: Context, catalog: Catalog, editor: LineEditor) {
    this.#context = context;
    this.#catalog = catalog;
    this.#lineSession = new LineSession(context);
    this.#person = new Person(editor, context.output, this.#lineSession, this.#toolNames);
  }

  get words(): ListedWord[] {
    return [...this.#currentWords, ...this.#toolWords, ...OWN_WORDS];
  }

  /** The words of the present tool, in its present mode. */
  get #currentWords(): Word<unknown, unknown>[] {
    const current = this.#current;
    return current?.dialogue.words.filter((word) => word.when?.(current.prompt.state) ?? true) ?? [];
  }

  get #toolNames(): string[] {
    return this.#catalog.tools.map(({ id }) => id);
  }

  get #toolWords(): ListedWord[] {
    return this.#catalog.tools.map(({ id, command }) => ({ syntax: id, meaning: command.summary }));
  }

  async run(start: Start | undefined): Promise<void> {
    await this.#lineSession.start();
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

  async #answer(line: string): Promise<void> {
    const typed = normalizeWords(line);
    const tool = this.#catalog.tools.find(({ id }) => id === typed);
    if (tool) return this.#enter(tool);
    if (HELP_WORDS.includes(typed)) return this.#person.say(this.#help());
    const problem = this.#current
      ? await this.#answerInTool(this.#current, line)
      : `${quote(line)} is not a tool. Type ${listChoices(this.#toolNames)}.`;
    if (problem) this.#person.say(await this.#refusal(line, problem));
  }

  /** What to say of a line that could not be read: where it would work, what was probably meant, or the `problem`. */
  async #refusal(line: string, problem: string): Promise<string> {
    const [first = ''] = normalizeWords(line).split(' ');
    // After one of the tool's words, or with a number, its own reason says all that is needed.
    if (matchWord(line, this.#currentWords) || /^\d/.test(first)) return problem;
    const withAdvice = `${problem} Type help to list the words.`;
    const isForAnotherMode = matchWord(line, this.#current?.dialogue.words ?? []) !== undefined;
    if (isForAnotherMode) return withAdvice;
    const owners = await this.#toolsThatKnow(line);
    if (owners.length > 0) return `${quote(line)} works in another tool. Type ${listChoices(owners)} first.`;
    const isForShell = first === 'parlor' || this.#catalog.standalone.some(({ id }) => id === first);
    if (isForShell) return `${first} is a command for your shell. Type quit to go back there.`;
    const meant = suggestWord(line, [...this.words, { syntax: 'exit', meaning: '' }]);
    return meant ? `${quote(line)} is not a word here. Did you mean ${meant}?` : withAdvice;
  }

  /** The names of the tools that have the word with which a line starts. */
  async #toolsThatKnow(line: string): Promise<string[]> {
    const names: string[] = [];
    for (const tool of this.#catalog.tools) {
      const conversation = await this.#conversationOf(tool, {
        ...this.#context,
        flags: {},
        flagsInOrder: [],
      });
      if (conversation && matchWord(line, conversation.person.words)) names.push(tool.id);
    }
    return names;
  }

  async #conversationOf(tool: CatalogEntry, context: Context): Promise<Start['conversation'] | undefined> {
    const outcome = await (await tool.command.load()).run({ ...context, isVisiting: true });
    return typeof outcome === 'number' ? undefined : outcome;
  }

  /** Has a tool answer a line. If it cannot read the line, this says nothing, and gives the reason. */
  async #answerInTool({ dialogue, prompt }: OpenTool, line: string): Promise<string | undefined> {
    const match = matchWord(line, this.#currentWords);
    if (match?.word.answer) return void this.#person.say(await match.word.answer(prompt, match.rest));
    const action = match?.word.action
      ? ok(match.word.action)
      : (dialogue.read?.(line, prompt.state) ?? fail(`${quote(line)} is not a word here.`));
    if (!action.ok) return action.problem;
    const notice = prompt.dispatch(action.value);
    if (notice?.tone === 'refusal') return void this.#person.say(notice.text);
    this.#person.say(dialogue.reply?.(prompt.state, action.value, notice?.text) ?? notice?.text);
    await dialogue.afterReply?.(prompt, action.value);
    return undefined;
  }

  #help(): string {
    if (!this.#current) return listWords(this.words);
    const others = this.#toolNames.filter((id) => id !== this.#current?.id);
    const moving = { syntax: listChoices(others), meaning: 'go to that tool' };
    return listWords([...this.#currentWords.filter(({ isSynonym }) => !isSynonym), moving, ...OWN_WORDS]);
  }

  async #enter(tool: CatalogEntry, given?: Start['conversation']): Promise<void> {
    let opened = this.#opened.get(tool);
    if (!opened) {
      const conversation = given ?? (await this.#conversationOf(tool, this.#context));
      if (!conversation) return;
      if (tool.model) this.#lineSession.open(tool.model, conversation.opening);
      opened = { id: tool.id, dialogue: conversation.person, prompt: this.#promptFor(tool) };
      this.#opened.set(tool, opened);
    }
    this.#current = opened;
    this.#person.say(opened.dialogue.greet(opened.prompt.state));
    await opened.dialogue.afterGreeting?.(opened.prompt);
  }

  #promptFor({ model }: CatalogEntry): Prompt<unknown, unknown> {
    const { session } = this.#lineSession;
    return {
      session,
      get state() {
        return model && session.stateOf(model);
      },
      dispatch: (action) => model && session.dispatch(model, action),
      say: (text) => this.#person.say(text),
      ask: (question) => this.#person.ask(question),
      confirm: (question) => this.#person.confirm(question),
      runTask: (label, task) => {
        this.#lineSession.flush();
        return this.#context.runTask(label, task).catch((error) => {
          throw error instanceof Interrupted ? new TaskStopped() : error;
        });
      },
    };
  }
}

/** Talks with a person until they quit. A line that was refused on the way is no failure. */
export async function runVisit(
  context: Context,
  catalog: Catalog,
  host: ProcessHost,
  start?: Start,
): Promise<number> {
  context.output.assumedWidth = 0;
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
