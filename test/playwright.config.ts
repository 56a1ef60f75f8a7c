import { defineConfig } from '@playwright/test';
import { launchOptions, phone } from './browser/chromium.mjs';

// The time limits only catch hangs, on however slow a machine. Speed is the benchmark's business.
export default defineConfig({
  testDir: 'browser',
  projects: [
    { name: 'short', testMatch: '**/*.spec.ts', testIgnore: '**/*.long.spec.ts' },
    { name: 'long', testMatch: '**/*.long.spec.ts' },
  ],
  outputDir: '../test-results',
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { ...phone, launchOptions, actionTimeout: 30_000, navigationTimeout: 60_000, screenshot: 'only-on-failure' },
});
