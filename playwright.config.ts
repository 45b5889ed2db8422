import { defineConfig } from '@playwright/test';
import { installedChromium } from './scripts/toolchain/chromium';

export default defineConfig({
  projects: [
    { name: 'browser', testDir: 'tests/browser' },
    { name: 'package', testDir: 'tests/package' },
  ],
  outputDir: 'build/test-results',
  reporter: 'list',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    locale: 'en-US',
    actionTimeout: 20_000,
    launchOptions: { executablePath: installedChromium() },
  },
});
