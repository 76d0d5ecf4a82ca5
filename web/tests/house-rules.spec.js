import {
  button,
  closeDialog,
  downloaded,
  expect,
  field,
  headline,
  openWith,
  restart,
  rules,
  stored,
  test,
  undoKey,
  upload,
} from "./fixtures.js";

const OPEN_TANYAO = "234m456p67888s (234s)";
const CLUB = '# Our club\nbase = "m-league"\nopen_tanyao = false\n';

async function editClubRules(page) {
  await openWith(page, { "house-rules": CLUB }, "#riichi");
  await rules(page).selectOption("house");
  await button(page, "Edit").tap();
}

test("switches set the rules, which outlast a preset and go in a link", async ({
  page,
  otherDevice: friend,
}) => {
  await page.goto("/#riichi");
  await field(page, "Hand").fill(OPEN_TANYAO);
  await rules(page).selectOption("house");
  await page.getByRole("switch", { name: "Open tanyao" }).tap();
  await page.getByLabel("Red fives in circles").selectOption({ label: "2" });
  const file = await downloaded(button(page, "Export"));
  expect(file).toMatch(/red_fives = \[1, 2, 1\][^]*open_tanyao = false/);
  await closeDialog(page);
  await expect(headline(page)).toContainText("no yaku");

  await rules(page).selectOption("m-league");
  await expect(headline(page)).toContainText("1000 points");
  await rules(page).selectOption("house");
  await expect(page).toHaveURL(/open_tanyao/);
  await friend.goto(page.url());
  await expect(headline(friend)).toContainText("no yaku");
});

test("rules replaced by a link's come back, even after a restart", async ({ page }) => {
  await openWith(page, { "house-rules": CLUB }, "#riichi?house=base+%3D+%22majsoul%22&v=1");
  await button(page, "Show").tap();
  await button(page, "Replace mine with these").tap();
  expect(await stored(page, "house-rules")).toBe('base = "majsoul"');
  await restart(page, "#riichi");
  await rules(page).selectOption("house");
  await button(page, "Edit").tap();
  await undoKey(page.getByRole("dialog")).tap();
  expect(await stored(page, "house-rules")).toBe(CLUB);
});

test("an imported file applies", async ({ page }) => {
  await editClubRules(page);
  await upload(page, "Import", "base\u00a0= “tenhou”\r\nhonba_points = 4500");
  await expect(page.getByRole("switch", { name: "Open tanyao" })).toBeChecked();
  await expect(headline(page)).toContainText("points for each honba: 4500");
});

for (const [file, fault] of [
  ["", "no base"],
  ['base = "tenhou"\n\nopen_tanyao = no', "Line 3: open_tanyao is true or false"],
]) {
  test(`a bad file changes nothing: ${fault}`, async ({ page }) => {
    await editClubRules(page);
    await upload(page, "Import", file);
    await expect(page.getByRole("alert")).toContainText(fault);
    expect(await stored(page, "house-rules")).toBe(CLUB);
  });
}

for (const linked of ["house=base+%3D+%22majsoul%22", "rules=majsoul"]) {
  test(`my rules come back after the hand of a link with ${linked}`, async ({ page }) => {
    await openWith(page, { "house-rules": CLUB }, "#riichi");
    await rules(page).selectOption("house");
    await page.goto(`/#riichi?hand=123m&${linked}&v=1`);
    await button(page, "Keep as mine").tap();
    await expect(headline(page)).toContainText("majsoul");
    await button(page, "Clear").tap();
    await expect(headline(page)).toContainText("My house rules: m-league");
  });
}

test("arrow keys pass through the rules, and Enter applies them", async ({ page }) => {
  await page.goto("/#riichi");
  for (const key of ["End", "ArrowUp", "Escape", "ArrowDown", "ArrowDown"]) {
    await rules(page).press(key);
    await expect(headline(page)).toContainText("Rules: tenhou.");
  }
  const reached = await rules(page).inputValue();
  expect(reached).not.toBe("tenhou");
  await rules(page).press("Enter");
  await expect(headline(page)).toContainText(`Rules: ${reached}.`);
  await undoKey(page).tap();
  await expect(rules(page)).toHaveValue("tenhou");
});
