// No tap destroys anything.

import {
  bowl,
  button,
  closeDialog,
  doubleTap,
  entry,
  expect,
  expectMarks,
  field,
  frame,
  line,
  openMatch,
  openWith,
  savedGame,
  radio,
  redoKey,
  refuseWrites,
  restart,
  test,
  tileKey,
  total,
  undoKey,
} from "./fixtures.js";

const NINE_STRIKES = "X X X X X X X X X";

test.describe("bowling", () => {
  test("after a reload, Undo takes back the correction that it names, and Redo returns it", async ({
    page,
  }) => {
    await page.goto("/#bowling");
    await bowl(page, "X X 72 9-");
    await expect(undoKey(page)).toHaveText("Undo a miss by Bowler 1 in frame 4");
    await frame(page, 3).tap();
    await bowl(page, "81");
    await page.reload();
    await expect(undoKey(page)).toHaveText("Undo correcting Bowler 1's frame 3");
    await undoKey(page).tap();
    await expectMarks(page, "X X 72 9-");
    await restart(page);
    await redoKey(page).tap();
    await expectMarks(page, "X X 81 9-");
  });

  test("a game without a history is undone a ball at a time, and redone", async ({ page }) => {
    await page.goto("/#bowling?variant=tenpin&name=Ana&balls=X,7&v=1");
    await button(page, "Undo 7 pins by Ana in frame 2").tap();
    await button(page, "Undo a strike by Ana in frame 1").tap();
    await redoKey(page).tap();
    await redoKey(page).tap();
    await expectMarks(page, "X 7", "Ana");
  });

  test("a double tap on Delete deletes one game, whose row brings it back", async ({ page }) => {
    const games = ["Ana", "Ben", "Cy"].map((name, at) => [
      `match:${name}`,
      savedGame(at, name, "X"),
    ]);
    await openWith(page, Object.fromEntries(games));
    await button(page, "Saved games").tap();
    const second = page.getByRole("listitem").nth(1).getByRole("button").last();
    const place = await second.boundingBox();
    await doubleTap(second);
    await expect(page.getByRole("button", { name: "Delete" })).toHaveCount(2);
    expect(await button(page, "Bring it back").boundingBox()).toEqual(place);
  });

  test("a double tap on Remove removes one bowler, and the others keep their numbers", async ({
    page,
  }) => {
    await page.goto("/#bowling?variant=tenpin&name=&balls=X&name=&balls=7,2&name=&balls=9,-&v=1");
    await button(page, "Bowlers").tap();
    await doubleTap(button(page, "Remove bowler 1"));
    await button(page, "Add a bowler").tap();
    await closeDialog(page, "Done");
    await expect(page.locator(".who h3")).toHaveText(["Bowler 2", "Bowler 3", "Bowler 4"]);
    await expectMarks(page, "72", "Bowler 2");
  });

  test("a double tap on the last ball leaves the finished game on the screen", async ({ page }) => {
    await openMatch(page, { "": `${NINE_STRIKES} 7` });
    await doubleTap(button(page, "2"));
    await expect(entry(page)).toContainText("Game over: 265");
  });

  test("a double tap on the pin deck enters one ball", async ({ page }) => {
    await page.goto("/#bowling");
    for (const name of ["Pin deck", "Pin 7", "Pin 10"]) await button(page, name).tap();
    await doubleTap(button(page, "Enter 8 pins"));
    await expectMarks(page, "8");
  });

  test("two quick strikes are two strikes", async ({ page }) => {
    await page.goto("/#bowling");
    await doubleTap(button(page, "Strike"));
    await expectMarks(page, "X X");
  });

  test("Undo and the keys stay in their places", async ({ page }) => {
    await openMatch(page, { "": `${NINE_STRIKES} 7` });
    const [key, undo] = [await button(page, "2").boundingBox(), await undoKey(page).boundingBox()];
    await frame(page, 3).tap();
    expect(await button(page, "2").boundingBox()).toEqual(key);
    await button(page, "Cancel").tap();
    await bowl(page, "2");
    expect(await undoKey(page).boundingBox()).toEqual(undo);
  });

  test("a bowler who goes home keeps their score, and the game ends without them", async ({
    page,
  }) => {
    await openMatch(page, { Ana: "X 7", Ben: "X" });
    await button(page, "Bowlers").tap();
    await button(page, "Gone home").first().tap();
    await closeDialog(page, "Done");
    await restart(page);
    await bowl(page, "X".repeat(11));
    await expect(entry(page)).toContainText("Ben wins with 300");
    await expect(total(page, "Ana")).toHaveText("Total 24");
  });

  test("a correction takes the frame's second ball too", async ({ page }) => {
    await openMatch(page, { Ana: "7-", Ben: "" });
    await frame(page, 1, "Ana").tap();
    await bowl(page, "62");
    await expectMarks(page, "62", "Ana");
    await expect(line(page, "Ben").locator(".marks b")).toHaveCount(0);
  });

  test("correcting the tenth keeps the fill ball, or says that it is gone", async ({ page }) => {
    await openMatch(page, { "": `${NINE_STRIKES} XX8` });
    await frame(page, 10).tap();
    await bowl(page, "7/");
    await button(page, "Keep the rest as it was: 8").tap();
    await expectMarks(page, `${NINE_STRIKES} 7/8`);
    await frame(page, 10).tap();
    await bowl(page, "72");
    await expect(entry(page)).toContainText("Frame 10 was 7/8, and now has no room for 8 pins");
  });
});

for (const [tab, name, text] of [
  ["shelf", "Commands", "1 3"],
  ["mahjong", "Hand", "123"],
  ["riichi", "Hand", "123m"],
]) {
  test(`a double tap on Clear clears, and Undo outlasts a restart: ${tab}`, async ({ page }) => {
    await page.goto(`/#${tab}`);
    await field(page, name).fill(text);
    await doubleTap(button(page, "Clear"));
    await expect(field(page, name)).toHaveValue("");
    await restart(page);
    await button(page, "Undo Clear").tap();
    await expect(field(page, name)).toHaveValue(text);
  });
}

test.describe("riichi", () => {
  test.beforeEach(({ page }) => page.goto("/#riichi"));

  test("a double tap on the rack takes one tile", async ({ page }) => {
    await field(page, "Hand").fill("123m");
    await doubleTap(button(page, "Remove 1 of characters"));
    await expect(field(page, "Hand")).toHaveValue("23m");
  });

  test("a double tap makes one pon, and adds no fourth tile", async ({ page }) => {
    await radio(page, "Pon").tap();
    await doubleTap(tileKey(page, "7z"));
    await expect(field(page, "Hand")).toHaveValue("(777z)");
  });

  test("a control stays under the finger when something appears above it", async ({ page }) => {
    await field(page, "Hand").fill("234567m22345p678s");
    await button(page, "Remove 8 of bamboo").tap();
    await page.getByText("Also:").tap();
    await page.evaluate(refuseWrites);
    await page.addStyleTag({ content: "* { overflow-anchor: none }" });
    const more = button(page, "More honba");
    await more.scrollIntoViewIfNeeded();
    const { y } = await more.boundingBox();
    await more.tap();
    await expect(page.getByRole("alert")).toContainText("not saved");
    await expect.poll(async () => Math.abs((await more.boundingBox()).y - y)).toBeLessThan(1);
  });
});
