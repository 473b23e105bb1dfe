import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/setup.ts'],
    // Only a limit on a test that hangs: no test is timed.
    testTimeout: 120_000,
  },
});
