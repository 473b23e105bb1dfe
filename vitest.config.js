import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/setup.ts'],
    // The default leaves a core idle, which on a machine with two is half of it.
    maxWorkers: '100%',
    // Only a limit on a test that hangs: no test is timed.
    testTimeout: 120_000,
  },
});
