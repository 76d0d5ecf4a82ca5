// Prints as Markdown the first screen's size, and the time from a tap until the new screen is laid out.

import { withPage } from "./browser.js";
import { largeLeague } from "./large-league.js";
import { firstScreenSize } from "./size.js";

const ROUNDS = 100;
const BOWLER = "&name=Ana&balls=X,7,/,9,-,X,-,8,8,/,-,6,X,X";

/** For each: a link, the button that is timed, and the one that takes the tap back. */
const TAPS = {
  "a ball, with six bowlers": [`#bowling?variant=tenpin${BOWLER.repeat(6)}`, "Strike", "Undo"],
  "a shelf command": [
    "#shelf?commands=1+3+2+1+4+2+2+1+3",
    "3 Take left",
    "Delete the last command",
  ],
  "a one-suit score": ["#mahjong?hand=1112345678999", "Add 5 of circles", "Remove 5 of circles"],
  "a riichi score": [
    "#riichi?hand=234567m22345p67s&dora=1m&flags=riichi",
    "Add 8 of bamboo",
    "Remove 8 of bamboo",
  ],
  "riichi discards": ["#riichi?hand=147m258p369s1234z", "Add red dragon", "Undo"],
};

/** Runs in the page. @param {{ names: string[], rounds: number }} job */
async function timeTaps({ names, rounds }) {
  const nextChange = () =>
    new Promise((resolve) => {
      const options = { subtree: true, childList: true, characterData: true, attributes: true };
      new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(
        document.body,
        options,
      );
    });
  /** @param {string} name */
  const tap = async (name) => {
    const buttons = [...document.querySelectorAll("button")];
    const button = buttons.find((button) =>
      (button.ariaLabel ?? button.textContent).startsWith(name),
    );
    if (!button) throw new Error(`no button is named ${name}`);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const [before, start] = [document.body.innerHTML, performance.now()];
    const changed = nextChange();
    button.click();
    await changed;
    // The shelf's answer comes from a worker.
    while (document.querySelector("[aria-busy=true]")) await nextChange();
    document.body.getBoundingClientRect();
    const time = performance.now() - start;
    if (document.body.innerHTML === before) throw new Error(`${name} changed nothing`);
    return time;
  };
  const times = [];
  for (let round = 0; round < rounds; round++) {
    for (const name of names) times.push(await tap(name));
  }
  return times.filter((_, at) => at % names.length === 0);
}

/** Runs in the page. Types over a score, with pins that change the standings. @param {number} rounds */
async function timeCorrections(rounds) {
  const field = document.querySelector("[data-score]");
  const standings = document.querySelector(".standings");
  if (!(field instanceof HTMLInputElement) || !standings) throw new Error("no scores are shown");
  field.focus();
  const times = [];
  for (let round = 0; round < rounds; round++) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const [before, start] = [standings.textContent, performance.now()];
    field.value = round % 2 === 0 ? "290" : "30";
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => {
      const options = { subtree: true, childList: true, characterData: true };
      new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(
        standings,
        options,
      );
    });
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
    if (standings.textContent === before) throw new Error("a correction changed nothing");
  }
  return times;
}

/** @param {string} name @param {number[]} times */
function printRow(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const figures = [times[0], sorted[ROUNDS / 2], sorted[ROUNDS * 0.95]];
  console.log(`| ${name} | ${figures.map((time) => time?.toFixed(1)).join(" | ")} |`);
}

await withPage(async (browser, address) => {
  const size = await firstScreenSize(browser, `${address}#bowling`);
  console.log(`Home, with bowling, is ${size.toFixed(0)} KiB through gzip.\n`);
  console.log("| Tap | First, ms | Median, ms | 95th percentile, ms |");
  console.log("| --- | ---: | ---: | ---: |");
  for (const [name, [link, ...names]] of Object.entries(TAPS)) {
    const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
    await page.goto(`${address}${link}&v=1`);
    await page.waitForSelector(".line, .verdict");
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    printRow(name, await page.evaluate(timeTaps, { names, rounds: ROUNDS }));
    await page.close();
  }

  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${address}#league`);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.getByLabel("Start from my files").setInputFiles(largeLeague());
  await page.getByRole("button", { name: "Start the league" }).click();
  await page.getByRole("radio", { name: "Scores" }).click();
  await page.getByLabel("Week", { exact: true }).selectOption("1");
  const times = await page.evaluate(timeCorrections, ROUNDS);
  printRow("a correction to week 1 of 36, with 48 teams of five", times);
});
