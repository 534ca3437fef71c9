import { defineConfig } from 'playwright/test';
import { findChromium } from '../scripts/findChromium';

export default defineConfig({
  testDir: '.',
  outputDir: '../test-results',
  globalSetup: './support/fillDemo.ts',
  // Each has a server and a database of its own.
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    launchOptions: { executablePath: findChromium() },
    locale: 'vi-VN',
    // Only offline.spec.ts needs one, and it hides requests from `page.route`.
    serviceWorkers: 'block',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
  projects: [
    { name: 'desktop', grepInvert: /@phone-only/, use: { viewport: { width: 1366, height: 900 } } },
    {
      name: 'phone',
      grep: /@phone/,
      use: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
    },
  ],
});
