// What the tests of the League screen share.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

import { COMMAND, button, closeDialog, downloaded, expect, radio, test } from "./fixtures.js";

export const example = (name) =>
  readFileSync(resolve(import.meta.dirname, "../../examples/trios", name));

export const view = (page, name) => radio(page, name).tap();
export const progress = (page) => page.locator(".progress");
export const card = (page, name) => page.getByRole("region", { name, exact: true });
export const week = (page) => page.getByRole("combobox", { name: "Week", exact: true });
export const standings = (page) => page.locator("[data-part=standings] tbody tr");
export const score = (page, bowler, game) => page.getByLabel(`${bowler}, game ${game}`);

/** Each row's cells, as in `1 Owls 4 0`. */
export async function expectStandings(page, ...expected) {
  const written = (rows) =>
    rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(" "));
  await expect.poll(() => standings(page).evaluateAll(written)).toEqual(expected);
}

export async function openExample(page) {
  await page.goto("/#league");
  await button(page, "Open the example").tap();
  await expect(standings(page)).toHaveCount(4);
}

/** Opens a dialog by a button, and closes it by the one called `choice`. */
export async function closeWith(page, within, name, choice) {
  await within.getByRole("button", { name }).tap();
  await closeDialog(page, choice);
}

/** Drops files on the page, from their names and contents. */
export async function drop(page, files) {
  await page.locator(".league").waitFor();
  const sent = Object.entries(files).map(([name, bytes]) => [name, [...Buffer.from(bytes)]]);
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of files) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, sent);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.locator(".import")).toHaveAttribute("aria-busy", "false");
}

/** The HTML sheet that the command prints for these files. */
export function commandsSheet(files) {
  const cwd = test.info().outputPath("files");
  mkdirSync(cwd, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(resolve(cwd, name), bytes);
  const names = Object.keys(files).flatMap((name) =>
    /toml$/.test(name) ? ["--rules", name] : name,
  );
  return String(
    execFileSync(COMMAND, ["bowling", "league", "--html", ...names], { cwd, stdio: "pipe" }),
  );
}

export async function pagesSheet(page) {
  await view(page, "Sheet");
  return downloaded(button(page, "Save"));
}

export async function exported(page) {
  await view(page, "Files");
  const files = {};
  for (const name of ["rules.toml", "roster.csv", "scores.csv"]) {
    files[name] = await downloaded(button(page, name));
  }
  return files;
}
