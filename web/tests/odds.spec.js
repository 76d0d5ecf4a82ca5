import {
  button,
  command,
  expect,
  field,
  group,
  headline,
  radio,
  restart,
  tapTiles,
  test,
  tileKey,
  undoKey,
  working,
} from "./fixtures.js";

const odds = (page) => group(page, "The odds");
const draws = (page) => page.getByRole("slider", { name: "Draws left" });
const advised = (page) => headline(page).locator(".tile");
const listed = (page) =>
  page
    .locator(".discards > li > button .tile")
    .evaluateAll((tiles) => tiles.map(({ dataset }) => dataset.tile));

async function open(page, fields) {
  await page.goto(`/#riichi?${new URLSearchParams(fields)}&v=1`);
  await expect(odds(page)).toHaveAttribute("aria-busy", "false");
}

for (const request of [
  { hand: "2356m4478p12z6s (777z)", seen: "14m", dora: "1z", draws: 6 },
  { hand: "119m2340p66789s44z", rules: "tenhou-3p", kita: 1, draws: 27 },
]) {
  test(`the odds of ${request.hand} are the command's`, async ({ page }) => {
    await open(page, request);
    const [{ discards }] = command(["riichi", "odds", JSON.stringify(request)]);
    await expect(advised(page)).toHaveAttribute("data-tile", discards[0].tile);
    await page.getByText("Discards that set it back").tap();
    await expect(page.locator(".discards .bars dd:text-matches('^[0-9]+$')")).toHaveText(
      discards.map(({ points }) => points.toFixed(0)),
    );
    const tiles = discards.map(({ tile }) => tile);
    expect((await listed(page)).slice(0, tiles.length)).toEqual(tiles);
    await expect(odds(page).locator("polyline")).toHaveCount(3);
    await expect(odds(page)).toContainText("Nobody else wins or deals in");
  });
}

test("a hand of 13 has odds of its own, for the draws that are set", async ({ page }) => {
  await page.goto("/#riichi");
  await field(page, "Hand").fill("234567m22345p67s");
  await expect(odds(page)).toContainText("declares riichi");
  await draws(page).fill("1");
  await expect(odds(page).locator("dd")).toContainText(["100%", "6.5%"]);
  await restart(page, "#riichi");
  await expect(draws(page)).toHaveValue("1");
  await undoKey(page).tap();
  await expect(draws(page)).toHaveValue("12");
});

test("a red five can be thrown from the list though there is a plain one", async ({ page }) => {
  await open(page, { hand: "234m3450p22678s67m" });
  await button(working(page), "Discard red 5 of circles").tap();
  await expect(field(page, "Own discards")).toHaveValue("0p");
});

test("past the limit the counts stand, keep a dora on a tie, and say so", async ({ page }) => {
  const hand = "147m258p369s12345z";
  await open(page, { hand });
  await expect(headline(page)).toContainText("By the counts");
  await expect(odds(page)).toContainText("6 from ready");
  const [{ discards }] = command(["riichi", "discard", hand]);
  expect(await listed(page)).toEqual(discards.map(({ tile }) => tile));

  await open(page, { hand, dora: "9m" });
  await expect(advised(page)).toHaveAttribute("data-tile", "4m");
});

test.describe("while the worker is busy", () => {
  // This one never answers, and counts how many of its kind have been stopped.
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      window.stopped = 0;
      window.Worker = class {
        postMessage() {}
        terminate() {
          window.stopped += 1;
        }
      };
    }),
  );

  test("the counts show, and a tap stops it", async ({ page }) => {
    await page.goto("/#riichi?hand=234567m22345p679s&v=1");
    await expect(headline(page)).toContainText("2 waits, with 8 left");
    await expect(headline(page)).toContainText("for now");
    await expect(odds(page)).toContainText("Working out the odds");
    await tileKey(page, "9s", "The hand").tap();
    await expect(field(page, "Own discards")).toHaveValue("9s");
    expect(await page.evaluate(() => window.stopped)).toBe(1);
  });
});

test("the odds are never those of an earlier hand", async ({ page }) => {
  await page.goto("/#riichi");
  await field(page, "Hand").fill("2567m566p1123s457z");
  await tileKey(page, "4z", "The hand").tap();
  await tapTiles(page, "7p");
  const request = { hand: "2567m5667p1123s57z", river: "4z", draws: 11 };
  const [{ discards }] = command(["riichi", "odds", JSON.stringify(request)]);
  await expect(headline(page)).toContainText(`${discards[0].points.toFixed(0)} mean points`);
  await expect(headline(page)).not.toContainText("for now");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the odds come offline", async ({ page, context }) => {
    await page.goto("/#bowling");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.goto("about:blank");
    await open(page, { hand: "234567m22345p679s" });
    await expect(headline(page)).toContainText("to win");
  });
});

test("a pasted hand is read, and a comment of tiles is remarked on", async ({ page }) => {
  await page.goto("/#riichi");
  await field(page, "Hand").fill("234567m345p22s 中中 + 中");
  await expect(headline(page)).toContainText("1300 points");
  await field(page, "Hand").fill("23m456p789s11z # 444m");
  await expect(page.getByText("starts a comment")).toBeVisible();
});

test("a river that is tapped in gives each discard its danger, which is the command's", async ({
  page,
}) => {
  const hand = "234567m22345p679s";
  await page.goto("/#riichi");
  await field(page, "Hand").fill(hand);
  await radio(page, "Against").tap();
  await tapTiles(page, "6s1z");
  await radio(page, "Second").tap();
  await tapTiles(page, "6s");
  const [{ tiles }] = command(["riichi", "danger", hand, "--against", "6s1z", "--against", "6s"]);
  const percent = ({ danger }) => (danger ? `${(100 * danger).toFixed(1)}%` : "0%");
  await expect(page.locator(".danger li")).toHaveText(tiles.map(percent));
  await expect(page.locator(".discards .risk").first()).toContainText("suji / suji");

  await tileKey(page, "9s", "The hand").tap();
  await expect(field(page, "Passed since second riichi")).toHaveValue("9s");
  await restart(page, "#riichi");
  await expect(field(page, "River up to riichi")).toHaveValue("6s1z");
});
