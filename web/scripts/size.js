import { gzipSync } from "node:zlib";

/**
 * What a first visit fetches until its screen can be used, each file through gzip, in KiB.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} address
 */
export async function firstScreenSize(browser, address) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  /** @type {string[]} */
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(address);
  await page.waitForSelector(".home, .keypad");
  let bytes = 0;
  for (const url of new Set(fetched)) {
    bytes += gzipSync(await (await page.request.get(url)).body()).length;
  }
  await page.close();
  return bytes / 1024;
}
