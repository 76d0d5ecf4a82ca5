// Whatever a release stored must open whole, for ever. Each sample was written by the code of the
// commit or the format in its name. Add samples, and never change one.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";

import {
  backUp,
  button,
  closeDialog,
  expect,
  expectMarks,
  field,
  frame,
  goTo,
  headline,
  openWith,
  redoKey,
  restore,
  rules,
  setTime,
  stored,
  test,
  undoKey,
  upload,
} from "./fixtures.js";
import { score, view } from "./league.js";
import { dialog, expectScores } from "./table.js";

const sample = (name) => readFileSync(resolve(import.meta.dirname, "samples", name), "utf8");
const STORAGE = JSON.parse(sample("storage-902c5f8.json"));
const BACKUP = sample("backup-f3932bd.json");
/** A backup holds every key of its device. */
const DEVICE = JSON.parse(BACKUP).keys;

test("a device from before there was Undo opens on every screen", async ({ page }) => {
  await openWith(page, STORAGE, "");
  await expect(headline(page)).toContainText("8000 points");
  await expect(rules(page)).toHaveValue("house");
  await goTo(page, "mahjong");
  await expect(button(page, "Add 1 of bamboo")).toBeVisible();
  await expect(headline(page)).toContainText("8 points");
  await goTo(page, "shelf");
  await expect(page.locator(".taken")).toHaveText("1");
  await goTo(page, "bowling");
  await expect(frame(page, 2, "Zoë")).toHaveAccessibleName(/8, a split, spare/);
  await expectMarks(page, "72", "Bowler 2");
  await expect(button(page, "Pin 7")).toBeVisible();
  expect(JSON.parse(await backUp(page)).keys).toEqual({ ...STORAGE, tab: "bowling" });
});

test("a device's game and screens open with their histories", async ({ page }) => {
  await openWith(page, DEVICE);
  await expectMarks(page, "81", "Ben");
  await redoKey(page).tap();
  await expectMarks(page, "X 9/", "Zoë");
  await undoKey(page).tap();
  await button(page, "Undo correcting Ben's frame 1").tap();
  await expectMarks(page, "72", "Ben");

  await goTo(page, "shelf");
  await expect(field(page, "Commands")).toHaveValue("1 3 2");
  await undoKey(page).tap();
  await expect(field(page, "Commands")).toHaveValue("1 3");
  await goTo(page, "riichi");
  await expect(headline(page)).toContainText("no yaku");
  await button(page, "Edit").tap();
  await undoKey(dialog(page)).tap();
  await expect(headline(page)).toContainText("1000 points");
});

test("a device opens the table that was open, with its history and its night", async ({ page }) => {
  await openWith(page, DEVICE, "#table");
  await expectScores(page, [16000, 32000, 28000, 24000]);
  await undoKey(page).tap();
  await expectScores(page, [17000, 33000, 25000, 25000]);
  await button(page, "Saved games").tap();
  await expect(dialog(page).getByRole("listitem")).toHaveText([/Ana 43000/, /Ben 33000/]);
  await expect(dialog(page).getByRole("heading", { level: 3 })).toHaveText([/2026/]);
});

test("a device opens the league that was open, and a long and a short history", async ({
  page,
}) => {
  await openWith(page, DEVICE, "");
  await view(page, "Scores");
  await expect(score(page, "Bowler 1 of 10", 1)).toHaveValue("300");
  await undoKey(page).tap();
  await expect(score(page, "Bowler 1 of 10", 1)).toHaveValue("136");

  await button(page, "Leagues").tap();
  await closeDialog(page, "Start from nothing");
  await button(page, "Leagues").tap();
  const leagues = dialog(page).locator(".open");
  await expect(leagues).toHaveCount(3);
  await expect(leagues).toContainText([/^Tuesday Trios.*2026/, /^Long Fours.*2026/]);
  await leagues.getByText("Tuesday Trios").tap();
  await view(page, "Scores");
  await expect(score(page, "Ana Reyes", 1)).toHaveValue("101");
  await undoKey(page).tap();
  await expect(score(page, "Ana Reyes", 1)).toHaveValue("192");
});

test("a backup is restored whole, and a second time adds nothing", async ({ page }) => {
  await page.goto("/#league");
  await expect(button(page, "Open the example")).toBeVisible();
  await restore(page, BACKUP, "Added: 3 games and 2 leagues");
  await expect(page.getByRole("heading", { name: "Long Fours" })).toBeVisible();
  await restore(page, BACKUP, "No game or league has changed.");
  expect(JSON.parse(await backUp(page)).keys).toMatchObject(DEVICE);
});

test("a backup in format 2 brings its lineage, its fork and its bin", async ({ page }) => {
  // The sample's bin must not have run out.
  await setTime(page, new Date(2026, 11, 30));
  await page.goto("/#bowling");
  await button(page, "Backup").tap();
  await upload(page, "Restore a backup", sample("backup-format-2.json"));
  await expect(page.getByRole("row", { name: "X 9 / X 9 -" })).toBeVisible();
  await button(page, "Keep mine").tap();
  await expect(page.getByRole("alert")).toContainText("Added: 2 games and 2 leagues");
  await closeDialog(page);
  // This link has a ball that was since undone, which only the lineage can tell.
  await page.goto(`/${sample("link-format-2.txt").trim()}`);
  await expectMarks(page, "X 9/", "Zoë");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await stored(page, "bin:table:0my8yyfibmox072")).toContain("2+ron+3+mangan");
});
