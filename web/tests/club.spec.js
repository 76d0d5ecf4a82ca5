import { seated, standings, table, typeScores } from "./club.js";
import {
  backUp,
  button,
  closeDialog,
  command,
  downloaded,
  expect,
  field,
  radio,
  restart,
  restore,
  test,
  undoKey,
  upload,
} from "./fixtures.js";
import { NAMES, linkTo } from "./table.js";

test.beforeEach(({ page }) => page.goto("/#club"));

test("a wrong score is named, and the mended one counts and is kept", async ({ page }) => {
  await seated(page, [...NAMES, "<b>Eve"], 2);
  await typeScores(page, 1, "40 30 20 9");
  await expect(table(page, 1).getByRole("alert")).toContainText("99000");
  await typeScores(page, 1, "40 30 20 10");
  await expect(table(page, 1)).toContainText("+50.0");
  await expect(page.getByText("Sitting out: <b>Eve")).toBeVisible();

  await restart(page, "#club");
  await radio(page, "Standings").tap();
  await expect(standings(page)).toContainText(NAMES);
  await expect(page.getByRole("img", { name: "The sum, game by game: 0, 50" })).toBeVisible();
  expect(await downloaded(button(page, "CSV"))).toContain("1,Ana,50.0");
  await radio(page, "Settings").tap();
  const games = await downloaded(button(page, "Save the games, as a sheet"));
  const [{ players }] = command(["riichi", "standings"], games);
  expect(players.map(({ sum }) => sum)).toEqual([50, 10, -20, -40]);
});

test("a drop-out is left off the cards, and can be undone", async ({ page }) => {
  await seated(page, [...NAMES, "Eve"], 2);
  await typeScores(page, 1, "40 30 20 10");
  await radio(page, "Players").tap();
  await button(page, "Ben").tap();
  await closeDialog(page, "Drops out");
  await expect(page.getByText("The tables are new from round 2 on")).toBeVisible();
  await radio(page, "Rounds").tap();
  await button(page, "On to round 2").tap();
  await page.evaluate(() => (window.print = () => {}));
  await button(page, "Print cards").tap();
  await expect(page.locator(".printed .cards h3")).toHaveText(["Ana", "Cy", "Dee", "Eve"]);
  await undoKey(page).tap();
  await expect(page.getByText("Sitting out")).toBeVisible();
});

test("a table's link and a file are taken in, and a projector follows", async ({
  page,
  context,
}) => {
  await seated(page, NAMES, 2);
  await button(page, "More for table 1").tap();
  await field(page, "Link").fill(`https://example.org${linkTo(["2 ron 1 mangan"])}`);
  await button(page, "Take it in").tap();
  await expect(page.getByRole("dialog")).toContainText("The game is unfinished");
  await field(page, "Link").fill(linkTo(["2 ron 1 mangan", "end"]));
  await closeDialog(page, "Take it in");

  const wall = await context.newPage();
  await wall.goto("/#club");
  await radio(wall, "Standings").tap();
  await button(wall, "Projector").tap();
  const leader = wall.getByRole("dialog").getByRole("listitem").first();
  await expect(leader).toContainText("Ben");
  await radio(page, "Settings").tap();
  await upload(page, "Add games from files", "Ana;Ben;Cy;Dee\n10,5;0;20;69,5");
  await expect(page.getByText("file has 1 new game.")).toBeVisible();
  await expect(leader).toContainText("Dee");
});

test("a backup brings a club to another device, and later its further scores", async ({
  page,
  browser,
  baseURL,
}) => {
  await seated(page, NAMES, 1);
  const other = await (await browser.newContext({ baseURL, hasTouch: true })).newPage();
  await other.goto("/#club");
  await restore(other, await backUp(page), "1 club");
  await typeScores(page, 1, "40 30 20 10");
  await restore(other, await backUp(page), "1 club");
  await expect(table(other, 1)).toContainText("+50.0");
});
