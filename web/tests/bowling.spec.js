import {
  bowl,
  button,
  closeDialog,
  doubleTap,
  entry,
  goTo,
  restart,
  expect,
  expectMarks,
  frame,
  line,
  toast,
  undoKey,
  newGame,
  openMatch,
  test,
  total,
  typeGame,
} from "./fixtures.js";

const possible = async (page) =>
  (await page.locator('.keypad [aria-disabled="false"]').allTextContents()).join(" ");

test("a whole game by taps", async ({ page }) => {
  await page.goto("/#bowling");
  await bowl(page, "X 7/ 9- X");
  await expect(line(page)).toContainText("best possible 258");
  await bowl(page, "-8 8/ F6 X X X81");
  const running = "20 39 48 66 74 84 90 120 148 167".split(" ");
  await expect(line(page).locator(".running")).toHaveText(running);
  await expect(entry(page)).toContainText("Game over: 167");

  await button(page, "Bowl another game").tap();
  await expectMarks(page, "");
  await button(page, "Saved games").tap();
  await expect(page.getByRole("listitem")).toHaveText([/Bowler 1 167/]);
});

test("the keypad offers only the balls that are possible", async ({ page }) => {
  await page.goto("/#bowling");
  await expect(button(page, "Strike")).toBeEnabled();
  expect(await possible(page)).toBe("1 2 3 X 4 5 6 7 8 9 –");
  await bowl(page, "7");
  expect(await possible(page)).toBe("1 2 3 / –");
  await bowl(page, "/ -");
  expect(await possible(page)).toBe("1 2 3 4 5 6 / 7 8 9 –");
});

test("five-pin is bowled on keys of its own", async ({ page }) => {
  await page.goto("/#bowling");
  await newGame(page, ["Ana"], "Five-pin");
  await bowl(page, "X L-- H/ A");
  expect(await possible(page)).toBe("2 4 / – Foul");
  await bowl(page, "22");
  await expect(total(page, "Ana")).toHaveText("Total 82");
});

test("six bowlers take turns, and one may go early", async ({ page }) => {
  await page.goto("/#bowling");
  await newGame(page, ["A", "B", "C", "D", "E", "F"]);
  await bowl(page, "X 72");
  await button(page, "F").tap();
  await bowl(page, "9/");
  await expect(entry(page)).toContainText("C frame 1, ball 1");
  await bowl(page, "X X 5- 8");
  await expectMarks(page, "X 8", "A");
  await expectMarks(page, "5-", "E");
  await expectMarks(page, "9/", "F");
  await button(page, "Bowlers").tap();
  await expect(button(page, "A lane takes 6 bowlers")).toBeDisabled();
});

test("a game survives a reload, and can still be undone", async ({ page }) => {
  await page.goto("/#bowling");
  await newGame(page, ["Ana", "Ben"]);
  await bowl(page, "X 72 9/ 8");
  await page.reload();
  await expectMarks(page, "X 9/", "Ana");
  await expectMarks(page, "72 8", "Ben");
  await undoKey(page).tap();
  await undoKey(page).tap();
  await expectMarks(page, "X 9", "Ana");
  await expectMarks(page, "72", "Ben");

  await restart(page, "#bowling");
  await expect(entry(page)).toContainText("Ana frame 2, ball 2");
});

for (const [game, number, ball, entered, corrected] of [
  ["7/ X 9-", 1, 2, "2", "72 X 9-"],
  ["7/ X 9-", 2, 1, "63", "7/ 63 9-"],
]) {
  test(`correcting ${game} to ${corrected}`, async ({ page }) => {
    await openMatch(page, { "": game });
    await frame(page, number).tap();
    await entry(page)
      .getByRole("button", { name: `Ball ${ball}:` })
      .tap();
    await bowl(page, entered);
    await expectMarks(page, corrected);
    await expect(undoKey(page)).toBeVisible();
  });
}

test("a correction can be cancelled half way, and undone", async ({ page }) => {
  await openMatch(page, { "": "X 9-" });
  await frame(page, 1).tap();
  await bowl(page, "6");
  await expectMarks(page, "6 9-");
  await button(page, "Cancel").tap();
  await expectMarks(page, "X 9-");
  await frame(page, 1).tap();
  await bowl(page, "6/");
  await undoKey(page).tap();
  await expectMarks(page, "X 9-");
});

test("the pin deck takes a leave, and knows what still stands", async ({ page }) => {
  await page.goto("/#bowling");
  await button(page, "Pin deck").tap();
  await button(page, "Pin 7").tap();
  await button(page, "Pin 10").tap();
  await expect(entry(page)).toContainText("7-10 is a split");
  await button(page, "Enter 8 pins").tap();
  await expect(button(page, "Pin 1")).toBeDisabled();
  await button(page, "Pin 7").tap();
  await button(page, "Enter 1 pin").tap();
  await expect(frame(page, 1)).toHaveAccessibleName("Frame 1: 8, a split, 1; total 9");
  await button(page, "Enter a strike").tap();
  await expectMarks(page, "81 X");

  await button(page, "Pin deck").tap();
  await frame(page, 1).tap();
  await bowl(page, "6");
  await button(page, "Keep the rest as it was: 1").tap();
  await page.reload();
  await expect(frame(page, 1)).toHaveAccessibleName("Frame 1: 6, 1; total 7");
});

test("a keyboard enters balls, splits and undo", async ({ page }) => {
  await page.goto("/#bowling");
  await expect(line(page)).toBeVisible();
  await page.keyboard.type("xs8/79");
  await expect(toast(page)).toContainText("9 is not possible now");
  await page.keyboard.type("0f");
  await page.keyboard.press("Backspace");
  await expectMarks(page, "X 8/ 7-");
  await expect(frame(page, 2)).toHaveAccessibleName(/8, a split, spare/);

  await newGame(page, [""], "Five-pin");
  await page.keyboard.type("1321514");
  await expect(toast(page)).toContainText("14 is not possible now");
  await expectMarks(page, "13/ X");
});

test("keys leave the game alone behind a dialog", async ({ page }) => {
  await openMatch(page, { "": "X" });
  await button(page, "Saved games").tap();
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.type("5");
  await button(page, "Close").tap();
  await expectMarks(page, "X");
});

test("the keypad never hides the focus", async ({ page }) => {
  await page.goto(`/#bowling?variant=tenpin${"&name=&balls=X".repeat(6)}&v=1`);
  await button(page, "Saved games").focus();
  const { y: keypad } = await entry(page).boundingBox();
  for (let stop = 0; stop < 12; stop++) {
    await page.keyboard.press("Tab");
    const { y, height } = await page.locator(":focus").boundingBox();
    expect(y + height).toBeLessThan(keypad);
  }
});

test("Undo brings back a removed bowler, after a visit to another tab", async ({ page }) => {
  await openMatch(page, { Ana: "X", Ben: "72" });
  for (const name of ["Bowlers", "Remove bowler 2"]) await button(page, name).tap();
  await closeDialog(page, "Done");
  for (const tab of ["riichi", "bowling"]) await goTo(page, tab);
  await undoKey(page).tap();
  await expectMarks(page, "72", "Ben");
});

test("leaves outlast a typed change, and come up for correction", async ({ page }) => {
  await page.goto("/#bowling?variant=tenpin&name=&balls=7,2,(8)_7-10,1_7&v=1");
  await typeGame(page, "71 (8)1 X");
  await expect(page).toHaveURL(/7,1,%288%29_7-10,1_7,X/);
  await button(page, "Pin deck").tap();
  await frame(page, 2).tap();
  await expect(entry(page)).toContainText("7-10 is a split");
});

test("a typed game that is impossible changes nothing", async ({ page }) => {
  await openMatch(page, { "": "X" });
  await typeGame(page, "X 78");
  await expect(page.getByRole("alert")).toContainText("Frame 2: 7 then 8 is more than the 10 pins");
  await expect(page.locator("mark")).toHaveText("78");
  await expectMarks(page, "X");
});

test("a name is shown as text", async ({ page }) => {
  await page.goto("/#bowling");
  const name = "<img src=x> & <b>";
  await newGame(page, [name]);
  await bowl(page, "X");
  await page.reload();
  await expect(line(page, name).getByRole("heading")).toHaveText(name);
  await expect(page.locator("img")).toHaveCount(0);
});

test("from the ninth frame, each bowler sees what they need", async ({ page }) => {
  const misses = "-,-,".repeat(7);
  await page.goto(
    `/#bowling?variant=tenpin&name=Ana&balls=${misses}9,-&name=Ben&balls=${misses}-&v=1`,
  );
  await expect(line(page, "Ben")).not.toContainText("needs");
  await bowl(page, "-");
  await expect(line(page, "Ben")).toContainText("needs 10 to lead, and help");
});

test("a dimmed key says why", async ({ page }) => {
  await openMatch(page, { "": "7" });
  await button(page, "8").tap({ force: true });
  await expect(toast(page)).toContainText("What is standing counts 3");
  await expectMarks(page, "7");
});

test("a five-pin foul counts the pins that it hit", async ({ page }) => {
  await page.goto("/#bowling");
  await newGame(page, [""], "Five-pin");
  await bowl(page, "X");
  await button(page, "Foul that hit pins").tap();
  await bowl(page, "H 3");
  await page.reload();
  await expect(page.getByRole("button", { name: "Frame 2: 5, a foul, 3" })).toBeVisible();
  await expect(page.locator(".total")).toHaveText(`Total ${23 + 8 - 15}`);
});

test("the pin deck takes quick strikes and fouls, but no spare by a double tap", async ({
  page,
}) => {
  await page.goto("/#bowling");
  await button(page, "Pin deck").tap();
  await doubleTap(button(page, "Enter a strike"));
  await doubleTap(button(page, "Miss"));
  await doubleTap(entry(page).getByText("Foul", { exact: true }));
  await button(page, "Pin 7").tap();
  await doubleTap(button(page, "Enter 9 pins"));
  await expectMarks(page, "X X -- FF 9");
});

test("a late joiner with a name that is taken has one turn a round", async ({ page }) => {
  await openMatch(page, { Sam: "X X X", Ben: "X X X" });
  for (const name of ["Bowlers", "Add a bowler"]) await button(page, name).tap();
  await page.getByLabel("Name of bowler 3").fill("Sam");
  await closeDialog(page, "Done");
  await expect(page.getByText("More than one bowler is called Sam")).toBeVisible();
  await bowl(page, "X X 72");
  await page.reload();
  await expect(entry(page)).toContainText("Sam frame 5, ball 1");
  await bowl(page, "X X");
  await expect(entry(page)).toContainText("Sam (2) frame 2, ball 1");
});

test("the bowler who is up is never behind the keypad", async ({ page }) => {
  await page.goto(`/#bowling?variant=tenpin${"&name=&balls=X".repeat(6)}&v=1`);
  const expectClear = () =>
    expect
      .poll(async () => {
        const up = await page.locator(".line.up").boundingBox();
        return up.y >= 0 && up.y + up.height <= (await entry(page).boundingBox()).y;
      })
      .toBe(true);
  for (let turn = 0; turn < 9; turn++) {
    await bowl(page, "X");
    await expectClear();
  }
  await button(page, "Pin deck").tap();
  await expectClear();
  await page.addStyleTag({ content: "html { font-size: 120% }" });
  await expectClear();
});
