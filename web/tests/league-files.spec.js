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
  view,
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

test("an export that the command would read otherwise says so", async ({ page }) => {
  await openExample(page);
  await view(page, "Teams");
  await field(page, "Name of bowler 1 of Owls").fill("=1+1");
  expect((await exported(page))["scores.csv"]).toContain(",'=1+1,");
  await expect(card(page, "Export")).toContainText("a sheet that differs");
});

test("a column of handicaps gets a note while the rules give none", async ({ page }) => {
  await page.goto("/#league");
  await drop(page, {
    "week1.csv": "Lane,Team,Bowler,Hdcp,Game 1\n1,Owls,Ana,40,150\n2,Bats,Ben,20,160\n",
  });
  await expect(dialog(page)).toContainText("the rules give none");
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

test("a workbook that makes its reader panic is named, and the others are read", async ({
  page,
}) => {
  const damaged = read("../../crates/sheets/tests/sheets/libreoffice/typed.xls");
  damaged[3291] = 255;
  await page.goto("/#league");
  await drop(page, { "week1.csv": example("week1.csv"), "old.xls": damaged });
  await expect(card(page, "old.xls").getByRole("alert")).toContainText("it is damaged");
  await expect(button(page, "Start the league")).toBeDisabled();
  await button(card(page, "old.xls"), "Leave out").tap();
  await closeDialog(page, "Start the league");
  await expect(standings(page)).toHaveCount(4);
});

test("columns can be named, and named otherwise", async ({ page }) => {
  await page.goto("/#league");
  await drop(page, {
    "week1.csv": "Ploeg,Speler,Eerste,Tweede\nOwls,Ana,150,160\nBats,Ben,170,120",
  });
  for (const [column, name] of Object.entries({ A: "team", B: "bowler", C: "game1", D: "game2" })) {
    await dialog(page).getByLabel(`Column ${column} is`).selectOption(name);
  }
  await closeDialog(page, "Start the league");
  await expectStandings(page, "1 Owls 2 1 2 310", "2 Bats 1 2 1 290");

  await drop(page, {
    "week2.csv": "Team,Bowler,Game 1,Game 2,Game 3\nOwls,Ana,100,100,7\nBats,Ben,200,200,7",
  });
  await dialog(page).getByLabel("Column E is").selectOption("ignored");
  await closeDialog(page, "Add to the league");
  await expectStandings(page, "1 Bats 4 2 3 690", "2 Owls 2 4 0 510");
});

for (const [files, cause] of [
  [{ "week1.csv": `${HEADER}1,Owls,Ana,150,160\n2,Bats,Ben,17o,180` }, /Row 3: .*17o/],
  [
    { "week1.csv": `${HEADER}1,Owls,Ana,150,160\n3,Owls,Ben,170,180` },
    /row 3: .*both lane 1 and lane 3/,
  ],
  [{ "rules.toml": "games = 3\nhandycap = '90%220'" }, /Line 2: handycap is not a key/],
  [{ "week1.pdf": "%PDF-1.7" }, /a PDF/],
]) {
  test(`a file that can't be taken whole changes nothing: ${cause.source}`, async ({ page }) => {
    await page.goto("/#league");
    await drop(page, files);
    await expect(dialog(page).locator(".fault")).toContainText(cause);
    await expect(button(page, "Start the league")).toBeDisabled();
  });
}

test("scores that break a rule are taken in, to be mended", async ({ page }) => {
  await page.goto("/#league");
  await drop(page, { "week1.csv": `${HEADER}1,Owls,Ana,150,160\n2,Bats,Ana,170,180` });
  await closeDialog(page, "Start the league");
  await expect(page.locator(".fault")).toContainText("Ana bowls for both Owls and Bats");
  await expect(standings(page)).toHaveCount(0);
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

test("a dated file is the week in its name, and says which averages stay", async ({ page }) => {
  await openExample(page);
  const rows =
    "Date,Team,Bowler,Entering,Game 1,Game 2,Game 3\n2026-09-29,Owls,Ben Okafor,120,1,2,3";
  await drop(page, { "week4.csv": rows });
  await expect(page.locator(".import")).toContainText("scores of week 4");
  await expect(page.locator(".import")).toContainText("Ben Okafor keeps the entering average 148");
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
