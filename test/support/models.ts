import { randomStream } from '#lib/random.ts';

/** A model's state from a seed. */
export const started = (model, seed = 'test') => model.start(randomStream(seed, model.id));

/** The state after some actions. */
export const after = (model, state, ...actions) =>
  actions.reduce((now, action) => model.reduce(now, action).state, state);
