import {
  backUp,
  blockStorage,
  bowl,
  expect,
  expectMarks,
  field,
  goTo,
  openWith,
  restore,
  stored,
  test,
  undoKey,
} from "./fixtures.js";

// A released format must open for ever: add samples, and never change one.
const FORMAT_1 = String.raw`{"scorekeep":"backup","format":1,"keys":{"house-rules":"base = \"majsoul\"","screen:riichi":"#riichi?hand=123m&v=1","match:a":"{\"format\":1,\"started\":1,\"changed\":2,\"variant\":\"tenpin\",\"bowlers\":[{\"name\":\"Zoë\",\"balls\":[{\"mark\":\"X\"}]}]}"}}`;

test("a backup in format 1 adds to the device, and what it replaces can be undone", async ({
  page,
}) => {
  await openWith(page, { "screen:riichi": "#riichi?hand=9p&v=1" });
  await bowl(page, "72");
  await restore(page, FORMAT_1, "Added: 1 game");
  await expectMarks(page, "72");
  expect(await stored(page, "match:a")).toContain("Zoë");
  expect(await stored(page, "house-rules")).toBe('base = "majsoul"');
  await goTo(page, "riichi");
  await expect(field(page, "Hand")).toHaveValue("123m");
  await undoKey(page).tap();
  await expect(field(page, "Hand")).toHaveValue("9p");
});

test("a backup carries what a blocked storage refused to another device", async ({
  page,
  otherDevice: other,
}) => {
  await page.addInitScript(blockStorage);
  await page.goto("/#bowling");
  await bowl(page, "X 7/");
  const file = await backUp(page);
  await other.goto("/#bowling");
  await restore(other, file);
  await expectMarks(other, "X 7/");
});

test("an old backup does not set a game back", async ({ page }) => {
  await page.goto("/#bowling");
  await bowl(page, "X");
  const file = await backUp(page);
  await bowl(page, "72");
  await restore(page, file);
  await expectMarks(page, "X 72");
});

for (const [file, cause] of [
  [FORMAT_1.slice(0, 99), "not a whole backup"],
  [FORMAT_1.replace('"format":1', '"format":99'), "newer"],
]) {
  test(`a bad backup changes nothing: ${cause}`, async ({ page }) => {
    await page.goto("/#bowling");
    await restore(page, file, cause);
    expect(await stored(page, "house-rules")).toBeNull();
  });
}

test("every tab warns of a blocked storage, before and after a reload", async ({ page }) => {
  await page.addInitScript(blockStorage);
  await page.goto("/#riichi");
  await field(page, "Hand").fill("123m");
  await expect(page).toHaveURL(/123m/);
  await page.reload();
  await expect(field(page, "Hand")).toHaveValue("123m");
  for (const tab of ["shelf", "mahjong", "bowling", "riichi"]) {
    await goTo(page, tab);
    await expect(page.getByRole("alert")).toContainText("changes are not saved");
  }
});
