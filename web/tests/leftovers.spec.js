// Nothing from a link, the last hand or the browser's history stays in force unseen.

import {
  bowl,
  button,
  closeDialog,
  expect,
  expectMarks,
  field,
  goTo,
  headline,
  radio,
  restart,
  tapTiles,
  test,
  toast,
  undoKey,
} from "./fixtures.js";

const HAND = "234567m22345p678s";
const OPEN_TANYAO = "234m456p67888s (234s)";
const STRICT = encodeURIComponent('base = "tenhou"\nopen_tanyao = false');

test("a friend's rules are named as theirs, and end with Clear or a restart", async ({ page }) => {
  const link = `/#riichi?hand=${encodeURIComponent(OPEN_TANYAO)}&house=${STRICT}&v=1`;
  await page.goto(link);
  await expect(headline(page)).toContainText("The link's rules: tenhou; open tanyao: no");
  await button(page, "Clear").tap();
  await field(page, "Hand").fill(OPEN_TANYAO);
  await expect(headline(page)).toContainText("1000 points");

  await page.goto(link);
  await radio(page, "Tsumo").tap();
  await restart(page);
  await field(page, "Hand").fill(OPEN_TANYAO);
  await expect(headline(page)).toContainText("1000 points");
});

for (const [tab, name, own, linked, key, changed] of [
  ["shelf", "Commands", "1 3", "commands=2", "1 Put left", "2 1"],
  ["mahjong", "Hand", "123", "hand=9", "Add 9 of circles", "99"],
  ["riichi", "Hand", "123m", "hand=9p", "Add 9 of circles", "99p"],
]) {
  test(`a linked screen replaces one's own only when asked: ${tab}`, async ({ page }) => {
    await page.goto(`/#${tab}`);
    await field(page, name).fill(own);
    await page.goto(`/#${tab}?${linked}&v=1`);
    await button(page, key).tap();
    await page.reload();
    await expect(field(page, name)).toHaveValue(changed);
    await button(page, "Back to mine").tap();
    await expect(field(page, name)).toHaveValue(own);

    await page.goto(`/#${tab}?${linked}&v=1`);
    await button(page, key).tap();
    await button(page, "Keep as mine").tap();
    await restart(page);
    await expect(field(page, name)).toHaveValue(changed);
    await undoKey(page).tap();
    await expect(field(page, name)).toHaveValue(own);
  });
}

test.describe("the next hand", () => {
  test.beforeEach(async ({ page }) => {
    await page.goto(`/#riichi?hand=${HAND}&dora=1m&seat=east&tsumo=1&honba=2&flags=riichi&v=1`);
    await button(page, "Keep as mine").tap();
    await expect(headline(page)).toContainText(
      "Dealer, east round, riichi, tsumo, 1 dora indicator, 2 honba",
    );
  });

  test("starts afresh after Clear", async ({ page }) => {
    await radio(page, "Chi").tap();
    await button(page, "With a red five").tap();
    await button(page, "Clear").tap();
    await radio(page, "Chi").tap();
    await tapTiles(page, "3p");
    await expect(field(page, "Hand")).toHaveValue("(345p)");
    await field(page, "Hand").fill(HAND);
    await expect(headline(page)).toContainText("2000 points");
  });

  test("starts afresh when it is typed over the last", async ({ page }) => {
    await field(page, "Hand").fill("345678m22345p678s");
    await expect(headline(page)).toContainText("2000 points");
    await expect(toast(page)).toContainText("settings are cleared");
  });

  test("is not begun by mending a tile", async ({ page }) => {
    await field(page, "Hand").press("End");
    await field(page, "Hand").press("Backspace");
    await field(page, "Hand").press("s");
    await expect(headline(page)).toContainText("2 honba");
  });
});

test("Back shows the hand as it is now", async ({ page }) => {
  await page.goto("/#riichi");
  await field(page, "Hand").fill("123m");
  await goTo(page, "table");
  await goTo(page, "riichi");
  await tapTiles(page, "4m");
  await page.goBack();
  await expect(button(page, "No winner")).toBeVisible();
  await page.goBack();
  await expect(field(page, "Hand")).toHaveValue("1234m");
  await expect(page).toHaveURL(/1234m/);
});

test("Back does not bring back a deleted game", async ({ page }) => {
  await page.goto("/#bowling");
  await bowl(page, "X 7/");
  for (const tab of ["league", "bowling"]) await goTo(page, tab);
  await button(page, "Saved games").tap();
  await page.getByRole("button", { name: "Delete the game" }).tap();
  await closeDialog(page);
  await page.goBack();
  await expect(button(page, "Open the example")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".line")).toBeVisible();
  await expectMarks(page, "");
});

for (const name of ["Bowlers", "New game", "Saved games", "Backup"]) {
  test(`Back closes a dialog, and then leaves the tab: ${name}`, async ({ page }) => {
    await page.goto("/#league");
    await goTo(page, "bowling");
    await button(page, name).tap();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(page.locator(".line")).toBeVisible();
    await page.goBack();
    await expect(button(page, "Open the example")).toBeVisible();
  });
}
