import { readFileSync } from "node:fs";
import { resolve } from "node:path";

import { button, closeDialog, expect, field, test, undoKey } from "./fixtures.js";
import {
  card,
  commandsSheet,
  drop,
  example,
  expectStandings,
  exported,
  openExample,
  pagesSheet,
  progress,
  standings,
} from "./league.js";

const read = (path) => readFileSync(resolve(import.meta.dirname, path));
const dialog = (page) => page.getByRole("dialog");
const HEADER = "Lane,Team,Bowler,Game 1,Game 2\n";

test("the example opens with one tap, and has the command's sheet", async ({ page }) => {
  await openExample(page);
  const names = ["rules.toml", "roster.csv", "week1.csv", "week2.csv", "week3.csv"];
  const files = Object.fromEntries(names.map((name) => [name, example(name)]));
  expect(await pagesSheet(page)).toBe(commandsSheet(files));
});

test("an export starts the same league again", async ({ page }) => {
  await openExample(page);
  const sheet = await pagesSheet(page);
  const files = await exported(page);
  expect(commandsSheet(files)).toBe(sheet);
  await drop(page, files);
  await expect(dialog(page)).not.toContainText("replaces");
  await button(page, "Make a new league of them").tap();
  await closeDialog(page, "Start the league");
  expect(await pagesSheet(page)).toBe(sheet);
});

test("a dropped workbook shows how it was read, and gives the command's sheet", async ({
  page,
}) => {
  const files = { "league.xlsx": read("league.xlsx"), "rules.toml": example("rules.toml") };
  await page.goto("/#league");
  await drop(page, files);
  await expect(dialog(page).getByLabel("Column C is").first()).toHaveValue("entering");
  await expect(dialog(page)).toContainText("the scores of weeks 1 to 3");
  await dialog(page).getByLabel("Week 3").tap();
  await expect(dialog(page)).toContainText("the scores of weeks 1, 2");
  await dialog(page).getByLabel("Week 3").tap();
  await closeDialog(page, "Start the league");
  expect(await pagesSheet(page)).toBe(commandsSheet(files));
});

test("a damaged workbook is named, and the others are read", async ({ page }) => {
  const damaged = read("../../crates/sheets/tests/sheets/libreoffice/typed.xls").subarray(0, 3000);
  await page.goto("/#league");
  await drop(page, { "week1.csv": example("week1.csv"), "old.xls": damaged });
  await expect(card(page, "old.xls")).toContainText("the workbook is damaged");
  await expect(button(page, "Start the league")).toBeDisabled();
  await button(card(page, "old.xls"), "Leave out").tap();
  await closeDialog(page, "Start the league");
  await expect(standings(page)).toHaveCount(4);
});

test("columns can be named", async ({ page }) => {
  await page.goto("/#league");
  await drop(page, {
    "week1.csv": "Ploeg,Speler,Eerste,Tweede\nOwls,Ana,150,160\nBats,Ben,170,120",
  });
  for (const [column, name] of Object.entries({ A: "team", B: "bowler", C: "game1", D: "game2" })) {
    await dialog(page).getByLabel(`Column ${column} is`).selectOption(name);
  }
  await closeDialog(page, "Start the league");
  await expectStandings(page, "1 Owls 2 1 2 310", "2 Bats 1 2 1 290");
});

test("a file that can't be taken whole changes nothing", async ({ page }) => {
  await page.goto("/#league");
  await drop(page, { "week1.csv": `${HEADER}1,Owls,Ana,150,160\n2,Bats,Ben,17o,180` });
  await expect(dialog(page).locator(".fault")).toContainText(/Row 3: .*17o/);
  await expect(button(page, "Start the league")).toBeDisabled();
});

test("a file says what it would replace, and can be another week", async ({ page }) => {
  await openExample(page);
  const before = await standings(page).allTextContents();
  await drop(page, { "week1.csv": example("week2.csv") });
  await expect(dialog(page)).toContainText("This replaces scores in week 1");
  await closeDialog(page, "Replace and add");
  await expect(standings(page)).not.toHaveText(before);
  await undoKey(page).tap();
  await expect(standings(page)).toHaveText(before);

  await drop(page, { "week1.csv": example("week2.csv") });
  await field(page, "Their first week is week").fill("4");
  await closeDialog(page, "Add to the league");
  await expect(progress(page)).toContainText("up to week 4");
});

test("a night's file needs neither a week nor teams", async ({ page }) => {
  await openExample(page);
  await drop(page, { "tonight.csv": "Bowler,Game 1,Game 2,Game 3\nANA REYES,201,202,203" });
  await field(page, "This file is week").fill("4");
  await expect(dialog(page)).toContainText("the scores of week 4");
  await expect(dialog(page)).not.toContainText("new bowler");
  await closeDialog(page, "Add to the league");
  expect((await exported(page))["scores.csv"]).toContain("4,,,Owls,Ana Reyes,201,202,203");
});
