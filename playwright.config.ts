import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/steps/browser.js';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions(), actionTimeout: 20_000, screenshot: 'only-on-failure' },
  projects: [
    {
      name: 'phone',
      use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
    },
    // A test tagged @once does not depend on the size of the screen.
    { name: 'desktop', use: { viewport: { width: 1280, height: 800 } }, grepInvert: /@once/ },
  ],
});
