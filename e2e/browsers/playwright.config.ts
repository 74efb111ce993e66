import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. It cannot drive browsers of this age: WebDriver does.
export default defineConfig({
  testMatch: 'play.ts',
  globalSetup: '../../scripts/before-tests.js',
  outputDir: '../../test-results/browsers',
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
});
