import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

import { test as base, expect } from "@playwright/test";

export { expect };

export const COMMAND =
  process.env.SCOREKEEP ?? resolve(import.meta.dirname, "../../target/debug/scorekeep");

/** Runs in the page. By its events' clock, taps are a second apart however fast the test is. */
function paceTaps() {
  let now = 0;
  const advance = () => {
    now += window.nextTapAfterMs ?? 1000;
    window.nextTapAfterMs = undefined;
  };
  addEventListener("pointerdown", advance, { capture: true });
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}

/** Every test fails on an uncaught error, or on a request to another site, in any window. */
async function watched(context, baseURL, use) {
  const faults = [];
  await context.addInitScript(paceTaps);
  context.on("weberror", (thrown) => faults.push(thrown.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== baseURL) faults.push(request.url());
  });
  await use(context);
  expect(faults).toEqual([]);
}

export const test = base.extend({
  context: ({ context, baseURL }, use) => watched(context, baseURL, use),
  /** A page with a storage of its own. */
  otherDevice: async ({ browser, baseURL }, use) => {
    const context = await browser.newContext();
    await watched(context, baseURL, async () => use(await context.newPage()));
    await context.close();
  },
});

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const radio = (within, name) => within.getByRole("radio", { name, exact: true });
export const group = (within, name) => within.getByRole("group", { name, exact: true });
export const field = (within, name) => within.getByRole("textbox", { name, exact: true });

/** A bowler's line on the sheet. */
export const line = (page, name = "Bowler 1") => page.getByRole("region", { name, exact: true });
export const total = (page, name) => line(page, name).locator(".total");
export const entry = (page) => page.getByRole("region", { name: "Enter a ball" });
export const headline = (page) => page.locator(".headline");

export const undoKey = (within) => within.getByRole("button", { name: /^Undo/ });
export const redoKey = (within) => within.getByRole("button", { name: /^Redo/ });
export const toast = (page) => page.locator(".toast");
export const frame = (page, number, name) =>
  line(page, name).getByRole("button", { name: `Frame ${number}:` });
export const working = (page) => page.getByRole("region", { name: "The working" });
export const rules = (page) => page.getByRole("combobox", { name: "Rules" });

/** Taps its way to the screen at `#tab`, by way of Home if it belongs to another game. */
export async function goTo(page, tab) {
  await page.getByRole("banner").waitFor();
  const link = page.locator(`a[href="#${tab}"]`);
  if ((await link.count()) === 0) await page.getByRole("link", { name: "Home" }).tap();
  await link.first().tap();
}

/** Taps twice at one spot, whatever the first tap brings there. */
export async function doubleTap(control) {
  const page = control.page();
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await tap();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.evaluate(() => (window.nextTapAfterMs = 150));
  await tap();
}

/** Closes the dialog, and waits until it has given up its entry in the browser's history. */
export async function closeDialog(page, name = "Close") {
  await page.evaluate(() => {
    window.wentBack = new Promise((resolve) => addEventListener("popstate", () => resolve()));
  });
  await button(page, name).tap();
  await page.evaluate(() => window.wentBack);
}

/** Opens the page as on another day: with its storage, and without an address. */
export async function restart(page, tab = "") {
  await page.goto("about:blank");
  await page.goto(`/${tab}`);
}

/** What the device itself holds under `key`, once the page's writes so far are done. */
export const stored = (page, key) =>
  page.evaluate(async (key) => {
    const answer = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("scorekeep"));
    const read = () => answer(database.transaction("texts").objectStore("texts").get(key));
    // One write may be under way, with another waiting for it.
    await read();
    const text = await read();
    database.close();
    return text ?? null;
  }, key);

/** Runs in the page. From then on, IndexedDB takes no text. */
export function refuseWrites() {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
}

/** Runs in the page, before its scripts. */
export function blockStorage() {
  const get = () => {
    throw new DOMException("denied", "SecurityError");
  };
  for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get });
  }
}

/**
 * Opens the page for the first time, on a device where an earlier release left `values`. They are
 * stored before any of its scripts run: a page that is still starting would use up their notices.
 */
export async function openWith(page, values, tab = "#bowling") {
  expect(page.url(), "the page is not open yet").toBe("about:blank");
  await page.addInitScript((values) => {
    if (location.protocol !== "http:" || localStorage.getItem("seeded")) return;
    localStorage.setItem("seeded", "yes");
    for (const key in values) localStorage.setItem(`scorekeep:${key}`, values[key]);
  }, values);
  await page.goto(`/${tab}`);
}

/** A stored ten-pin game of one bowler. */
export const savedGame = (started, name, marks) => {
  const balls = [...marks].map((mark) => ({ mark }));
  return JSON.stringify({
    format: 1,
    started,
    changed: started,
    variant: "tenpin",
    bowlers: [{ name, balls }],
  });
};

/** Opens a link to a match. Each bowler has a game of one mark to a ball, such as `X 7/`. */
export function openMatch(page, games, variant = "tenpin") {
  const bowlers = Object.entries(games).flatMap(([name, game]) => [
    ["name", name],
    ["balls", [...game.replaceAll(" ", "")].join()],
  ]);
  return page.goto(`/#bowling?${new URLSearchParams([["variant", variant], ...bowlers])}&v=1`);
}

/** The text of the file that a tap on `control` saves. */
export async function downloaded(control) {
  const download = control.page().waitForEvent("download");
  await control.tap();
  return readFileSync(await (await download).path(), "utf8");
}

export const upload = (page, label, text) =>
  page
    .getByLabel(label)
    .setInputFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(text) });

export async function backUp(page) {
  await button(page, "Backup").tap();
  const file = await downloaded(button(page, "Save a backup"));
  await closeDialog(page);
  return file;
}

export async function restore(page, file, outcome = "is restored") {
  await button(page, "Backup").tap();
  await upload(page, "Restore a backup", file);
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(outcome);
  await closeDialog(page);
}

/** Taps a key for each mark of a game such as `X 7/ 9-`. */
export async function bowl(page, game) {
  for (const mark of game.replaceAll(" ", "")) {
    const shown = { "-": "–", F: "Foul" }[mark] ?? mark;
    await entry(page)
      .getByRole("button")
      .and(page.getByText(shown, { exact: true }))
      .tap();
  }
}

export async function expectMarks(page, marks, name) {
  const written = (frames) =>
    frames
      .map((frame) => frame.textContent)
      .join(" ")
      .trim();
  await expect.poll(() => line(page, name).locator(".marks").evaluateAll(written)).toBe(marks);
}

export async function newGame(page, names, variant = "Ten-pin") {
  await button(page, "New game").tap();
  for (const [at, name] of names.entries()) {
    const box = field(page, `Name of bowler ${at + 1}`);
    if (at > 0 && (await box.count()) === 0) await button(page, "Add a bowler").tap();
    await box.fill(name);
  }
  await page.getByLabel("Variant").selectOption({ label: variant });
  await closeDialog(page, "Start");
}

export async function typeGame(page, game, name = "Bowler 1") {
  const box = field(page, `${name}'s game`);
  if ((await page.locator("details[open]").count()) === 0) {
    await page.getByText("Show the working").tap();
  }
  await box.fill(game);
  await box.press("Enter");
}

/** Taps tiles such as `123m55z` on the picker. */
export async function tapTiles(page, tiles) {
  for (const [, digits, suit] of tiles.matchAll(/(\d+)([mpsz])/g)) {
    for (const digit of digits) await tileKey(page, digit + suit).tap();
  }
}

export const tileKey = (page, tile, within = "Tiles to add") =>
  group(page, within).locator(`button:has([data-tile="${tile}"])`).first();

/** The JSON lines that the command prints. */
export function command(args, input = "") {
  const output = execFileSync(COMMAND, [...args, "--json"], { input });
  return String(output).trim().split("\n").map(JSON.parse);
}

/** Sets the date, now and after a restart. Playwright's clock would replace the pace of taps too. */
export async function setTime(page, time) {
  const set = (time) => void (Date.now = () => time);
  await page.addInitScript(set, Number(time));
  await page.evaluate(set, Number(time));
}
