// The Chromium that the tests and the scripts drive, and the server of the built page.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "@playwright/test";
import { preview } from "vite";

/** The first of these programs that is on `PATH`. @param {string[]} names */
export function installed(...names) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

// Without a path, Playwright uses the browser that `npx playwright install chromium` fetches.
// The headless shell is preferred because it opens a page much sooner.
export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ??
    installed("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
};

/**
 * Serves the built page while `visit` runs.
 * @param {(address: string) => Promise<void>} visit
 */
export async function withServer(visit) {
  const server = await preview({ preview: { host: "127.0.0.1", port: 0 }, logLevel: "warn" });
  try {
    await visit(server.resolvedUrls?.local[0] ?? "");
  } finally {
    await server.close();
  }
}

/** @param {(browser: import("@playwright/test").Browser, address: string) => Promise<void>} visit */
export async function withPage(visit) {
  const browser = await chromium.launch(launchOptions);
  try {
    await withServer((address) => visit(browser, address));
  } finally {
    await browser.close();
  }
}
