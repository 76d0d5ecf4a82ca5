// Draws the README's picture: five screens of a phone, side by side.

import { join } from "node:path";

import { withPage } from "./browser.js";

const PHONE = { width: 360, height: 720 };
const GAP = 16;

/** @type {[string, "light" | "dark"][]} */
const SCREENS = [
  [
    "#bowling?variant=tenpin&name=Ana&balls=X,7,/,9,-,X,-,8,(8),/,X&name=Ben&balls=8,1,X,X,X,9,/,7,2,7&name=Zoë&balls=9,/,X,(7),1,X,X,8,/",
    "light",
  ],
  ["#shelf?commands=1+3+2+1+4+2+2+1+3", "dark"],
  ["#mahjong?hand=22233355777888&suit=s", "light"],
  ["#riichi?hand=234567m22345p678s&dora=1m&flags=riichi", "dark"],
];

await withPage(async (browser, address) => {
  const images = [];
  for (const [link, colorScheme] of SCREENS) {
    const page = await browser.newPage({ viewport: PHONE, colorScheme, deviceScaleFactor: 1.25 });
    await page.goto(`${address}${link}&v=1`);
    if (!link.startsWith("#bowling"))
      await page.getByRole("button", { name: "Keep as mine" }).click();
    await page.waitForSelector(".line, .verdict");
    if (link.startsWith("#riichi")) await page.getByRole("radio", { name: "Dora" }).check();
    const data = (await page.screenshot()).toString("base64");
    images.push(`<img src="data:image/png;base64,${data}">`);
  }
  const width = SCREENS.length * (PHONE.width + GAP) - GAP;
  const page = await browser.newPage({ viewport: { ...PHONE, width }, deviceScaleFactor: 1.25 });
  const style = `body { display: flex; gap: ${GAP}px; margin: 0 }
    img { width: ${PHONE.width}px; border-radius: 16px; outline: 1px solid #888; outline-offset: -1px }`;
  await page.setContent(`<style>${style}</style>${images.join("")}`);
  const path = join(import.meta.dirname, "..", "..", "docs", "page.png");
  await page.screenshot({ path, omitBackground: true });
});
