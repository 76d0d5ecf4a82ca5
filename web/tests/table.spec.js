import {
  backUp,
  button,
  closeDialog,
  command,
  doubleTap,
  downloaded,
  expect,
  field,
  group,
  headline,
  openWith,
  radio,
  restart,
  restore,
  stored,
  tapTiles,
  test,
  toast,
  undoKey,
} from "./fixtures.js";
import {
  NAMES,
  choose,
  declare,
  dialog,
  draw,
  expectScores,
  felt,
  handRows,
  linkTo,
  newGame,
  openAsOwn,
  payments,
  seat,
  tapWinner,
  win,
} from "./table.js";

test("a whole game by taps, with a reload and a correction, is the command's", async ({ page }) => {
  test.slow();
  await page.goto("/#table");
  await newGame(page, ["Ana Reyes", "Ben", "Cy", "Ron"]);
  await declare(page, "Ben");
  await declare(page, "Ron");
  await win(page, "Ben", "Ana Reyes", "3 han 30 fu");
  await win(page, "Cy", "Tsumo", "mangan");
  await declare(page, "Cy");
  await page.reload();
  await expectScores(page, [19100, 25900, 32000, 22000]);
  await draw(page, ["Ana Reyes"]);
  await expect(felt(page).getByRole("status")).toHaveText("East 3 1 honba, 1 stick");
  await win(page, "Ron", "Ben", "1 han 30 fu");

  await handRows(page).first().tap();
  await button(page, "3 han 40 fu").tap();
  await closeDialog(page, "Save");
  await expectScores(page, [19300, 24400, 33500, 22800]);

  for (let hand = 0; hand < 4; hand++) await draw(page);
  await expect(page.getByRole("region", { name: "What it takes" })).toContainText("1st (Cy)");
  await win(page, "Ben", "Ron", "2 han 30 fu");
  await expect(felt(page).getByRole("status")).toHaveText("Game over");
  await expect(seat(page, "Cy")).toContainText("1st, +43.5");
  await expectScores(page, [19300, 27600, 33500, 19600]);
  await expect(page.getByRole("img", { name: /^The scores/ })).toHaveAccessibleName(
    /Ben: 25000, 31200, 27200/,
  );

  const [game] = command(["riichi", "table"], await downloaded(button(page, "Export the sheet")));
  expect(game.finished).toBe(true);
  expect(game.players.map(({ name, score, result }) => [name, score, result])).toEqual([
    ["Ana Reyes", 19300, -30.7],
    ["Ben", 27600, 7.6],
    ["Cy", 33500, 43.5],
    ["Ron", 19600, -20.4],
  ]);
});

test("each seat faces its side, and an ordinary hand needs no scrolling", async ({ page }) => {
  await openAsOwn(page, []);
  const turns = await page.locator(".side").evaluateAll((all) => all.map((s) => s.style.rotate));
  expect(turns).toEqual(["0deg", "-90deg", "-180deg", "-270deg"]);
  await expect(felt(page)).toBeInViewport({ ratio: 1 });
  await tapWinner(page, "Ben");
  await choose(page, "From", "Cy");
  await button(page, "yakuman").tap();
  await button(page, "2 han 30 fu").tap();
  await expect(payments(page)).toHaveText("Ana 0 Ben +2000 Cy −2000 Dee 0");
  expect(await dialog(page).evaluate((dialog) => dialog.scrollTop)).toBe(0);
  await expectScores(page, [25000, 25000, 25000, 25000]);
  await doubleTap(button(page, "Pay"));
  await expect(handRows(page)).toHaveCount(1);
  await expect(seat(page, "Cy")).toContainText("4th, 2000 behind");
});

test("tiles are scored with the table's winds, honba and riichi", async ({ page }) => {
  await openAsOwn(page, ["draw"]);
  await declare(page, "Ben");
  await tapWinner(page, "Ben");
  await choose(page, "From", "Tsumo");
  await button(page, "Tiles").tap();
  await tapTiles(page, "234567m22345p678s");
  await radio(page, "Dora").tap();
  await tapTiles(page, "1m");
  await expect(headline(page)).toContainText("Dealer, east round, riichi, tsumo");
  await expect(headline(page)).toContainText("12300 points");
  await button(page, "Use this hand").tap();
  await closeDialog(page);
  await tapWinner(page, "Ben");
  await closeDialog(page, "Pay");
  await expectScores(page, [20900, 37300, 20900, 20900]);

  await handRows(page).last().tap();
  await button(page, "Tiles").tap();
  await expect(field(page, "Hand")).toHaveValue("234567m22345p678s");
});

test("several rons, pao, nagashi, an abortive draw and a chombo", async ({ page }) => {
  await openAsOwn(page, [], { rules: "majsoul" });
  await button(page, "No winner").tap();
  await radio(page, "Abort").tap();
  await closeDialog(page, "Pay");
  await tapWinner(page, "Dee");
  await radio(page, "Chombo").tap();
  await closeDialog(page, "Pay");
  await button(page, "No winner").tap();
  await button(group(page, "Nagashi"), "Cy").tap();
  await closeDialog(page, "Pay");

  await tapWinner(page, "Ana");
  await choose(page, "From", "Ben");
  await button(page, "2 han 40 fu").tap();
  await button(page, "Another ron on this discard").tap();
  const second = group(page, "Win 2");
  await choose(second, "Winner", "Dee");
  await button(second, "yakuman").tap();
  await choose(second, "Pao", "Cy");
  await closeDialog(page, "Pay");
  expect(await downloaded(button(page, "Export the sheet"))).toBe(
    `players Ana, Ben, Cy, Dee; rules majsoul
abort
chombo Dee
nagashi Cy; draw
Ana ron Ben 2 40; Dee ron Ben yakuman pao Cy
`,
  );
  await expectScores(page, [23600, 4400, 16400, 55600]);
});

test("a correction that makes a later hand impossible says so, and loses nothing", async ({
  page,
}) => {
  await openAsOwn(page, ["2 ron 3 1 30", "riichi 4; draw 4", "1 tsumo 3 30"]);
  await handRows(page).first().tap();
  await button(page, "yakuman").tap();
  await expect(payments(page)).toContainText("Hand 2 would then be impossible");
  await closeDialog(page, "Save");
  await restart(page, "#table");
  await expect(page.getByRole("alert")).toContainText("Hand 2 is impossible: the game is over");
  await expect(handRows(page).last()).toContainText("Not counted Ana tsumo 3 30");
  const sheet = await downloaded(button(page, "Export the sheet"));
  expect(sheet).toContain("# riichi Dee; draw Dee\n");
  expect(command(["riichi", "table"], sheet)[0].hands).toHaveLength(1);

  await button(page, "Check hand 1").tap();
  await button(page, "mangan").tap();
  await closeDialog(page, "Save");
  await expectScores(page, [29300, 30900, 13900, 25900]);
});

test("a hand can be deleted or added, and Undo takes either back", async ({ page }) => {
  await openAsOwn(page, ["1 ron 2 1 30", "2 ron 3 1 30"]);
  await handRows(page).first().tap();
  await closeDialog(page, "Delete this hand");
  await expectScores(page, [25000, 26000, 24000, 25000]);
  await handRows(page).first().tap();
  await button(page, "Add one before it").tap();
  await closeDialog(page, "Save");
  await expectScores(page, [25000, 26800, 23200, 25000]);
  await undoKey(page).tap();
  await undoKey(page).tap();
  await expectScores(page, [26500, 24800, 23700, 25000]);
});

test("a game from a link is saved once it is played on", async ({ page }) => {
  await page.goto(linkTo(["draw 1"]));
  await win(page, "Dee", "Tsumo", "mangan");
  await undoKey(page).tap();
  await expectScores(page, [28000, 24000, 24000, 24000]);
  await win(page, "Dee", "Ana", "mangan");
  await newGame(page);
  await button(page, "Saved games").tap();
  await expect(dialog(page).getByRole("listitem")).toContainText("Dee 32300");
});

test("each hand that was begun is as it was left, with any riichi since", async ({ page }) => {
  await openAsOwn(page, ["1 ron 2 1 30"]);
  await tapWinner(page, "Ben");
  await choose(page, "From", "Ana");
  await button(page, "3 han 30 fu").tap();
  await button(group(dialog(page), "Riichi"), "Ben").tap();
  await closeDialog(page);
  await button(page, "No winner").tap();
  await button(group(page, "Ready"), "Cy").tap();
  await button(group(dialog(page), "Riichi"), "Dee").tap();
  await button(group(dialog(page), "Riichi"), "Dee").tap();
  await closeDialog(page);
  await handRows(page).first().tap();
  await button(page, "mangan").tap();
  await closeDialog(page);

  await handRows(page).first().tap();
  await expect(payments(page)).toContainText("Ana +12000");
  await closeDialog(page);
  await button(page, "No winner").tap();
  await expect(payments(page)).toContainText("Cy +3000 Dee −1000");
  await closeDialog(page);
  await declare(page, "Cy");
  await tapWinner(page, "Ben");
  await closeDialog(page, "Pay");
  expect(await downloaded(button(page, "Export the sheet"))).toContain(
    "riichi Ben, Cy; Ben ron Ana 3 30",
  );
});

test("a second ron starts with the first one's dora, and must be on its tile", async ({ page }) => {
  await openAsOwn(page, ["2 ron 1 234567m22345p678s --dora 1m"]);
  await handRows(page).first().tap();
  await button(page, "Another ron on this discard").tap();
  await choose(group(page, "Win 2"), "Winner", "Cy");
  await button(group(page, "Win 2"), "Tiles").tap();
  await field(page, "Hand").fill("234567m678s33456p");
  await expect(headline(page)).toContainText("3900 points");
  await button(page, "Use this hand").tap();
  await expect(payments(page)).toContainText("their winning tiles are 8s and 6p");
});

test("a hand that can't be read is mended from its line, with nothing chosen", async ({ page }) => {
  await openAsOwn(page, ["2 ron 1 1 30", "4 tsumo 2 30"], { rules: "tenhou-3p" });
  await button(page, "Mend it").tap();
  await expect(dialog(page)).toContainText("On the sheet: 4 tsumo 2 30");
  await expect(button(page, "Save")).toBeDisabled();
});

test("a riichi without the points says why", async ({ page }) => {
  await openAsOwn(page, ["draw", "4 ron 3 sanbaiman"]);
  await button(seat(page, "Cy"), "Riichi").tap({ force: true });
  await expect(toast(page)).toContainText("Cy has 700 points");
});

test("games are saved, summed by night, and kept apart from a link's", async ({ page }) => {
  await page.goto(linkTo(["2 ron 1 yakuman"]));
  await button(page, "Keep as mine").tap();
  await newGame(page, ["Ben", "Ana", "Cy"], "tenhou-3p");
  await win(page, "Ana", "Cy", "mangan");
  await button(page, "Time is up").tap();
  await closeDialog(page, "End the game");
  await page.goto(linkTo(["draw 1"]));
  await expectScores(page, [28000, 24000, 24000, 24000]);
  await restart(page, "#table");
  await expectScores(page, [35000, 43000, 27000]);

  await button(page, "Saved games").tap();
  await expect(dialog(page).getByRole("listitem")).toHaveCount(2);
  await page.getByText("The night's sums").tap();
  await expect(dialog(page).getByRole("row", { name: /^Ben/ })).toContainText("+62.0");
  const night = await downloaded(button(page, "Export the night"));
  expect(command(["riichi", "table"], night).map(({ rules }) => rules)).toEqual([
    "tenhou",
    "tenhou-3p",
  ]);
  const deleteKeys = page.getByRole("button", { name: "Delete the game" });
  await expect(deleteKeys.first()).toBeDisabled();
  await deleteKeys.last().tap();
  await expect(page.getByText("The night's sums")).toHaveCount(0);
  await button(page, "Bring it back").tap();
  await page.getByRole("button", { name: /Ben 57000/ }).tap();
  await expectScores(page, [-7000, 57000, 25000, 25000]);
});

test("a game keeps its house rules, and exports them", async ({ page }) => {
  await openWith(page, { "house-rules": 'base = "ema-2025"' }, "#table");
  await button(page, "Players").tap();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("house");
  await button(page, "Edit").tap();
  await page.getByRole("combobox", { name: "Points at the start" }).selectOption("27000");
  await page.getByRole("switch", { name: "Open tanyao" }).tap();
  await button(dialog(page), "Close").tap();
  await closeDialog(page, "Done");
  await draw(page, ["Player 1"]);
  await page.evaluate(() => localStorage.setItem("scorekeep:house-rules", 'base = "tenhou"'));
  await page.reload();
  await expectScores(page, [30000, 26000, 26000, 26000]);

  const sheet = await downloaded(button(page, "Export the sheet"));
  expect(command(["riichi", "table"], sheet)[0].players[0].score).toBe(30000);
});

test("a club's game has its own uma, called points, a penalty and an end on time", async ({
  page,
}) => {
  await openAsOwn(page, [], { rules: "ema-2025" });
  await button(page, "Players").tap();
  await page.getByText("Uma and yakitori").tap();
  await field(page, "Uma").fill("25 5 -10 -10");
  await expect(button(page, "Done")).toBeDisabled();
  await field(page, "Uma").fill("25 5 -10 -20");
  await closeDialog(page, "Done");

  await tapWinner(page, "Ben");
  await choose(page, "From", "Ana");
  await field(page, "Points").fill("3800");
  await expect(payments(page)).toContainText("the nearest is 3900");
  await field(page, "Points").fill("3900");
  await closeDialog(page, "Pay");
  await button(page, "Penalty").tap();
  await choose(page, "For", "Cy");
  await field(page, "Off the result, in thousands").fill("8");
  await closeDialog(page, "Save");
  await button(page, "Time is up").tap();
  await closeDialog(page, "End the game");
  await expect(seat(page, "Cy")).toContainText("2nd, -10.5");
  expect(await downloaded(button(page, "Export the sheet"))).toBe(
    `players Ana, Ben, Cy, Dee; rules ema-2025; uma 25 5 -10 -20
Ben ron Ana 3900
penalty Cy 8
end
`,
  );

  await handRows(page).last().tap();
  await closeDialog(page, "Delete the end");
  await expect(felt(page).getByRole("status")).toHaveText("East 2");
});

test("a game may be only its final scores, which must add up", async ({ page }) => {
  await openAsOwn(page, []);
  await button(page, "Final scores only").tap();
  for (const [at, score] of ["50000", "30000", "21000", "1000"].entries()) {
    await field(page, NAMES[at]).fill(score);
  }
  await expect(dialog(page)).toContainText("add up to 102000");
  await button(page, "Dee is below 0").tap();
  await closeDialog(page, "Save");
  await expectScores(page, [50000, 30000, 21000, -1000]);
  await expect(seat(page, "Ana")).toContainText("1st, +60.0");
});

test("an older backup takes no hand away", async ({ page }) => {
  await openAsOwn(page, ["draw 1"]);
  const backup = await backUp(page);
  await draw(page, ["Ana"]);
  await restore(page, backup, "Already newer here: 1 game");
  await expect(handRows(page)).toHaveCount(2);
});

// Users keep such games, so this one must open in every release.
const FORMAT_1 =
  "#table?east=Zo%C3%AB+%26+co&south=%3Cb%3EBen&west=Wilhelmina+Featherstonehaugh-Cholmondeley&house=base+%3D+%22majsoul%22%0A%5Btable%5D%0Arounds+%3D+1&hands=riichi+2%3B+2+ron+1+3+30%0A3+tsumo+234567m22345p678s+--dora+1m&riichi=14&v=1";

test("a stored game of format 1 opens, and fits 360 pixels", async ({ page }) => {
  await openWith(page, { "table:0mjlcxyz1abcdef": FORMAT_1 }, "#table");
  await expectScores(page, [18800, 26300, 30200, 22700]);
  await expect(seat(page, "<b>Ben")).toBeVisible();
  await expect(page).toHaveURL((url) => url.hash.startsWith(FORMAT_1.replace("v=1", "id=")));
  await button(page, "Show what it takes").tap();
  await page.getByText("Show the working").tap();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await tapWinner(page, "Player 4");
  expect(await dialog(page).evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("a game from a newer release is left as it is", async ({ page }) => {
  const newer = "#table?hands=draw&v=2";
  await openWith(page, { "table:0mjlcxyz1abcdef": newer }, "#table");
  await expect(page.getByRole("alert")).toContainText("newer");
  await draw(page);
  expect(await stored(page, "table:0mjlcxyz1abcdef")).toBe(newer);
  await button(page, "Saved games").tap();
  expect(await downloaded(button(page, "Download"))).toBe(newer);
});

test("two players can't have one name", async ({ page }) => {
  await openAsOwn(page, []);
  await button(page, "Players").tap();
  await field(page, "South").fill(NAMES[0].toUpperCase());
  await expect(page.getByRole("alert")).toContainText("Two players are called");
  await expect(button(page, "Done")).toBeDisabled();
});

test("a win's riichi, and what it takes, are in sight", async ({ page }) => {
  await openAsOwn(page, ["1 tsumo mangan", "draw 2", "3 tsumo mangan"]);
  await button(page, "Show what it takes").tap();
  const needs = page.getByRole("region", { name: "What it takes" });
  await expect(needs.getByRole("table").first()).toBeInViewport({ ratio: 1 });

  await tapWinner(page, "Ben");
  await choose(page, "From", "Ana");
  const riichi = await group(dialog(page), "Riichi").boundingBox();
  const bar = await page.locator(".settle").boundingBox();
  expect(riichi.y).toBeGreaterThan(0);
  expect(riichi.y + riichi.height).toBeLessThan(bar.y);
});
