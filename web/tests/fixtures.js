import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

import { test as base, expect } from "@playwright/test";

export { expect };

const COMMAND = resolve(import.meta.dirname, "../../target/debug/scorekeep");

/** Every test fails on an uncaught error, or on a request to another site. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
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
  await button(page, "Start").tap();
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
