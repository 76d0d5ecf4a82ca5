import { defineConfig } from "@playwright/test";

import { launchOptions } from "./scripts/browser.js";

const PORT = Number(process.env.PORT ?? 4319);

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  fullyParallel: true,
  // A test spends part of its time waiting for frames, so there is one more worker than cores.
  workers: 3,
  timeout: 90_000,
  // A first check waits for its screen to load, which on a busy machine takes over the usual 5 s.
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${PORT}`,
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    actionTimeout: 30_000,
    // It would fetch the whole page for every test. Those that go offline allow it.
    serviceWorkers: "block",
    launchOptions,
  },
  webServer: {
    // It has a port of its own, so `npm start` may be running too.
    command: `vite preview --host 127.0.0.1 --port ${PORT} --strictPort --bypass-lock`,
    port: PORT,
  },
});
