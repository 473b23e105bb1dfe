import { Box, type DOMElement } from 'ink';
import { Component, createRef, type ReactElement, type ReactNode } from 'react';
import { takeOverDrawing } from '#ui/ink-internals.ts';
import { LayoutContext, type LayoutListener } from '#ui/measure.ts';

/** A mounted Ink app, from Ink's `render` or from ink-testing-library's. */
export interface Mounted {
  rerender(tree: ReactElement): void;
  readonly stdin: { write(text: string): void };
}

/** Mounts an Ink app whose frames go to the screen. */
export type Mount = (tree: ReactElement) => Mounted;

/** Sizes, then offsets, then those of views inside views settle in turn. More passes than this would be a loop. */
const MOST_LAYOUT_PASSES = 8;

class ErrorBoundary extends Component<
  { onError(error: unknown): void; children: ReactNode },
  { hasFailed: boolean }
> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}

/** Ink, made synchronous: rendering lays the tree out, and a frame is drawn only when one is asked for. */
export class Renderer {
  readonly #box = createRef<DOMElement>();
  readonly #listeners = new Set<LayoutListener>();
  readonly #mounted: Mounted;
  readonly #drawFrame: () => void;
  #tree = this.#wrap(null);
  #isRendering = false;
  #failure: { readonly error: unknown } | undefined;

  /** `requestFrame` is called when a component changes of its own accord, as after a timer. */
  constructor(mount: Mount, requestFrame: () => void) {
    this.#mounted = mount(this.#tree);
    // Left to itself Ink draws a frame for every commit, which would be several for each key of a burst.
    this.#drawFrame = takeOverDrawing(this.#box.current, () => this.#isRendering || requestFrame());
  }

  /** The laid-out tree. */
  get root(): DOMElement {
    if (!this.#box.current) throw new Error('The dashboard is not mounted.');
    return this.#box.current;
  }

  /** Renders a screen and lays it out. An error in a view is thrown from here, where Ink would swallow it. */
  render(screen: ReactNode): void {
    this.#tree = this.#wrap(screen);
    this.commit();
    for (let pass = 0; pass < MOST_LAYOUT_PASSES && this.#measure(); pass++) this.commit();
  }

  /** Applies the changes of state that components have asked for. */
  commit(): void {
    this.#quietly(() => this.#mounted.rerender(this.#tree));
    if (this.#failure) throw this.#failure.error;
  }

  /** Sends a stroke to the focused ink-text-input. */
  type(stroke: string): void {
    this.#quietly(() => this.#mounted.stdin.write(stroke));
  }

  /** Draws the frame that was last rendered. */
  draw(): void {
    this.#drawFrame();
  }

  #measure(): boolean {
    return [...this.#listeners].filter((listener) => listener()).length > 0;
  }

  #quietly(work: () => void): void {
    this.#isRendering = true;
    work();
    this.#isRendering = false;
  }

  #wrap(screen: ReactNode): ReactElement {
    const onError = (error: unknown): void => {
      this.#failure = { error };
    };
    return (
      <Box ref={this.#box}>
        <ErrorBoundary onError={onError}>
          <LayoutContext value={this.#listeners}>{screen}</LayoutContext>
        </ErrorBoundary>
      </Box>
    );
  }
}
