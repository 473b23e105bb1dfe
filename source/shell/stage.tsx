import { Box, type DOMElement } from 'ink';
import { Component, createRef, type ReactElement, type ReactNode } from 'react';
import { clickWithin } from '../ui/clickable.tsx';
import { type Editing, EditingContext } from '../ui/field.tsx';

/** A mounted Ink app, from Ink's `render` or from ink-testing-library's. */
export interface Mounted {
  rerender(tree: ReactElement): void;
  readonly stdin: { write(text: string): void };
}

/** Mounts an Ink app whose frames go to the screen. */
export type Mount = (tree: ReactElement) => Mounted;

class Boundary extends Component<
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
export class Stage {
  readonly #box = createRef<DOMElement>();
  readonly #mounted: Mounted;
  readonly #drawFrame: (() => void) | undefined;
  #failure: { readonly error: unknown } | undefined;

  constructor(mount: Mount) {
    this.#mounted = mount(this.#tree(null, undefined));
    // Left to itself Ink draws a frame for every commit, which would be several for each key of a burst.
    const root = this.#box.current?.parentNode;
    this.#drawFrame = root?.onRender;
    if (root) root.onRender = undefined;
  }

  /** Renders and lays out a screen. An error in a view is thrown from here, where Ink would swallow it. */
  render(screen: ReactNode, editing: Editing | undefined): void {
    const tree = this.#tree(screen, editing);
    this.#mounted.rerender(tree);
    // The second pass applies what ink-text-input's effects did, so that it is ready for the next stroke.
    if (editing) this.#mounted.rerender(tree);
    if (this.#failure) throw this.#failure.error;
  }

  /** Sends a stroke to the focused ink-text-input. */
  type(stroke: string): void {
    this.#mounted.stdin.write(stroke);
  }

  /** Draws the frame that was last rendered. */
  draw(): void {
    this.#drawFrame?.();
  }

  /** The laid-out tree. */
  get root(): DOMElement | null {
    return this.#box.current;
  }

  /** Clicks whatever was laid out over a cell. */
  click(x: number, y: number): void {
    if (this.root) clickWithin(this.root, x, y);
  }

  #tree(screen: ReactNode, editing: Editing | undefined): ReactElement {
    const onError = (error: unknown): void => {
      this.#failure = { error };
    };
    return (
      <Box ref={this.#box}>
        <Boundary onError={onError}>
          <EditingContext value={editing}>{screen}</EditingContext>
        </Boundary>
      </Box>
    );
  }
}
