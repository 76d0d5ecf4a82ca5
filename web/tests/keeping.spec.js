// What only a browser can show of keeping: its storage, its windows and the questions that it asks.

import { chromium } from "@playwright/test";

import { launchOptions } from "../scripts/browser.js";
import {
  backUp,
  bowl,
  button,
  closeDialog,
  downloaded,
  expect,
  expectMarks,
  field,
  goTo,
  group,
  openMatch,
  openWith,
  refuseWrites,
  restart,
  restore,
  savedGame,
  setTime,
  stored,
  test,
  total,
  undoKey,
  upload,
} from "./fixtures.js";
import { score, view } from "./league.js";
import { dialog, draw, handRows, linkTo, openAsOwn } from "./table.js";

const DAY_MS = 86_400_000;

/** The address, once it has caught up with the screen. */
async function linkWith(page, pattern) {
  await expect(page).toHaveURL(pattern);
  return page.url();
}

/** Runs in the page, and stores noise until the browser takes no more. */
async function fillStorage() {
  const opening = indexedDB.open("noise");
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore("noise", { autoIncrement: true });
  await new Promise((resolve) => (opening.onsuccess = resolve));
  for (let size = 65_536; size >= 64;) {
    const writing = opening.result.transaction("noise", "readwrite");
    writing.objectStore("noise").add(crypto.getRandomValues(new Uint8Array(size)));
    const { type } = await new Promise(
      (resolve) => (writing.oncomplete = writing.onabort = resolve),
    );
    if (type === "abort") size /= 4;
  }
}

async function expectSavedGames(page, games) {
  await button(page, "Saved games").tap();
  await expect(dialog(page).getByRole("listitem")).toHaveText(games);
  await closeDialog(page);
}

test("a riichi game that is handed on by link and brought back counts once", async ({
  page,
  otherDevice: other,
}) => {
  await openAsOwn(page, ["draw 1"]);
  const first = await linkWith(page, /v=2$/);
  await other.goto(first);
  await draw(other, ["Ben"]);
  await page.goto(await linkWith(other, /draw\+2/));
  await expect(page.getByRole("alert")).toContainText("The link continues your game");
  await expect(undoKey(page)).toHaveText("Undo opening the link");
  await page.goto(first);
  await expect(handRows(page)).toHaveCount(2);
  await expectSavedGames(page, [/Ben 27000/]);
});

test("a link without an id that is opened twice is kept once", async ({ page }) => {
  await page.goto(linkTo(["draw 1"]));
  await draw(page, ["Ben"]);
  await page.goto(linkTo(["draw 1"]));
  await expect(group(page, "From a link")).toHaveCount(0);
  await expectSavedGames(page, [/Ben 27000/]);
});

test("a later correction of a name does not replace a finished game, but asks", async ({
  page,
  otherDevice: other,
}) => {
  await openWith(page, { "match:a": savedGame(1790000000000, "Anna", "X7/9-") });
  await other.goto(await linkWith(page, /v=2$/));
  await bowl(page, "X -8 8/ -6 X X X81");
  await button(other, "Bowlers").tap();
  await field(other, "Name of bowler 1").fill("Ana");
  await closeDialog(other, "Done");

  await button(page, "Backup").tap();
  await upload(page, "Restore a backup", await backUp(other));
  await expect(page.getByRole("row", { name: "Anna 167 Ana 48" })).toBeVisible();
  await restart(page);
  await closeDialog(page);
  await expect(total(page, "Anna")).toHaveText("Total 167");
  await button(page, "Compare").tap();
  await closeDialog(page, "Take the other");
  await expect(total(page, "Ana")).toHaveText("Total 48");
  await undoKey(page).tap();
  await expect(total(page, "Anna")).toHaveText("Total 167");
});

test("a restore leaves the game in progress open, and says if nothing could be saved", async ({
  page,
}) => {
  const backup = (id) => {
    const keys = { [`match:${id}`]: savedGame(1790000000000, id, "9") };
    return JSON.stringify({ scorekeep: "backup", format: 1, keys });
  };
  await openWith(page, { "match:a": savedGame(1, "Ana", "X") });
  await restore(page, backup("Ben"), "Added: 1 game");
  await expectMarks(page, "X", "Ana");
  await page.evaluate(refuseWrites);
  await restore(page, backup("Cy"), "could not be saved");
});

test("a finished game from a link is kept, on the day when it was played", async ({ page }) => {
  await openMatch(page, { Ana: "X".repeat(12) });
  await button(page, "Keep as mine").tap();
  await button(page, "Saved games").tap();
  await page.getByLabel("This game was played on").fill("2025-03-04T19:30");
  await expect(dialog(page).getByRole("listitem")).toHaveText([/Ana 300.*Mar 4, 2025/]);
  await closeDialog(page);
  const link = await linkWith(page, /played=1741/);

  await button(page, "Saved games").tap();
  await page.getByRole("button", { name: "Delete the game" }).tap();
  await closeDialog(page);
  await page.goto(link);
  await button(page, "Keep as mine").tap();
  await restart(page);
  await expectSavedGames(page, [/Ana 300.*Mar 4, 2025/]);
});

test("a riichi game is dated by its first hand, and can be moved to another night", async ({
  page,
}) => {
  await openAsOwn(page, []);
  await setTime(page, new Date(2031, 0, 2, 20));
  await draw(page);
  await button(page, "Saved games").tap();
  const night = dialog(page).getByRole("heading", { level: 3 });
  await expect(night).toContainText("January 2, 2031");
  await page.getByLabel("This game was played on").fill("2025-03-04T19:30");
  await expect(night).toContainText("March 4, 2025");
});

test("Home lists a riichi game only until it is over", async ({ page }) => {
  await openAsOwn(page, ["draw", "2 ron 1 yakuman"]);
  await goTo(page, "home");
  await expect(page.getByText("Keep a table")).toBeVisible();
  await expect(page.getByText("2 hands")).toHaveCount(0);
  await page.goto(linkTo(["draw 1", "draw 2"]));
  await button(page, "Keep as mine").tap();
  await goTo(page, "home");
  await expect(page.getByText("2 hands")).toBeVisible();
});

test("a bookmark opens the user's own", async ({ page }) => {
  await page.goto("/#bowling");
  const bookmark = await linkWith(page, /v=1$/);
  await bowl(page, "X");
  await restart(page, new URL(bookmark).hash);
  await expectMarks(page, "X");
  await page.goto("/#table");
  await draw(page);
  await restart(page, "#table?v=1");
  await expect(handRows(page)).toHaveCount(1);
  await expect(group(page, "From a link")).toHaveCount(0);
});

test("a deleted game waits in the bin for 30 days", async ({ page }) => {
  await openWith(page, {
    "match:a": savedGame(1, "Ana", "X"),
    "match:b": savedGame(2, "Ben", "X"),
  });
  await button(page, "Saved games").tap();
  for (const name of ["Ana", "Ben"]) {
    await page.getByRole("listitem").filter({ hasText: name }).getByText("Delete").tap();
  }
  const now = Date.now();
  await setTime(page, now + 29.5 * DAY_MS);
  await restart(page);
  await button(page, "Saved games").tap();
  await page.getByText("Bin (2)").tap();
  await button(
    page.getByRole("listitem").filter({ hasText: /Ana.*1 day left/ }),
    "Bring it back",
  ).tap();
  await expect(page.getByText("Bin (1)")).toBeVisible();
  await setTime(page, now + 30.5 * DAY_MS);
  await restart(page);
  await expectSavedGames(page, [/Ana/]);
  expect(await stored(page, "bin:match:b")).toBeNull();
});

for (const isGranted of [true, false]) {
  test(`the first save asks for lasting storage: granted is ${isGranted}`, async ({ page }) => {
    await page.addInitScript((isGranted) => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked && isGranted;
    }, isGranted);
    await page.goto("/#bowling");
    await expectMarks(page, "");
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await bowl(page, "X X");
    expect(await page.evaluate(() => window.asked)).toBe(1);
    await goTo(page, "home");
    await expect(page.getByRole("region", { name: "In progress" })).toContainText("frame 3");
    await expect(page.getByText("This browser may clear")).toHaveCount(isGranted ? 0 : 1);
  });
}

test("storage that fills in mid-game warns beside the keypad, and catches up later", async ({
  page,
  context,
  baseURL,
}) => {
  const devtools = await context.newCDPSession(page);
  const setQuota = (quotaSize) =>
    devtools.send("Storage.overrideQuotaForOrigin", { origin: baseURL, quotaSize });
  await setQuota(200_000);
  await openMatch(page, { Ana: "X", Ben: "X", Cy: "X", Dee: "X", Eve: "X", Flo: "" });
  await bowl(page, "X");
  await page.evaluate(fillStorage);
  const key = await button(page, "Strike").boundingBox();
  await bowl(page, "7");
  await expect(page.getByRole("alert")).toContainText("changes are not saved");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await bowl(page, "2");
  expect(await button(page, "Strike").boundingBox()).toEqual(key);
  expect(await downloaded(button(page, "Save a file"))).toContain(String.raw`{\"mark\":\"2\"}`);

  await setQuota(undefined);
  await bowl(page, "X");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await restart(page);
  await expectMarks(page, "X 72", "Ana");
});

test("the warning stays in view at the foot of a long screen", async ({ page }) => {
  await page.goto("/#league");
  await button(page, "Open the example").tap();
  await view(page, "Scores");
  await page.evaluate(refuseWrites);
  await page
    .getByLabel(/, game 3$/)
    .last()
    .fill("101");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
});

test("a ball outlasts a window that closes before its write begins", async ({ page, context }) => {
  await page.goto("/#bowling");
  await bowl(page, "X");
  await page.evaluate(() => (IDBObjectStore.prototype.get = () => new Promise(() => {})));
  await bowl(page, "7");
  await page.goto("about:blank");
  const later = await context.newPage();
  await later.goto("/#bowling");
  await expectMarks(later, "X 7");
});

test("a window that missed another's ball writes over nothing", async ({ page, context }) => {
  await page.addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });
  });
  await page.goto("/#bowling");
  await bowl(page, "X");
  const other = await context.newPage();
  await other.goto("/#bowling");
  await bowl(other, "7");
  await stored(other, "tab");
  await bowl(page, "9");
  await expect(page.getByRole("row", { name: "X 9 X 7" })).toBeVisible();
});

test("an interrupted update loses nothing, nor does the last release in another window", async ({
  page,
  context,
}) => {
  await page.addInitScript(refuseWrites);
  await openWith(page, { "match:a": savedGame(1, "Ana", "X") });
  await expect(page.getByRole("alert")).toContainText("not saved");
  await page.goto("/icon.svg");
  const writeAsBefore = (marks) =>
    page.evaluate(
      (text) => localStorage.setItem("scorekeep:match:a", text),
      savedGame(1, "Ana", marks),
    );

  const updated = await context.newPage();
  await updated.goto("/#bowling");
  await expectMarks(updated, "X", "Ana");
  await writeAsBefore("X7");
  await expectMarks(updated, "X 7", "Ana");
  await bowl(updated, "2");
  await writeAsBefore("X7/");
  await expect(updated.getByRole("row", { name: "X 7 2 X 7 /" })).toBeVisible();
});

test("a game and a league outlast a real restart of the browser", async ({ baseURL }, testInfo) => {
  const inBrowser = async (visit) => {
    const options = { ...launchOptions, baseURL, hasTouch: true, serviceWorkers: "block" };
    const browser = await chromium.launchPersistentContext(testInfo.outputPath("profile"), options);
    try {
      await visit(browser.pages()[0]);
    } finally {
      await browser.close();
    }
  };
  await inBrowser(async (page) => {
    await page.goto("/#league");
    await button(page, "Open the example").tap();
    await view(page, "Scores");
    await score(page, "Ana Reyes", 1).fill("101");
    await goTo(page, "bowling");
    await bowl(page, "X 7/");
  });
  await inBrowser(async (page) => {
    await page.goto("/");
    await expectMarks(page, "X 7/");
    await expect(undoKey(page)).toContainText("a spare");
    await goTo(page, "league");
    await view(page, "Scores");
    await expect(score(page, "Ana Reyes", 1)).toHaveValue("101");
  });
});
