import { button, command, downloaded, expect, field, test, undoKey } from "./fixtures.js";

const books = (page, name) => page.getByRole("list", { name }).getByRole("listitem");
const answer = (page) => page.locator(".taken");

test("commands by taps, stepped through", async ({ page }) => {
  await page.goto("/#shelf");
  await expect(answer(page)).toHaveText("EMPTY");
  for (const key of ["1 Put left", "3 Take left", "2 Put right", "1 Put left", "4 Take right"]) {
    await button(page, key).tap();
  }
  await expect(answer(page)).toHaveText("1 3");
  await expect(books(page, "The shelf")).toHaveText(["4", "2", "5"]);
  await button(page, "Step back").tap();
  await expect(books(page, "The shelf")).toHaveText(["4", "2", "3"]);
  await expect(books(page, "Taken so far")).toHaveText(["1"]);
});

test("the task's own format, whose count follows the taps", async ({ page }) => {
  await page.goto("/#shelf");
  await field(page, "Commands").fill("5\n1 3 2 1 4");
  await expect(page.getByLabel("Starts with a count")).toBeChecked();
  await expect(answer(page)).toHaveText("1 3");
  await button(page, "3 Take left").tap();
  await expect(field(page, "Commands")).toHaveValue("6 1 3 2 1 4 3");
});

test("a take from an empty shelf may keep its book", async ({ page }) => {
  await page.goto("/#shelf");
  await field(page, "Commands").fill("3 1 3");
  await expect(answer(page)).toHaveText("2");
  await page.getByLabel("keeps its book").check();
  await expect(answer(page)).toHaveText("1");
});

test("a long shelf shows its ends", async ({ page }) => {
  await page.goto("/#shelf");
  await field(page, "Commands").fill("2\n".repeat(300) + "4");
  await expect(answer(page)).toHaveText("300");
  const shown = "1,2,3,4,5,290 more,296,297,298,299,301";
  await expect(books(page, "The shelf")).toHaveText(shown.split(","));
});

test("266 is no command", async ({ page }) => {
  await page.goto("/#shelf");
  await field(page, "Commands").fill("1 266 3");
  await expect(page.locator("mark")).toHaveText("266");
  await expect(answer(page)).toHaveCount(0);
});

test("the task's format is read as the command reads it", async ({ page }) => {
  const input = "4\r\n2\r\n2\r\n3\r\n3\r\n";
  await page.goto("/#shelf");
  await field(page, "Commands").fill(input);
  await expect(answer(page)).toHaveText(command(["shelf"], input)[0].taken.join(" "));
  await field(page, "Commands").fill("2 2 3 3");
  await expect(page.getByLabel("Starts with a count")).not.toBeChecked();
  await expect(answer(page)).toHaveText("1 3");
});

test("the task's format may be typed, and a wrong count is told", async ({ page }) => {
  await page.goto("/#shelf");
  await field(page, "Commands").pressSequentially("4\n2 2 3");
  await expect(page.locator(".fault")).toContainText("the count says 4 commands");
  await field(page, "Commands").pressSequentially(" 3");
  await expect(answer(page)).toHaveText("1 3");
});

test("a pasted line whose count fits is read as the command reads it", async ({
  page,
  context,
}) => {
  await page.goto("/#shelf");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await field(page, "Commands").focus();
  await page.evaluate(() => navigator.clipboard.writeText("4 2 2 3 3"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(answer(page)).toHaveText("1 3");
});

test("an old link without a count keeps its meaning", async ({ page }) => {
  await page.goto("/#shelf?commands=4%0A2+2+3+3&v=1");
  await expect(answer(page)).toHaveText("2 4");
});

test("a million pasted commands are answered, copied and saved whole", async ({
  page,
  context,
}) => {
  await page.goto("/#shelf");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await field(page, "Commands").focus();
  await page.evaluate(() => navigator.clipboard.writeText(`1000000\n1${" 3".repeat(999_999)}`));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(answer(page)).toContainText("29 30 … and 999,969 more");
  expect((await page.getByRole("textbox").inputValue()).length).toBeLessThan(100);

  const whole = Array.from({ length: 999_999 }, (_, at) => at + 1).join(" ");
  expect((await downloaded(button(page, "Save all"))) === `${whole}\n`).toBe(true);
  await button(page, "Copy all").tap();
  // The toast can come and go while the browser is still busy with so much text.
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(async () => (await copied()) === whole).toBe(true);

  await button(page, "Step back").tap();
  await expect(page.getByText("Step 999999 of 1000000")).toBeVisible();
  await button(page, "Clear").tap();
  await expect(answer(page)).toHaveText("EMPTY");
  await undoKey(page).tap();
  await expect(answer(page)).toContainText("999,969 more");
});
