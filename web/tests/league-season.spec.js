// The controls for an untidy season.

import {
  button,
  closeDialog,
  downloaded,
  expect,
  field,
  group,
  radio,
  test,
  undoKey,
} from "./fixtures.js";
import {
  card,
  closeWith,
  commandsSheet,
  drop,
  example,
  exported,
  openExample,
  pagesSheet,
  progress,
  score,
  standings,
  view,
  week,
} from "./league.js";

async function start(page, files) {
  await page.goto("/#league");
  await drop(page, files);
  await closeDialog(page, "Start the league");
}

const SINGLES = {
  "rules.toml": "handicap = '100%200'\n[points]\ngame = 3",
  "scores.csv": `Week,Team,Bowler,Entering,Score
    1,Owls,Ana,150,151\n1,Bats,Ben,150,150\n2,Owls,Ana,,160\n2,Bats,Ben,,150`,
};

test("a correction says which results it changed, from its first key to its last", async ({
  page,
}) => {
  await start(page, SINGLES);
  await view(page, "Scores");
  await week(page).selectOption("1");
  await score(page, "Ana", 1).tap();
  await page.keyboard.type("200");
  await expect(progress(page)).toHaveText("Week 2: Owls 4 → 0, Bats 0 → 4");
  await expect(page.getByLabel("Opponent").first()).toHaveValue("2");
  await undoKey(page).tap();
  await expect(progress(page)).toHaveText("Week 2: Owls 0 → 4, Bats 4 → 0");
  await view(page, "Teams");
  await button(page, "Add a team").tap();
  await expect(progress(page)).toContainText("Every score is in");
});

test("a postponement, a change, a forfeit and a fine give the command's sheet", async ({
  page,
}) => {
  test.slow();
  await openExample(page);
  await view(page, "Scores");
  await score(page, "Ana Reyes", 3).fill("");
  await closeWith(page, card(page, "Owls"), "Postpone or forfeit", "Postpone the match");
  await expect(card(page, "Herons")).toContainText("Postponed");

  await button(page, "Start week 4").tap();
  await closeWith(page, card(page, "Herons"), "Postpone or forfeit", "Forfeit by Herons");
  await page.getByRole("button", { name: /^Ben Okafor/ }).tap();
  await radio(page, "From game 3").tap();
  await closeDialog(page, "Kofi Mensah Substitute");
  await expect(score(page, "Ben Okafor", 3)).toHaveValue("-");
  await page.locator("[data-score=open]").first().tap();
  await page.keyboard.type("150\n".repeat(27));
  await expect(progress(page)).toContainText("up to week 4, with 1 match to come");

  await button(page, "Enter it now").tap();
  await expect(card(page, "Owls")).toContainText("Bowled late, after week 4");
  await score(page, "Ana Reyes", 3).fill("178");
  await page.getByText("Adjustments and points carried in").tap();
  await button(page, "Add an adjustment").tap();
  await page.keyboard.type("-1");
  await field(group(page, "Adjustment 1"), "Why").fill("Late fees");
  await expect(progress(page)).toContainText("Every score is in, up to week 4");

  const sheet = await pagesSheet(page);
  expect(sheet).toContain("Late fees");
  expect(commandsSheet(await exported(page))).toBe(sheet);
});

test("written handicaps are typed in a row with the scores", async ({ page }) => {
  await start(page, {
    "week1.csv": "Lane,Team,Bowler,Hdcp,Score\n1,Owls,Ana,60,120\n2,Bats,Ben,10,160",
  });
  await view(page, "Scores");
  await button(page, "Start week 2").tap();
  await page.keyboard.type("50\n100\n50\n100");
  await expect(card(page, "Owls")).toContainText("150 with handicap. Won 1 against Bats");
});

test("an import asks about a renamed bowler and team, and doubles neither", async ({ page }) => {
  await openExample(page);
  const night = String(example("week2.csv"))
    .replaceAll("Owls", "Pin Pals")
    .replace("Reyes", "Ruiz");
  await drop(page, { "week4.csv": night });
  await expect(button(page, "Add to the league")).toBeDisabled();
  await page.getByLabel("Who is Pin Pals?").selectOption("Owls");
  await page.getByLabel("Call them Pin Pals in every week").tap();
  await page.getByLabel("Who is Ana Ruiz?").selectOption("Ana Reyes");
  await closeDialog(page, "Add to the league");
  await expect(standings(page)).toHaveCount(4);
  const sheet = await pagesSheet(page);
  expect(sheet).toContain("Pin Pals");
  expect(sheet).not.toMatch(/Owls|Ruiz/);
});

test("a sheet saves as a workbook, and the season's end starts the next", async ({ page }) => {
  await openExample(page);
  expect(await downloaded(button(page, "Excel"))).toMatch(/^PK/);
  await page.getByLabel("Which sheet").selectOption("end");
  await button(page, "Start next season").tap();
  await expect(page.getByRole("heading", { name: "Tuesday Trios, next season" })).toBeVisible();
  await expect(field(page, "Entering average of bowler 3 of Foxes")).toHaveValue(/^1\d\d$/);
});
