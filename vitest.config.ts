import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Only a guard against hangs: some tests start a compiler. Speed is the benchmark's job.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    coverage: {
      include: ['src/**/*.ts'],
      reporter: [['text', { skipFull: true, skipEmpty: true }], 'text-summary'],
      thresholds: { 100: true },
    },
  },
});
