import {
  button,
  expect,
  field,
  group,
  headline,
  radio,
  tapTiles,
  test,
  rules,
  tileKey,
  toast,
  undoKey,
  working,
} from "./fixtures.js";

test.describe("one suit", () => {
  test.beforeEach(({ page }) => page.goto("/#mahjong"));

  test("13 tapped tiles show the waits, and 14 the score", async ({ page }) => {
    await tapTiles(page, "8887773332225p");
    await expect(working(page).getByRole("listitem")).toHaveCount(3);
    await tapTiles(page, "5p");
    await expect(field(page, "Hand")).toHaveValue("22233355777888");
    await expect(headline(page)).toContainText("8 points");
    await expect(working(page).getByRole("row")).toHaveText([
      /5Flush/,
      /1All simples/,
      /2All triplets/,
      "8in all",
    ]);
  });

  test("14 that don't win show the discards", async ({ page }) => {
    await field(page, "Hand").fill("11112255588899");
    await expect(headline(page)).toContainText("Not complete");
    await button(page, "Discard 1 of circles").tap();
    await expect(headline(page)).toContainText("2 waits, with 4 left");
  });

  test("the keys take the suit that was typed", async ({ page }) => {
    await field(page, "Hand").fill("2223335577788m");
    await button(page, "Add 8 of characters").tap();
    await expect(headline(page)).toContainText("8 points");
    await radio(page, "Bamboo").tap();
    await expect(field(page, "Hand")).toHaveValue("22233355777888s");
  });
});

test.describe("riichi", () => {
  test("a hand by taps, with its whole working", async ({ page }) => {
    await page.goto("/#riichi");
    await tapTiles(page, "67s22345p234567m");
    await expect(headline(page)).toContainText("2 waits, with 8 left");
    await tapTiles(page, "8s");
    await button(page, "Riichi").last().tap();
    await radio(page, "Dora").tap();
    await tapTiles(page, "1m");
    await expect(field(page, "Hand")).toHaveValue("234567m22345p678s");
    await expect(headline(page)).toContainText("7700 points 4 han 30 fu");
    for (const step of ["pinfu", "the indicator", "for a ron with a closed hand", "4 × 1920"]) {
      await expect(working(page)).toContainText(step);
    }

    await rules(page).selectOption("m-league");
    await expect(headline(page)).toContainText("8000 points");
    await button(page, "Won on 7 of bamboo").tap();
    await expect(headline(page)).toContainText("5200 points 3 han 40 fu");
    await radio(page, "Tsumo").tap();
    await page.getByRole("radiogroup", { name: "Seat" }).getByLabel("east").tap();
    await page.getByText("Honba, sticks").tap();
    await button(page, "More honba").tap();
    await expect(headline(page)).toContainText("4100 from each non-dealer");
  });

  test("calls by taps", async ({ page }) => {
    await page.goto("/#riichi");
    for (const [call, tile] of [
      ["Chi", "3p"],
      ["Pon", "7z"],
      ["Kan", "5s"],
      ["Closed kan", "1m"],
    ]) {
      await radio(page, call).tap();
      if (call === "Chi") await button(page, "With a red five").tap();
      await tapTiles(page, tile);
    }
    await tapTiles(page, "99m");
    await expect(field(page, "Hand")).toHaveValue("99m (340p) (777z) (0555s) [1111m]");
    await expect(headline(page)).toContainText("3 han, mangan");
    await page.getByRole("button", { name: "Remove the closed kan" }).tap();
    await expect(headline(page)).toContainText("11 of 14 tiles");
  });

  test("the focus stays near a tile that is removed", async ({ page }) => {
    await page.goto("/#riichi");
    await field(page, "Hand").fill("1m");
    await button(page, "Remove 1 of characters").press("Enter");
    await expect(page.locator(".rack:focus")).toHaveCount(1);
  });

  test("bad text is marked, and the tiles stay", async ({ page }) => {
    await page.goto("/#riichi");
    await field(page, "Hand").fill("123m");
    await field(page, "Hand").fill("123m🀄45x");
    await expect(page.locator("mark")).toBeVisible();
    await expect(page.locator(".rack .tile")).toHaveCount(3);
    await button(page, "Clear").tap();
    await expect(group(page, "The hand").getByRole("button")).toHaveCount(0);
    await undoKey(page).tap();
    await expect(field(page, "Hand")).toHaveValue("123m🀄45x");
  });

  test("a hand is played forward without scrolling, and its furiten is caught", async ({
    page,
  }) => {
    await page.goto("/#riichi");
    await field(page, "Hand").fill("123m456p789s11z (234s)");
    await tileKey(page, "1m", "The hand").tap();
    await expect(field(page, "Own discards")).toHaveValue("1m");
    await expect(working(page)).toContainText("Furiten");
    await tapTiles(page, "9p");
    await tileKey(page, "9p", "The hand").tap();
    await expect(field(page, "Own discards")).toHaveValue("1m9p");
    for (const name of ["The hand", "Tiles to add", "Own discards, as tiles"]) {
      await expect(group(page, name)).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a hand played on after riichi", async ({ page }) => {
    await page.goto("/#riichi");
    await field(page, "Hand").fill("123m56799p44479s");
    await button(page, "Riichi").last().tap();
    await tapTiles(page, "8p");
    await expect(group(page, "The odds")).toContainText("only waits");
    await expect(headline(page).locator(".tile")).toHaveAttribute("data-tile", "8p");
    await expect(headline(page)).toContainText("11 draws left");
    await tileKey(page, "9s", "The hand").tap({ force: true });
    await expect(toast(page)).toContainText("throws the tile that it draws");
    await tileKey(page, "8p", "The hand").tap();

    await tapTiles(page, "4s");
    await expect(headline(page)).toContainText("Or make a closed kan");
    await radio(page, "Closed kan").tap();
    await tapTiles(page, "48s");
    await expect(field(page, "Hand")).toHaveValue("123m56799p798s [4444s]");
    await expect(field(page, "Own discards")).toHaveValue("8p");
    await expect(headline(page)).toContainText("1 han 50 fu");
  });

  test("a furiten wait shows no ron, and the ron is refused", async ({ page }) => {
    await page.goto("/#riichi");
    await field(page, "Hand").fill("234567m22345p67s5s");
    await radio(page, "River").tap();
    await tapTiles(page, "8s");
    await expect(headline(page)).toContainText("can't win by ron");
    await tileKey(page, "5s", "The hand").tap();
    await expect(working(page).getByRole("listitem")).toHaveText([
      /tsumo 2700 only/,
      /tsumo 2700 only/,
    ]);
    await expect(working(page)).not.toContainText(/ron \d/);
  });

  test("a mistaken tile can be taken out without going into the river", async ({ page }) => {
    await page.goto("/#riichi");
    await field(page, "Hand").fill("234567m22345p67s");
    await tapTiles(page, "9s");
    await tileKey(page, "8s").tap({ force: true });
    await expect(toast(page)).toContainText("turn on “Take out, not discard”");
    await button(page, "Take out, not discard").tap();
    await button(page, "Remove 9 of bamboo").tap();
    await expect(headline(page)).toContainText("2 waits, with 8 left. 12 draws left");
    await expect(field(page, "Own discards")).toHaveCount(0);
  });

  test("a fault draws its tile and names its control", async ({ page }) => {
    await page.goto("/#riichi?hand=234067m22345p678s&rules=ema-2025&v=1");
    const fault = page.locator(".fault");
    await expect(fault).toContainText("add a plain five");
    await expect(fault.getByRole("img")).toHaveAccessibleName("red 5 of characters");
  });

  test("the working draws its tiles", async ({ page }) => {
    await page.goto("/#riichi?hand=123m456p789s777z55z&dora=6z&v=1");
    await expect(
      page.getByRole("row", { name: "a triplet has 2" }).last().getByRole("img"),
    ).toHaveCount(3);
    await expect(working(page)).not.toContainText(/\d[mpsz]\b/);
  });

  test("a dimmed tile says why", async ({ page }) => {
    await page.goto("/#riichi");
    await field(page, "Hand").fill("1111z");
    await tileKey(page, "1z").tap({ force: true });
    await expect(toast(page)).toHaveText("There are only four of this tile.");
    await radio(page, "Chi").tap();
    await tileKey(page, "9m").tap({ force: true });
    await expect(toast(page)).toContainText("tap the lowest");
  });

  test("kita is in sight with three players", async ({ page }) => {
    await page.goto("/#riichi");
    await expect(rules(page)).toBeVisible();
    await expect(group(page, "Kita")).toHaveCount(0);
    await rules(page).selectOption("tenhou-3p");
    await button(page, "More kita").tap();
    await expect(headline(page)).toContainText("1 kita");
  });
});
