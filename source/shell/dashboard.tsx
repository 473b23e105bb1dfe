import type { DOMElement } from 'ink';
import { createRef, type ReactNode } from 'react';
import type { Input, Point } from '#lib/input.ts';
import type { Size } from '#lib/size.ts';
import { printable } from '#lib/text.ts';
import { EditorContext } from '#ui/field.tsx';
import type { Graphics } from '#ui/room.ts';
import { InputCountContext } from '#ui/scroll-view.tsx';
import { scrollWithin } from '#ui/scrolling.ts';
import { clickAt } from '#ui/targets.ts';
import { TaskContext } from '#ui/use-task.ts';
import { App } from './app.tsx';
import { BackgroundWork } from './background.ts';
import { GLOBAL_BINDINGS } from './bindings.ts';
import { Editor } from './editor.ts';
import { type LayerStack, layerStackOf } from './layers.tsx';
import { type Mount, Renderer } from './renderer.tsx';
import { Router } from './router.ts';
import { type Defer, Scheduler, TaskCache } from './scheduler.ts';
import type { ShellIntent } from './state.ts';
import type { Store } from './store.ts';

/** What the dashboard runs in: a real terminal, or a test. */
export interface DashboardHost {
  readonly mount: Mount;
  readonly defer: Defer;
  readonly graphics: Graphics;
  readonly isSaving: boolean;
  /** The time in milliseconds. */
  now(): number;
  /** Ends the program, after printing any last words. */
  quit(farewells: readonly string[]): void;
  suspend(): void;
  /** Draws the dashboard afresh, also after `print`. */
  repaint(): void;
  /** Leaves the dashboard's screen, and prints on the terminal's own. */
  print(text: string): void;
}

const PROGRESS_INTERVAL_MS = 120;

/** The loop: input → binding → intent → reducer → journal → view. */
export class Dashboard {
  readonly renderer: Renderer;
  /** The box of the layer that takes keys. */
  readonly topLayer = createRef<DOMElement>();
  readonly #store: Store;
  readonly #host: DashboardHost;
  readonly #editor: Editor;
  readonly #router: Router;
  readonly #tasks: TaskCache;
  readonly #background: BackgroundWork;
  readonly #inputs = { count: 0 };
  #app: ReactNode;
  /** The layers, with the states that they were bound to. A key asks for them several times. */
  #bound: { readonly inputs: readonly unknown[]; readonly stack: LayerStack } | undefined;
  /** Where the pointer was, if the input being handled is a turn of the wheel. */
  #pointer: Point | undefined;
  #isFrameRequested = false;
  #lastFrameTime = 0;
  #hasQuit = false;
  #isPrinting = false;

  constructor(store: Store, host: DashboardHost) {
    this.#store = store;
    this.#host = host;
    const scheduler = new Scheduler(host.defer);
    const requestFrame = (): void => this.requestFrame();
    const isProgressDue = (): boolean => host.now() - this.#lastFrameTime >= PROGRESS_INTERVAL_MS;
    const common = { stack: () => this.#stack(), refuse: (text: string) => store.refuse(text) };
    this.renderer = new Renderer(host.mount, requestFrame);
    this.#tasks = new TaskCache(scheduler, { requestFrame, isProgressDue });
    this.#background = new BackgroundWork(store, scheduler, { requestFrame, isProgressDue }, host.isSaving);
    this.#editor = new Editor({
      ...common,
      render: () => this.#render(),
      renderField: () => this.#renderField(),
      type: (stroke) => this.renderer.type(stroke),
    });
    this.#router = new Router(
      {
        ...common,
        now: host.now,
        clearNotice: () => store.clearNotice(),
        clickAt: (point) => this.#clickAt(point),
      },
      this.#editor,
    );
  }

  /** Draws the first frame, and only then turns to the journal. */
  start(): void {
    this.#update();
  }

  /** Handles the inputs of one read in order, and draws one frame for them all. */
  handle(inputs: readonly Input[]): void {
    for (const input of inputs) {
      if (this.#hasQuit) return;
      if (this.#isPrinting && !this.#endPrinting(input)) continue;
      this.#background.refreshJournal();
      this.#inputs.count += 1;
      this.#pointer = input.type === 'key' ? input.at : undefined;
      this.#router.route(input);
      this.#print();
    }
    this.#update();
  }

  /** Draws the screen again at a size. */
  resize(size: Size): void {
    this.#store.update({ type: 'resize', size });
    this.#draw();
  }

  /** Asks for a frame soon. Any number of requests make one. */
  requestFrame(): void {
    if (this.#isFrameRequested) return;
    this.#isFrameRequested = true;
    this.#host.defer(() => this.#isFrameRequested && this.#draw());
  }

  /** Saves what has happened, then shows it, and then looks for work to do between keys. */
  #update(): void {
    if (this.#hasQuit) return;
    // Starting a model can make a record, as for a flag, so that comes before the save.
    this.#stack();
    this.#store.session.save();
    this.#background.refreshJournal();
    this.#draw();
    this.#background.start(this.#host.now());
  }

  #print(): void {
    const printout = this.#store.takePrintout();
    if (!printout) return;
    this.#isPrinting = true;
    const { title, text } = printout;
    this.#host.print(
      `${title}:\n\n${printable(text)}\n\nDrag over it to copy it.\nPress Enter to go back.\n`,
    );
  }

  /** Goes back to the dashboard at any key. It says whether the key should also do its own job, as those that exit do. */
  #endPrinting(input: Input): boolean {
    if (input.type !== 'key') return false;
    this.#isPrinting = false;
    this.#host.repaint();
    return GLOBAL_BINDINGS.quit.keys.includes(input.name);
  }

  #draw(): void {
    if (this.#hasQuit) return;
    this.#isFrameRequested = false;
    this.#render();
    this.renderer.draw();
    this.#store.markDrawn();
    this.#lastFrameTime = this.#host.now();
  }

  #render(): void {
    this.#app = (
      <App
        store={this.#store}
        stack={this.#stack()}
        graphics={this.#host.graphics}
        topLayer={this.topLayer}
      />
    );
    this.#renderField();
    this.#editor.alignCaret();
  }

  /** Renders the same `App` element as before, so that React renders only what reads the editor. */
  #renderField(): void {
    const editor = this.#editor.connect();
    this.renderer.render(
      <InputCountContext value={this.#inputs}>
        <TaskContext value={this.#tasks}>
          <EditorContext value={editor}>{this.#app}</EditorContext>
        </TaskContext>
      </InputCountContext>,
    );
    // ink-text-input corrects its caret in an effect, and has to have done so before the next stroke.
    if (editor.editing) this.renderer.commit();
  }

  #stack(): LayerStack {
    const { shell, tab, tabState } = this.#store;
    const inputs = [shell, tabState.game, tabState.screen, tab.showsStatistics && tabState.statistics()];
    if (!this.#bound?.inputs.every((input, index) => input === inputs[index]))
      this.#bound = { inputs, stack: layerStackOf(this.#store, (intent) => this.#serve(intent)) };
    return this.#bound.stack;
  }

  #clickAt(point: Point): ReturnType<typeof clickAt> {
    // Earlier keys of this read may have moved what is under the pointer.
    this.#render();
    return clickAt(this.renderer.root, point);
  }

  #scroll(key: string): void {
    // Scrolling is the one input after which scroll views do not return to the focus.
    this.#inputs.count -= 1;
    this.#render();
    if (this.topLayer.current) scrollWithin(this.topLayer.current, key, this.#pointer);
  }

  #serve(intent: ShellIntent): void {
    switch (intent.type) {
      case 'quit':
        this.#hasQuit = true;
        this.#host.quit(this.#store.session.close());
        break;
      case 'suspend':
        this.#store.session.save();
        this.#host.suspend();
        break;
      case 'repaint':
        this.#host.repaint();
        break;
      case 'scroll':
        this.#scroll(intent.key);
        break;
      case 'close-and-run':
        this.#store.update({ type: 'close' });
        intent.run();
        break;
      default:
        this.#store.update(intent);
    }
  }
}
