import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

import { test as base, expect } from "@playwright/test";

export { expect };

export const COMMAND = resolve(import.meta.dirname, "../../target/debug/scorekeep");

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

/** Every test fails on an uncaught error, or on a request to another site. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    await page.context().addInitScript(paceTaps);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.context().on("request", (request) => {
      if (new URL(request.url()).origin !== baseURL) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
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

export const stored = (page, key) =>
  page.evaluate((key) => localStorage.getItem(`scorekeep:${key}`), key);

export async function openWith(page, values, tab = "#bowling") {
  await page.goto("/#shelf");
  await page.evaluate((values) => {
    for (const key in values) localStorage.setItem(`scorekeep:${key}`, values[key]);
  }, values);
  await restart(page, tab);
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
