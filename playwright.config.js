import { defineConfig } from "@playwright/test";

const { CHROMIUM, FIREFOX } = process.env;

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { viewport: { width: 1366, height: 650 } },
  projects: [
    { name: "chromium", use: { launchOptions: { executablePath: CHROMIUM } } },
    // This channel drives a stock Firefox, where the default needs Playwright's own build.
    ...(FIREFOX
      ? [{ name: "firefox", grep: /main flow/, use: { browserName: "firefox", channel: "moz-firefox", launchOptions: { executablePath: FIREFOX } } }]
      : []),
  ],
});
