import { bowl, expect, expectMarks, goTo, restart, test } from "./fixtures.js";
import { openExample } from "./league.js";

const inProgress = (page) => page.getByRole("region", { name: "In progress" });
const tabs = (page) => page.getByRole("navigation").getByRole("link");

test("a new device opens Home, which leads to each screen and its game's tabs", async ({
  page,
}) => {
  await page.goto("/");
  for (const [game, job, title, names] of [
    ["Bowling", "Score a game", "Bowling", ["Game", "League"]],
    ["Bowling", "Run a league", "League", ["Game", "League"]],
    ["Riichi", "Score a hand", "Riichi", ["Hand", "Table", "Club", "Review"]],
    ["Riichi", "Keep a table", "Table", ["Hand", "Table", "Club", "Review"]],
    ["Riichi", "Run a club", "Club", ["Hand", "Table", "Club", "Review"]],
    ["Riichi", "Review a game", "Review", ["Hand", "Table", "Club", "Review"]],
    ["Tasks", "Step through a shelf", "Shelf", ["Shelf", "One-suit"]],
    ["Tasks", "Score a one-suit hand", "One-suit", ["Shelf", "One-suit"]],
  ]) {
    const link = page.getByRole("region", { name: game }).getByRole("link", { name: job });
    await expect(link).toBeInViewport({ ratio: 1 });
    await expect(inProgress(page)).toHaveCount(0);
    await link.tap();
    await expect(page).toHaveTitle(`${title} · scorekeep`);
    await expect(tabs(page)).toHaveText(names);
    await page.getByRole("link", { name: "Home" }).tap();
  }
});

test("a game in progress opens at once after a restart, and Home lists it", async ({ page }) => {
  await openExample(page);
  await goTo(page, "bowling");
  await bowl(page, "X 7/ 9-");
  await restart(page);
  await expectMarks(page, "X 7/ 9-");

  await goTo(page, "home");
  await expect(inProgress(page).getByRole("link")).toHaveText([/48/, /Tuesday Trios/]);
  await inProgress(page).getByRole("link", { name: "Bowling" }).tap();
  await expectMarks(page, "X 7/ 9-");
});

test("the header has room for all of riichi's tabs at 320 pixels", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("/#bowling");
  const { height } = await page.getByRole("banner").boundingBox();
  await goTo(page, "riichi");
  await expect(tabs(page).last()).toHaveText("Review");
  await expect(tabs(page).last()).toBeInViewport({ ratio: 1 });
  expect((await page.getByRole("banner").boundingBox()).height).toBe(height);
});
