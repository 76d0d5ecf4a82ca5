// Takes the main path through each screen in Firefox and in WebKit, as Debian packages them.
// Playwright drives only its own builds of those, so each has another driver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

import { installed, withServer } from "./browser.js";

const WEBKIT_PORT = 4318;
const PATIENCE = { timeout: 20_000 };
/** Long enough that two clicks at one spot are no double tap. */
const BETWEEN_CLICKS_MS = 450;
const OVERFLOWS = `[...document.querySelectorAll("html, dialog, .fitted")]
  .some((box) => box.scrollWidth > box.clientWidth)`;
const PRINTED_TITLE = `document.querySelector(".printed").shadowRoot.querySelector("h1").textContent`;

/**
 * @typedef {object} Driver
 * @property {string} name
 * @property {(address: string) => Promise<unknown>} open
 * @property {(xpath: string) => Promise<unknown>} click
 * @property {(expression: string) => Promise<unknown>} evaluate
 * @property {() => Promise<unknown>} close
 */

/** @returns {Promise<Driver>} */
async function startFirefox() {
  const executablePath = installed("firefox-esr", "firefox");
  if (!executablePath) throw new Error("Firefox is not on PATH: install firefox-esr");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  await page.setViewport({ width: 360, height: 640 });
  return {
    name: await browser.version(),
    open: (address) => page.goto(address),
    click: (xpath) => page.locator(`xpath/${xpath}`).click(),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

/** @returns {Promise<Driver>} */
async function startWebKit() {
  const server = spawn("WebKitWebDriver", [`--port=${WEBKIT_PORT}`], { stdio: "ignore" });
  process.on("exit", () => server.kill());
  await once(server, "spawn");
  /** @param {string} method @param {string} path @param {object} [body] */
  const send = async (method, path, body) => {
    const address = `http://127.0.0.1:${WEBKIT_PORT}${path}`;
    const response = await fetch(address, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error} at ${path} ${JSON.stringify(body)}`);
    return value;
  };
  await expect(() => send("GET", "/status")).toPass(PATIENCE);
  const alwaysMatch = { timeouts: { implicit: PATIENCE.timeout } };
  const started = await send("POST", "/session", { capabilities: { alwaysMatch } });
  const session = `/session/${started.sessionId}`;
  await send("POST", `${session}/window/rect`, { width: 360, height: 760 });
  return {
    name: `WebKitGTK ${started.capabilities.browserVersion}`,
    open: (url) => send("POST", `${session}/url`, { url }),
    click: async (value) => {
      const found = await send("POST", `${session}/element`, { using: "xpath", value });
      await send("POST", `${session}/element/${Object.values(found)[0]}/click`, {});
    },
    evaluate: (expression) =>
      send("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    close: () => send("DELETE", session).finally(() => server.kill()),
  };
}

/** @param {Driver} driver @param {string} address */
async function play({ open, click, evaluate }, address) {
  /** @param {string[]} names */
  const press = async (...names) => {
    for (const name of names) {
      const isNamed = `@aria-label="${name}" or .="${name}" or normalize-space(text())="${name}"`;
      const control = "self::button or self::a or self::label";
      await click(`(//*[${isNamed}]/ancestor-or-self::*[${control}])[1]`).catch((cause) => {
        throw new Error(`“${name}” could not be pressed`, { cause });
      });
      await sleep(BETWEEN_CLICKS_MS);
    }
  };
  const shown = () => expect.poll(() => evaluate("document.body.textContent"), PATIENCE);
  /** @param {string} words */
  const expectWhole = async (words) => {
    await shown().toContain(words);
    expect(await evaluate(OVERFLOWS), `something overflows beside “${words}”`).toBe(false);
  };
  const restart = async () => {
    await open("about:blank");
    await open(address);
  };

  await open(address);
  await expectWhole("Run a league");
  await press("Score a game", "Strike", "7", "Spare", "9", "Miss", ...Array(9).fill("Strike"));
  await expectWhole("Game over: 258");
  await restart();
  await press("Undo");
  await shown().toContain("frame 10, ball 3");
  await press("Redo", "Saved games");
  await expectWhole("Statistics");
  await evaluate("history.back()");
  await shown().not.toContain("Statistics");

  await press("League", "Open the example");
  await expectWhole("1Bats934");
  await press("Scores", "Start week 4");
  await expectWhole("Week 4 has 33 scores to come");
  await restart();
  await shown().toContain("Week 4 has 33 scores to come");
  await evaluate("dispatchEvent(new Event('beforeprint'))");
  expect(await evaluate(PRINTED_TITLE)).toBe("Tuesday Trios");

  await press("Home", "Score a hand");
  const tiles = { characters: "234567", circles: "22345", bamboo: "679" };
  for (const [suit, ranks] of Object.entries(tiles)) {
    await press(...[...ranks].map((rank) => `Add ${rank} of ${suit}`));
  }
  await press("Discard 9 of bamboo", "Add 8 of bamboo");
  await expectWhole("2000 points");

  await press("Table");
  await click(`(//button[@class="player"])[1]`);
  await sleep(BETWEEN_CLICKS_MS);
  await press("Tsumo", "mangan", "Pay");
  await expectWhole("37000");
  await restart();
  await shown().toContain("37000");

  await press("Home", "Step through a shelf", "Example");
  await expectWhole("Books taken1 3");
  await press("Home");
  await expectWhole("In progress");
}

await withServer(async (address) => {
  for (const start of [startFirefox, startWebKit]) {
    const driver = await start();
    try {
      await play(driver, address);
      console.log(`${driver.name}: a game, a league, a hand, a table and a shelf are right`);
    } finally {
      await driver.close();
    }
  }
});
