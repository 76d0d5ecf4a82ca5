// Nothing that a secretary has typed is lost.

import { largeLeague } from "../scripts/large-league.js";
import {
  backUp,
  button,
  closeDialog,
  downloaded,
  expect,
  goTo,
  openWith,
  restart,
  restore,
  stored,
  test,
  undoKey,
} from "./fixtures.js";
import {
  drop,
  example,
  expectStandings,
  openExample,
  progress,
  score,
  standings,
  view,
} from "./league.js";

// A released format must open for ever: add samples, and never change one.
const FORMAT_1 = `{"format":1,"rules":{"name":"Solo","handicap":"100%200","points.game":"2"},"teams":[{"id":1,"name":"Owls"},{"id":3,"name":"Bats"}],"bowlers":[{"id":1,"name":"Zoë","team":1,"entering":"","games":"2","pins":"300"},{"id":2,"name":"Ben","team":null,"entering":"180","games":"","pins":""}],"weeks":[{"number":2,"lineups":[{"team":1,"lane":"1","opponent":3,"rows":[[1,["160","i170"]]]},{"team":3,"lane":"","opponent":1,"rows":[[2,["200","a"]]]}]},{"number":3,"lineups":[{"team":1,"lane":"","opponent":null,"rows":[[null,["v",""]]]}]}]}`;

test("a league saved in format 1 opens", async ({ page }) => {
  await openWith(page, { "league:a": FORMAT_1 }, "#league");
  await expectStandings(page, "1 Owls 3 2 3 430 330", "2 Bats 2 3 2 220 200");
  await expect(progress(page)).toContainText("Week 3 has 1 score to come");
});

for (const [text, cause] of [
  [FORMAT_1.slice(0, 200), "garbled or cut off"],
  [FORMAT_1.replace('"format":1', '"format":2,"prizes":[]'), "a newer scorekeep"],
]) {
  test(`a league that can't be read stays as it is: ${text.length}, ${cause}`, async ({ page }) => {
    await openWith(page, { "league:a": text }, "#league");
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(await downloaded(button(page, "Save it"))).toBe(text);
    await button(page, "Leagues").tap();
    await closeDialog(page, "Open the example");
    await expect(standings(page)).toHaveCount(4);
    expect(await stored(page, "league:a")).toBe(text);
  });
}

test("two windows both add to the league", async ({ page, context }) => {
  await openExample(page);
  await view(page, "Scores");
  const other = await context.newPage();
  await other.goto("/#league");
  await view(other, "Scores");
  await score(other, "Ana Reyes", 1).fill("101");
  await expect(score(page, "Ana Reyes", 1)).toHaveValue("101");
  await score(page, "Dev Nair", 1).fill("102");
  await expect(score(other, "Dev Nair", 1)).toHaveValue("102");
  await expect(score(other, "Ana Reyes", 1)).toHaveValue("101");
});

test("an old backup comes back beside the league, and only once", async ({ page }) => {
  await openExample(page);
  const file = await backUp(page);
  await view(page, "Scores");
  await score(page, "Ana Reyes", 1).fill("101");
  for (const outcome of ["and 1 league", "with 0 new games."]) {
    await restore(page, file, outcome);
  }
  await expect(score(page, "Ana Reyes", 1)).toHaveValue("101");
  await button(page, "Leagues").tap();
  await page
    .getByRole("button", { name: /^Tuesday Trios/ })
    .first()
    .tap();
  await view(page, "Scores");
  await expect(score(page, "Ana Reyes", 1)).toHaveValue("192");
});

test("a full storage warns, holds the page open, and leaves the scores for a backup", async ({
  page,
}) => {
  await openExample(page);
  await view(page, "Scores");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await score(page, "Ana Reyes", 1).fill("299");
  await expect(page.getByRole("alert")).toContainText("changes are not saved");
  expect(await backUp(page)).toContain(String.raw`[\"299\",`);
  await goTo(page, "bowling");
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
});

test("a deleted league can be brought back", async ({ page }) => {
  await openExample(page);
  await button(page, "Leagues").tap();
  await button(page, "Delete Tuesday Trios").tap();
  await button(page, "Delete every week").tap();
  await expect(standings(page)).toHaveCount(0);
  await button(page, "Bring it back").tap();
  await closeDialog(page);
  await expect(standings(page)).toHaveCount(4);
});

test("a large league's Undo outlasts a restart", async ({ page }) => {
  await page.goto("/#league");
  await page.getByLabel("Start from my files").setInputFiles(largeLeague());
  await closeDialog(page, "Start the league");
  await view(page, "Scores");
  const before = await score(page, "Bowler 1 of 48", 1).inputValue();
  await score(page, "Bowler 1 of 48", 1).fill("300");
  await restart(page);
  await view(page, "Scores");
  await undoKey(page).tap();
  await expect(score(page, "Bowler 1 of 48", 1)).toHaveValue(before);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the screen and its readers work offline, without ever having been opened", async ({
    page,
    context,
  }) => {
    await page.goto("/#bowling");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await context.setOffline(true);
    await goTo(page, "league");
    await drop(page, { "week1.csv": example("week1.csv") });
    await closeDialog(page, "Start the league");
    await expect(standings(page)).toHaveCount(4);
  });
});
