import {
  blockStorage,
  bowl,
  button,
  command,
  expect,
  expectMarks,
  downloaded,
  entry,
  field,
  headline,
  line,
  openMatch,
  openWith,
  radio,
  refuseWrites,
  rules,
  savedGame,
  stored,
  undoKey,
  test,
  total,
  typeGame,
} from "./fixtures.js";

// A released format must open for ever: add samples, and never change one.
const FORMAT_1 =
  '{"format":1,"started":1790000000000,"changed":1790000600000,"variant":"no-tap-9","bowlers":[{"name":"Zoë","balls":[{"mark":"9"},{"mark":"(8)","left":"7-10"},{"mark":"/"},{"mark":"F"},{"mark":"-"}]}]}';

const FORMAT_2 =
  '{"format":2,"started":1790000000000,"changed":1790000600000,"variant":"tenpin","bowlers":[{"name":"Ana","balls":[{"mark":"7"}],"gone":true},{"name":"Ben","balls":[{"mark":"X"}]}]}';
const FORMAT_3 =
  '{"format":3,"started":1790000000000,"changed":1790000600000,"variant":"tenpin","bowlers":[{"name":"Ana","balls":[{"mark":"X"},{"mark":"X"}]},{"name":"Ben","balls":[],"late":2}]}';
const HISTORY_1 =
  '{"format":1,"text":"#mahjong?hand=12&v=1","past":[{"what":"Add 2 of circles","at":15,"cut":1,"put":""}],"future":[]}';

async function exported(page) {
  await button(page, "Saved games").tap();
  await radio(page, "Export").tap();
  const csv = await downloaded(page.getByRole("button", { name: "as CSV" }));
  const [, ...args] = (await page.locator("dialog code").textContent()).split(/ +/).slice(0, -1);
  return { csv, games: command([...args, "--strict"], csv) };
}

test("a game saved in format 2 opens", async ({ page }) => {
  await openWith(page, { "match:a": FORMAT_2 });
  await expect(line(page, "Ana")).toContainText("gone home");
  await expect(entry(page)).toContainText("Ben frame 2");
});

test("a game saved in format 3 opens", async ({ page }) => {
  await openWith(page, { "match:a": FORMAT_3 });
  await expectMarks(page, "X X", "Ana");
  await expect(page).toHaveURL(/&late=2_2&/);
});

test("a history saved in format 1 opens", async ({ page }) => {
  const values = { "screen:mahjong": "#mahjong?hand=12&v=1", "history:screen:mahjong": HISTORY_1 };
  await openWith(page, values, "#mahjong");
  await undoKey(page).tap();
  await expect(field(page, "Hand")).toHaveValue("1");
});

test("a screen that holds its own copy of the house rules opens", async ({ page }) => {
  const screen =
    "#riichi?hand=234567m22345p678s&flags=riichi&dora=1m&house=base+%3D+%22m-league%22&v=1";
  await openWith(
    page,
    { "screen:riichi": screen, "house-rules": 'base = "m-league"', tab: "riichi" },
    "",
  );
  await expect(headline(page)).toContainText("8000 points");
  await button(page, "Clear").tap();
  await expect(rules(page)).toHaveValue("house");
  await expect(headline(page)).toContainText("My house rules: m-league");
});

test("a game saved in format 1 opens", async ({ page }) => {
  await openWith(page, { "match:a": FORMAT_1 });
  await expectMarks(page, "9 8/ F-", "Zoë");
  await expect(total(page, "Zoë")).toHaveText("Total 30");
});

for (const [damaged, cause] of [
  [FORMAT_1.slice(0, 90), "cut off"],
  ["null", "something else"],
  [FORMAT_1.replace('"9"', '"266"'), "266"],
  [FORMAT_1.replace("7-10", "7"), "can't have left 7"],
  [FORMAT_1.replace('"format":1', '"format":4'), "newer"],
]) {
  test(`a damaged game is reported and kept: ${cause}`, async ({ page }) => {
    await openWith(page, { "match:bad": damaged, "match:good": FORMAT_1 });
    await expect(page.getByRole("alert")).toContainText("A saved game can't be read");
    await bowl(page, "X");
    await expectMarks(page, "9 8/ F- X", "Zoë");
    await button(page, "Saved games").tap();
    await expect(page.getByRole("dialog")).toContainText(cause);
    expect(await stored(page, "match:bad")).toBe(damaged);
  });
}

test("a damaged screen is set aside", async ({ page }) => {
  await openWith(page, { "screen:riichi": "#riichi?hand=12" });
  await expect(page.getByRole("alert")).toContainText("The last riichi screen can't be restored");
  expect(await stored(page, "damaged:screen:riichi")).toBe("#riichi?hand=12");
});

test("without storage, the game goes on and its link keeps it", async ({ page }) => {
  await page.addInitScript(blockStorage);
  await page.goto("/#bowling");
  await bowl(page, "X 7/");
  await expect(page.getByRole("alert")).toContainText("changes are not saved");
  await expect(page).toHaveURL(/X,7,\//);
  await page.reload();
  await expectMarks(page, "X 7/");
});

test("two windows keep one score", async ({ page, context }) => {
  await page.goto("/#bowling");
  await bowl(page, "X");
  const other = await context.newPage();
  await other.goto("/#bowling");
  await button(page, "Bowlers").tap();
  await bowl(other, "7/");
  await expectMarks(page, "X 7/");
  await button(page, "Done").tap();
  await expectMarks(page, "X 7/");
});

test("balls that a full storage refused survive a reload", async ({ page }) => {
  await page.goto("/#bowling");
  await bowl(page, "X");
  await page.evaluate(refuseWrites);
  await page.addInitScript(refuseWrites);
  await bowl(page, "72 X");
  await expect(page.getByRole("alert")).toContainText("changes are not saved");
  await page.reload();
  await expectMarks(page, "X 72 X");
  await expect(page.getByRole("alert")).toContainText("changes are not saved");
});

test("a deleted game can be brought back", async ({ page }) => {
  await openWith(page, { "match:a": FORMAT_1 });
  await button(page, "Saved games").tap();
  await page.getByRole("button", { name: "Delete the game" }).tap();
  expect(await stored(page, "match:a")).toBeNull();
  await button(page, "Bring it back").tap();
  expect(await stored(page, "match:a")).toBe(FORMAT_1);
});

test("a long list comes in parts, and a deleted game counts only once it is back", async ({
  page,
}) => {
  const games = Array.from({ length: 31 }, (_, at) => [
    `match:${at}`,
    savedGame(at, at === 0 ? "Ben" : "Ana", "X".repeat(12)),
  ]);
  await openWith(page, Object.fromEntries(games));
  await button(page, "Saved games").tap();
  await expect(page.getByRole("listitem")).toHaveCount(30);
  await button(page, "Show older games").tap();
  await expect(page.getByRole("listitem").last()).toContainText("Ben 300");

  await page.getByRole("button", { name: "Delete the game" }).first().tap();
  await expectMarks(page, "");
  await radio(page, "Export").tap();
  await expect(page.getByRole("dialog")).toContainText("Export 30 finished");
  await radio(page, "Games").tap();
  await button(page, "Bring it back").tap();
  await expect(total(page, "Ana")).toHaveText("Total 300");
  await radio(page, "Export").tap();
  await expect(page.getByRole("dialog")).toContainText("Export 31 finished");
});

for (const [variant, game, points] of [
  ["fivepin", "X L-- H/ A22 S-- 10/ --- --- --- XXR", 82 + 8 + 15 + 43],
  ["no-tap-9", "9 9 9 9 9 9 9 9 9 99X", 300],
]) {
  test(`bowling sheet reads the export of ${variant}: ${game}`, async ({ page }) => {
    await openMatch(page, { Ana: "", Ben: "X" }, variant);
    await typeGame(page, game, "Ana");
    await expect(total(page, "Ana")).toHaveText(`Total ${points}`);
    const { games } = await exported(page);
    expect(games).toMatchObject([{ bowler: "Ana", total: points, written: points }]);
  });
}

test("a series that runs past midnight has one date, and the same figures as the command", async ({
  page,
}) => {
  const at = (day, hour, minute) => new Date(2026, 2, day, hour, minute).getTime();
  await openWith(page, {
    "match:a": savedGame(at(6, 23, 10), "Ana", "X".repeat(12)),
    "match:b": savedGame(at(6, 23, 45), "Ana", "9-".repeat(10)),
    "match:c": savedGame(at(7, 0, 20), "Ana", "5/".repeat(10) + "5"),
    "match:d": savedGame(at(7, 19, 0), "Ana", "X".repeat(12)),
    "match:e": savedGame(at(7, 19, 30), "Ben", "1-".repeat(10)),
  });
  const { csv } = await exported(page);
  expect(
    csv
      .match(/2026-03-\d+/g)
      .map((date) => date.at(-1))
      .join(""),
  ).toBe("66677");
  const [ana] = command(["bowling", "stats"], csv);
  expect(ana).toMatchObject({ best_series: 540, average: 210 });

  await radio(page, "Statistics").tap();
  await expect(page.getByRole("row", { name: "Best series" })).toContainText("540");
  await expect(page.getByRole("row", { name: "Average" })).toContainText("210");
  await expect(page.getByRole("img")).toHaveAccessibleName(/300, 90, 150, 300$/);
  await page.getByRole("combobox", { name: "Bowler" }).selectOption("Ben, ten-pin");
  await expect(page.getByRole("img")).toHaveAccessibleName(/: 10$/);
});

test("stats keeps a bowler named Total", async ({ page }) => {
  await openWith(page, {
    "match:a": savedGame(1790000000000, "Ana", "9-".repeat(10)),
    "match:b": savedGame(1790000000001, "Total", "X".repeat(12)),
  });
  const { csv } = await exported(page);
  expect(command(["bowling", "stats"], csv)).toMatchObject([
    { bowler: "Ana" },
    { bowler: "Total", high: 300 },
  ]);
});
