import { resolve } from 'node:path';
import { build } from 'esbuild';
import { createLearner, decide, observe, study } from '#tools/rpsls/model/learner/learner.ts';

/** A version of the Learner. */
export interface Engine {
  readonly createLearner: typeof createLearner;
  readonly decide: typeof decide;
  readonly observe: typeof observe;
  readonly study: typeof study;
}

/** The Learner of this checkout. */
export const THIS_ENGINE: Engine = { createLearner, decide, observe, study };

/** Loads the Learner of another checkout of Parlor. */
export async function loadEngine(checkout: string): Promise<Engine> {
  const { outputFiles } = await build({
    entryPoints: [resolve(checkout, 'source/tools/rpsls/model/learner/learner.ts')],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const loaded = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`);
  // Version 1.0 observes every round in the same way.
  return { study: loaded.observe, ...loaded };
}
