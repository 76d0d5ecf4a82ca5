import { firstScreenSize } from "../scripts/size.js";
import {
  bowl,
  button,
  expect,
  expectMarks,
  field,
  goTo,
  headline,
  openWith,
  savedGame,
  test,
  total,
} from "./fixtures.js";

// A released link must open for ever: add samples, and never change one.
const LINKS = {
  "#bowling?variant=tenpin&name=Zo%C3%AB+%26+co&balls=X,%288%29_7-10,/,F&name=&balls=&v=1":
    "best possible 260",
  [`#bowling?variant=fivepin${"&name=Wilhelmina+Featherstonehaugh-Cholmondeley&balls=X,10,3,2".repeat(6)}&v=1`]:
    "Total 43",
  "#bowling?variant=tenpin&name=Ana&balls=7&name=Ben&balls=&gone=1&v=1": "Ben frame 1",
  "#bowling?variant=tenpin&name=Ana&balls=X,X&name=Ben&balls=9&late=2_2&played=1790000000000&id=0mubfq3k0abcdef&from=k3x9ab.2,0pq7zz.1&v=2":
    "Total 9",
  "#table?east=Ana&hands=2+ron+1+mangan&played=1790000000000&id=link-0a1b2c3d4e&from=0a1b2c3d4e.0,k3x9ab.1&v=2":
    "33000",
  "#shelf?commands=3+3+1+3&counted=1&idle=keep&step=2&v=1": "Step 2 of 3. A 1 puts book 1",
  "#mahjong?hand=22233355777888&suit=s&v=1": "8 points",
  "#riichi?hand=234567m22345p678s&dora=1m&ura=9s&seen=1z&river=2z&tsumo=1&seat=east&round=south&flags=riichi,ippatsu&honba=2&sticks=1&rules=ema-2025&v=1":
    "19600 points",
  "#riichi?hand=11z+%282222z%29+%285555z%29+%286666z%29+%287777z%29&kita=1&pao=1&rules=tenhou-3p&v=1":
    "yakuman",
  "#riichi?hand=19m19p19s12345677z&house=base+%3D+%22tenhou%22&v=1": "32000 points",
  "#table?east=Ana&south=Ben&west=Cy&north=Dee&hands=2+ron+1+mangan%0Adraw+3&v=1": "32000",
};

for (const [link, shown] of Object.entries(LINKS)) {
  test(`a link opens, fits 360 pixels and is copied as it came: ${shown}`, async ({
    page,
    context,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto(`/${link}`);
    await expect(page.getByRole("main")).toContainText(shown);
    for (const summary of await page.locator("summary").all()) await summary.tap();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await button(page, "Copy link").tap();
    await expect(page.getByText("Link copied")).toBeVisible();
    expect(new URL(await page.evaluate(() => navigator.clipboard.readText())).hash).toBe(link);
  });
}

test("the address restores the screen on another device", async ({ page, otherDevice: other }) => {
  await page.goto("/#bowling");
  await bowl(page, "X 7/ 9-");
  await expect(page).toHaveURL(/9,-&played=.*&v=2$/);
  await other.goto(page.url());
  await expect(total(other)).toHaveText("Total 48");
});

test("someone's link leaves one's own game alone", async ({ page }) => {
  await page.goto("/#bowling");
  await bowl(page, "X 7/");
  await page.goto("/#bowling?variant=tenpin&name=Ben&balls=9&v=1");
  await expect(page.getByRole("group", { name: "From a link" })).toBeVisible();
  await bowl(page, "/");
  await button(page, "Saved games").tap();
  await page.getByRole("button", { name: "Bowler 1 30" }).tap();
  await expectMarks(page, "X 7/");
});

for (const [link, cause] of [
  ["#bowling?variant=tenpin&name=Ben&balls=X,X", "cut off"],
  ["#bowling?variant=tenpin&name=Ben&balls=266&v=1", "Ben, frame 1: 266"],
  ["#bowling?variant=tenpin&name=Ben&balls=7,8&v=1", "7 then 8"],
  ["#bowling?variant=ninepin&name=Ben&balls=&v=1", "not a variant"],
  [`#bowling?variant=tenpin${"&name=&balls=".repeat(7)}&v=1`, "7 bowlers"],
  ["#bowling?variant=tenpin&name=Zo%C3&balls=&v=1", "garbled"],
  ["#bowling?variant=tenpin&name=&balls=&gone=2&v=1", "“gone”"],
  ["#bowling?variant=tenpin&name=&balls=X&id=a&from=x&v=2", "“from”"],
  ["#riichi?hand=123m&v=2", "newer"],
  ["#riichi?hand=123m&colour=red&v=1", "unknown part"],
  ["#riichi?hand=123m&honba=-1&v=1", "honba"],
  ["#darts", "no screen"],
]) {
  test(`a damaged link says why, and changes nothing: ${cause}`, async ({ page }) => {
    const own = { "screen:riichi": "#riichi?hand=789s&v=1", "match:a": savedGame(1, "Ana", "X7/") };
    await openWith(page, own, link);
    await expect(page.getByRole("alert")).toContainText(cause);
    await goTo(page, "bowling");
    await expectMarks(page, "X 7/", "Ana");
    await goTo(page, "riichi");
    await expect(field(page, "Hand")).toHaveValue("789s");
  });
}

test("Back returns through Home to the last screen, as it was", async ({ page }) => {
  await page.goto("/#bowling");
  await bowl(page, "X 7/");
  await goTo(page, "shelf");
  await page.goBack();
  await expect(page).toHaveTitle("Home · scorekeep");
  await page.goBack();
  await expectMarks(page, "X 7/");
});

test("266 honba are not 10", async ({ page }) => {
  await page.goto("/#riichi?hand=234567m22345p678s&honba=266&v=1");
  await expect(page.locator(".fault")).toContainText("266");
});

test("it follows the device into the dark", async ({ page }) => {
  const brightness = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    const colour = await page.evaluate(
      () => getComputedStyle(document.documentElement).backgroundColor,
    );
    return Number(colour.match(/\d+/)[0]);
  };
  await page.goto("/#bowling");
  expect(await brightness("light")).toBeGreaterThan(200);
  expect(await brightness("dark")).toBeLessThan(50);
});

test("it ships the licences of what it bundles", async ({ request }) => {
  const notices = await (await request.get("/licenses.md")).text();
  for (const name of ["preact", "workbox-core", "scorekeep", "winnow", "csv", "calamine"]) {
    expect(notices).toMatch(new RegExp(`^## ${name} - `, "m"));
  }
  expect(notices).toContain("Andrew Gallant");
});

for (const tab of ["", "#bowling"]) {
  test(`a first visit to /${tab} is under 300 KiB compressed`, async ({ browser, baseURL }) => {
    expect(await firstScreenSize(browser, `${baseURL}/${tab}`)).toBeLessThan(300);
  });
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it works offline once it has been opened", async ({ page, context }) => {
    await page.goto("/#bowling");
    await bowl(page, "X");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const devtools = await context.newCDPSession(page);
    await devtools.send("Network.clearBrowserCache");
    await context.setOffline(true);
    await page.reload();
    await bowl(page, "7/");
    await expectMarks(page, "X 7/");

    const other = await context.newPage();
    await other.goto("/#riichi?hand=234567m22345p678s&v=1");
    await expect(headline(other)).toContainText("2000 points");
    await other.goto("/#shelf?commands=1+3&v=1");
    await expect(other.locator(".taken")).toHaveText("1");
    await other.goto("/#mahjong?hand=22233355777888&v=1");
    await expect(headline(other)).toContainText("8 points");
    await button(other, "Backup").tap();
    await expect(button(other, "Save a backup")).toBeVisible();
  });

  test("the service worker leaves the site's other pages alone", async ({ page }) => {
    await page.goto("/#bowling");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const path of ["/licenses.md", "/club/results.html", "/club/"]) {
      await page
        .context()
        .route(`**${path}`, (route) =>
          route.fulfill({ contentType: "text/html", body: "The club" }),
        );
      expect((await page.goto(path)).fromServiceWorker()).toBe(false);
    }
    expect((await page.goto("/")).fromServiceWorker()).toBe(true);
  });
});

test.describe("on a first visit", () => {
  test("the page says that it is loading until the engine arrives", async ({ page }) => {
    const held = new Promise((resolve) => void page.route("**/*.wasm", resolve));
    await page.goto("/#bowling");
    await expect(page.getByText("Loading scorekeep")).toBeVisible();
    await (await held).continue();
    await expect(total(page)).toBeVisible();
    await expect(page.getByText("Loading scorekeep")).toHaveCount(0);
  });

  test("a later screen loads its code when it is opened", async ({ page }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await page.goto("/#bowling");
    await bowl(page, "X");
    expect(fetched.join()).not.toMatch(/Riichi|Shelf|OneSuit|league/i);
    await goTo(page, "riichi");
    await expect(headline(page)).toBeVisible();
    expect(fetched.join()).toMatch(/Riichi/);
  });
});
