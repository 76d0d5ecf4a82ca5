// Nothing that a secretary has typed is lost.

import { largeLeague } from "../scripts/large-league.js";
import {
  backUp,
  button,
  closeDialog,
  downloaded,
  expect,
  goTo,
  group,
  openWith,
  refuseWrites,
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
  [FORMAT_1.replace('"format":1', '"format":3,"prizes":[]'), "a newer scorekeep"],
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

test("a league that goes to another device and back is there once", async ({
  page,
  otherDevice: other,
}) => {
  await openExample(page);
  const first = await backUp(page);
  await other.goto("/#league");
  await restore(other, first, "Added: 1 league");
  await view(other, "Scores");
  await score(other, "Ana Reyes", 1).fill("101");
  await restore(page, await backUp(other), "Brought up to date: 1 league");
  await restore(page, first, "Already newer here: 1 league");
  await view(page, "Scores");
  await expect(score(page, "Ana Reyes", 1)).toHaveValue("101");
  await button(page, "Undo restoring the backup").tap();
  await expect(score(page, "Ana Reyes", 1)).toHaveValue("192");
  await button(page, "Leagues").tap();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(1);
});

test("a changed league asks for a backup until it has one", async ({ page }) => {
  await openExample(page);
  await expect(group(page, "Reminder")).toHaveCount(0);
  await view(page, "Scores");
  await score(page, "Ana Reyes", 1).fill("101");
  await restart(page);
  await expect(group(page, "Reminder")).toContainText("changes that no backup holds");
  await expect(group(page, "Reminder")).toBeInViewport();
  expect(await downloaded(button(page, "Back up now"))).toContain(String.raw`[\"101\",`);
  await expect(group(page, "Reminder")).toHaveCount(0);
});

test("a league lives in a file, and writes over nothing that another device put there", async ({
  page,
}) => {
  // No test can answer the browser's own dialog, so it chooses a file in the page's private folder.
  await page.addInitScript(() => {
    window.showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle("trios.json", { create: true });
  });
  const read = () =>
    page.evaluate(async () =>
      (await (await window.showSaveFilePicker()).getFile()).text().catch(() => ""),
    );
  const write = (text) =>
    page.evaluate(async (text) => {
      const file = await (await window.showSaveFilePicker()).createWritable();
      await file.write(text);
      await file.close();
    }, text);
  await openExample(page);
  await view(page, "Files");
  await button(page, "Keep it in a file").tap();
  await expect.poll(read).toContain("Tuesday Trios");
  await restart(page);
  await view(page, "Scores");
  await score(page, "Ana Reyes", 1).fill("299");
  await expect.poll(read).toContain("299");

  const theirs = (await read()).replace("299", "298");
  await write(theirs);
  await score(page, "Ana Reyes", 1).fill("297");
  await expect(page.getByRole("dialog").getByRole("cell")).toHaveText([/^297/, /^298/]);
  expect(await read()).toBe(theirs);
  await closeDialog(page, "Keep mine");
  await expect.poll(read).toContain("297");
});

test("a full storage warns, holds the page open, and leaves the scores for a backup", async ({
  page,
}) => {
  await openExample(page);
  await view(page, "Scores");
  await page.evaluate(refuseWrites);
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
