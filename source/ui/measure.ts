import type { DOMElement } from 'ink';
import {
  type Context,
  createContext,
  type RefObject,
  useContext,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { Size } from '#lib/size.ts';
import { sizeOf } from './ink-internals.ts';

/** A ref to a `Box`. */
export type BoxRef = RefObject<DOMElement | null>;

/** Looks at the layout, and says whether it changed any state. */
export type LayoutListener = () => boolean;

/** The listeners that the renderer calls after each layout, until none changes anything. */
export const LayoutContext: Context<Set<LayoutListener>> = createContext(new Set<LayoutListener>());

/**
 * State that is read from the layout. It settles before the frame is drawn. `measure` gives a new value, or
 * an equal one to leave it be; values are compared field by field.
 */
export function useMeasured<Value extends object>(initial: Value, measure: (current: Value) => Value): Value {
  const listeners = useContext(LayoutContext);
  const [value, setValue] = useState(initial);
  const latest = useRef({ value, measure });
  useLayoutEffect(() => {
    latest.current = { value, measure };
  });
  useLayoutEffect(() => {
    const listener = (): boolean => {
      const { value: current, measure: read } = latest.current;
      const next = read(current);
      const hasChanged = (Object.keys(next) as (keyof Value)[]).some((name) => next[name] !== current[name]);
      if (hasChanged) setValue(next);
      return hasChanged;
    };
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [listeners]);
  return value;
}

/** A box's size, in the shape of the hook of the same name in Ink 8. */
export interface BoxMetrics extends Size {
  readonly hasMeasured: boolean;
}

const UNMEASURED: BoxMetrics = { width: 0, height: 0, hasMeasured: false };

/** The size that a box was laid out at, in the same frame. */
export function useBoxMetrics(box: BoxRef): BoxMetrics {
  return useMeasured(UNMEASURED, () =>
    box.current ? { ...sizeOf(box.current), hasMeasured: true } : UNMEASURED,
  );
}
