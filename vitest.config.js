import { defineConfig } from 'vitest/config';

// These replace Node's modules, so each needs its own copy of the source. The rest share one, which halves their time.
const MOCKING = ['test/core/journal/**/*.test.ts'];

export default defineConfig({
  test: {
    setupFiles: ['test/support/setup.ts'],
    // The default leaves a core idle, which on a machine with two is half of it.
    maxWorkers: '100%',
    // Only a limit on a test that hangs: no test is timed.
    testTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'journal', include: MOCKING } },
      {
        extends: true,
        test: { name: 'parlor', include: ['test/**/*.test.{ts,tsx}'], exclude: MOCKING, isolate: false },
      },
    ],
  },
});
