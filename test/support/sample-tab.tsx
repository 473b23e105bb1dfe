import { TOOLS } from '#registry.ts';
import { Paragraph } from '#ui/text.tsx';
import { openApp } from './driver.ts';

/** Opens the dashboard on a tab made for one test. Its screen state is whatever `screen` starts as. */
export function openSample({ screen = {}, ...tab }, options = {}) {
  const tool = { id: 'sample', title: 'Sample', command: TOOLS[0].command };
  const whole = {
    startScreen: () => screen,
    bindings: {},
    Rules: () => <Paragraph>No rules.</Paragraph>,
    ...tab,
  };
  return openApp('sample', { ...options, tabs: new Map([[tool, whole]]) });
}

/** A binding on one key that patches the screen's state. */
export const patching = (key, patch, more = {}) => ({
  keys: [key],
  label: `Do ${key}`,
  help: `do ${key}`,
  intent: ({ screen }) => ({ screen: patch(screen) }),
  ...more,
});
