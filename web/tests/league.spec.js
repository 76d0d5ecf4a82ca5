import {
  button,
  closeDialog,
  expect,
  field,
  restart,
  test,
  toast,
  undoKey,
  working,
} from "./fixtures.js";
import {
  card,
  closeWith,
  commandsSheet,
  expectStandings,
  exported,
  openExample,
  pagesSheet,
  progress,
  score,
  standings,
  view,
  week,
} from "./league.js";

test("a league from nothing to its second week, corrected, restarted and exported", async ({
  page,
}) => {
  test.slow();
  await page.goto("/#league");
  await button(page, "Start from nothing").tap();
  for (const typed of ["Owls\nAna\n150\nZoë <b>\n200", "Bats\nCleo\n170\nDev"]) {
    await button(page, "Add a team").tap();
    await page.keyboard.type(typed);
  }
  await button(page, "On to the rules").tap();
  await field(page, "Name").fill("Pairs & co");
  await field(page, "Games in a series").fill("2");
  await field(page, "Handicap").fill("100%200");

  await view(page, "Scores");
  await button(page, "Start week 1").tap();
  await page.keyboard.type("150\n160\n200\n190\n170\n170\n100\n120");
  // The Owls get 50 + 0 a game, and the Bats 30 + 90: 400 and 400 against 390 and 410.
  await expect(card(page, "Owls")).toContainText("800 with handicap. Won 1.5 against Bats");

  await button(page, "Start week 2").tap();
  await score(page, "Ana", 1).tap();
  await page.keyboard.type("a\n180\n200\n200");
  await score(page, "Cleo", 1).tap();
  await page.keyboard.type("160\n160\n110\n110");
  // The Owls now get 45 + 5, and Ana's absence is 145: 395 and 430 against 390 and 390.
  await expectStandings(page, "1 Owls 4.5 1.5 3 1625 1425", "2 Bats 1.5 4.5 0 1580 1100");

  await week(page).selectOption("1");
  await score(page, "Ana", 2).fill("200");
  // Her average is 175, so week 2 has a handicap of 25 and an absence of 165.
  const corrected = ["1 Owls 6 0 3 1645 1485", "2 Bats 0 6 0 1580 1100"];
  await expectStandings(page, ...corrected);

  await restart(page);
  await expectStandings(page, ...corrected);
  await expect(undoKey(page)).toContainText("game 2 of Ana in week 1");
  const sheet = await pagesSheet(page);
  expect(sheet).toContain("Zoë &lt;b&gt;");
  expect(commandsSheet(await exported(page))).toBe(sheet);
});

test("a half-entered night is no mistake, and does not count", async ({ page }) => {
  await openExample(page);
  const before = await standings(page).allTextContents();
  await view(page, "Scores");
  await button(page, "Start week 4").tap();
  await page.keyboard.type("150\n".repeat(9) + "i");
  await expect(progress(page)).toContainText("Week 4 has 23 scores to come");
  await expect(page.locator(".fault, [aria-invalid=true]")).toHaveCount(0);
  await page.keyboard.type("173");
  await expect(standings(page)).toHaveText(before);
  await expect(card(page, "Bats")).toContainText("with handicap");
  await expect(card(page, "Bats")).not.toContainText("Won");

  await button(page, "Start week 5").tap({ force: true });
  await expect(toast(page)).toContainText("Finish week 4 first");
  expect((await exported(page))["scores.csv"]).not.toMatch(/^4,/m);
  await expect(card(page, "Export")).toContainText("Week 4 is not finished");
});

for (const [typed, words] of [
  ["15o", "15o is not a score"],
  ["", "Week 1 has 1 score to come"],
]) {
  test(`a slip in an early week withholds the standings: ${words}`, async ({ page }) => {
    await openExample(page);
    await view(page, "Scores");
    await week(page).selectOption("1");
    await score(page, "Dev Nair", 2).fill(typed);
    await restart(page);
    await expect(page.getByRole("main")).toContainText(words);
    await expect(standings(page)).toHaveCount(0);
    await view(page, "Files");
    await expect(button(page, "scores.csv")).toHaveCount(0);

    await button(page, "Go there").tap();
    await expect(score(page, "Dev Nair", 2)).toBeFocused();
    await expect(score(page, "Dev Nair", 2)).toBeInViewport();
    await page.keyboard.type("169");
    await expect(standings(page)).toHaveCount(4);
  });
}

test("a rule or a name that can't be is kept as typed, with its cause", async ({ page }) => {
  await openExample(page);
  await view(page, "Rules");
  await expect(field(page, "Absentee's penalty")).toBeHidden();
  await page.getByText("More rules").tap();
  await field(page, "Absentee's penalty").fill("ten");
  await view(page, "Teams");
  await field(page, "Name of bowler 2 of Owls").fill(" ana  REYES");
  await view(page, "Sheet");
  await expect(page.locator(".fault")).toHaveText([
    /ten is not a whole number/,
    /two bowlers are called/,
  ]);
  await button(page, "Mend").first().tap();
  await expect(field(page, "Absentee's penalty")).toBeFocused();
  await expect(field(page, "Absentee's penalty")).toHaveValue("ten");
});

test("a substitute bowls for one night, and a bowler for one team", async ({ page }) => {
  await openExample(page);
  await view(page, "Scores");
  await page.getByRole("button", { name: /^Ben Okafor/ }).tap();
  await field(page, "Someone else, by name").fill("femi");
  await page.keyboard.press("Enter");
  await expect(card(page, "Owls")).toContainText("bowls for both");
  await expect(standings(page)).toHaveCount(0);

  await card(page, "Owls").getByRole("button", { name: /^Femi/ }).tap();
  await field(page, "Someone else, by name").fill("Lena Park");
  await field(page, "Entering average, if they have one").fill("120");
  await closeDialog(page, "Add as a substitute");
  await expect(card(page, "Owls")).toContainText("Lena Park avg 120, hdcp 90");
  await expect(score(page, "Lena Park", 1)).toHaveValue("130");

  await button(page, "Start week 4").tap();
  await expect(card(page, "Owls").locator("tbody th")).toHaveText([
    /^Ana Reyes avg/,
    /^Ben Okafor avg/,
    /^Zoë Martin avg/,
  ]);
});

test("scores typed straight through pass over an absentee and a vacancy", async ({ page }) => {
  await openExample(page);
  await view(page, "Scores");
  await button(page, "Start week 4").tap();
  const places = card(page, "Owls").locator("tbody th button");
  await places.nth(1).tap();
  await closeDialog(page, "Vacancy");
  await places.nth(0).tap();
  await closeDialog(page, "Absent all night");
  await expect(score(page, "Zoë Martin", 1)).toBeFocused();
  await score(page, "Ana Reyes", 1).press("Enter");
  await expect(score(page, "Zoë Martin", 1)).toBeFocused();
});

test("Enter takes no bowler for a part of their name", async ({ page }) => {
  await openExample(page);
  await view(page, "Scores");
  await page.getByRole("button", { name: /^Ben Okafor/ }).tap();
  await field(page, "Someone else, by name").fill("Ed");
  await page.keyboard.press("Enter");
  await closeDialog(page, "Add as a substitute");
  await expect(score(page, "Ed", 1)).toHaveValue("130");
});

test("a phone has keys for an absence, and a keyboard has arrows, paste and undo", async ({
  page,
}) => {
  await openExample(page);
  await view(page, "Scores");
  await score(page, "Ana Reyes", 1).tap();
  await button(card(page, "Owls"), "Team only").tap();
  await button(card(page, "Owls"), "Next").tap();
  await page.keyboard.press("Backspace");
  await button(card(page, "Owls"), "Absent").tap();
  await expect(score(page, "Ana Reyes", 1)).toHaveValue("i192");
  await expect(score(page, "Ana Reyes", 2)).toHaveValue("a");
  await expect(score(page, "Ana Reyes", 3)).toBeFocused();

  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowLeft");
  await expect(score(page, "Ben Okafor", 2)).toBeFocused();
  const paste = (text) =>
    page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  await paste("1\t2\t3\r\n");
  await expect(toast(page)).toContainText("don't fit");
  await paste("101\t102\r\n103\t104\r\n");
  await expect(score(page, "Zoë Martin", 3)).toHaveValue("104");
  await page.keyboard.press("Control+z");
  await expect(score(page, "Zoë Martin", 3)).toHaveValue("269");
});

test("a match that was put off can be left out, and put in later", async ({ page }) => {
  await openExample(page);
  await view(page, "Scores");
  await week(page).selectOption("1");
  await closeWith(page, page, "Take Owls out of week 1", "Take Owls out of the week");
  await button(page, "Take Bats out of week 1").tap();
  await expect(progress(page)).toContainText("→ no result");
  await closeWith(page, page, /^Add a match/, "Add the match");
  await expect(card(page, "Owls")).toContainText("Bowled late, after week 3");
  await expect(field(card(page, "Bats"), "Lane")).toHaveValue("2");
  await expect(score(page, "Ana Reyes", 1)).toBeFocused();
});

test("whoever has scores can be renamed, but not removed", async ({ page }) => {
  await openExample(page);
  await view(page, "Teams");
  await button(page, "Remove bowler 1 of Owls").tap();
  await expect(toast(page)).toContainText("Ana Reyes is in the scores of week 1");
  await field(page, "Name of bowler 1 of Owls").fill("Ana Ruiz");
  const sheet = await pagesSheet(page);
  expect(sheet).toContain("Ana Ruiz");
  expect(sheet).not.toContain("Reyes");
});

test("a bowler's season is a chart with its working, up to the sheet's week", async ({ page }) => {
  await openExample(page);
  await week(page).selectOption("1");
  await page.getByLabel("Look up").selectOption("Ana Reyes");
  await expect(working(page).getByRole("img")).toHaveAccessibleName(/: 145, 180, 170$/);
  await expect(working(page)).toContainText("171");
});

test("the standings come first, whole, on a phone's first screen", async ({ page }) => {
  await openExample(page);
  await expect(standings(page).last()).toBeInViewport({ ratio: 1 });
  expect((await standings(page).first().boundingBox()).y).toBeLessThan(640 / 2);
});

test("Print prints the chosen week's sheet from the page itself, and nothing else", async ({
  page,
}) => {
  await page.addInitScript(() => (window.print = () => (window.hasPrinted = true)));
  await openExample(page);
  await button(page, "Print").tap();
  expect(await page.evaluate(() => window.hasPrinted)).toBe(true);
  const title = page.getByRole("heading", { name: "Tuesday Trios", level: 1 });
  await expect(title).toBeHidden();

  // The browser's own Print, which asks no button.
  await week(page).selectOption("2");
  await page.pdf();
  await expect(page).toHaveTitle("League · scorekeep");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("banner")).toHaveText(/^Tuesday TriosWeek 2/);
  await expect(page.locator("#page")).toBeHidden();

  await page.emulateMedia({ media: "screen" });
  await view(page, "Teams");
  await page.emulateMedia({ media: "print" });
  await expect(title).toBeHidden();
  await expect(card(page, "Owls")).toBeVisible();
});
