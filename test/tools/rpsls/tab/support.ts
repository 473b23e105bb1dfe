import { beats, GESTURE_KEYS, gesturesOf } from '#tools/rpsls/model/rules.ts';

const WANTED = {
  W: (gesture, sealed) => beats(gesture, sealed),
  L: (gesture, sealed) => beats(sealed, gesture),
  T: (gesture, sealed) => gesture === sealed,
};

/** Plays rounds with these results, as in `WLT`, by looking at the sealed pick. */
export function playFor(app, results) {
  for (const result of results) {
    const { variant, sealed } = app.state;
    app.press(GESTURE_KEYS[gesturesOf(variant).find((gesture) => WANTED[result](gesture, sealed.gesture))]);
  }
  return app;
}

/** The options of `openApp` that stand for some flags. */
export const withTerms = (terms, options = {}) => ({
  setup: { rpsls: [{ type: 'configure', ...terms }] },
  ...options,
});
