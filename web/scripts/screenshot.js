// Draws the README's picture: five screens of a phone, side by side.

import { join } from "node:path";

import { withPage } from "./browser.js";

const PHONE = { width: 360, height: 720 };
const GAP = 16;

const GAME =
  "#bowling?variant=tenpin&name=Ana&balls=X,7,/,9,-,X,-,8,(8),/,X&name=Ben&balls=8,1,X,X,X,9,/,7,2,7&name=Zoë&balls=9,/,X,(7),1,X,X,8,/&v=1";
const HAND = "#riichi?hand=234567m22345p678s&dora=1m&flags=riichi&v=1";
const TABLE =
  "#table?east=Ana&south=Ben&west=Cy&north=Dee&hands=2+ron+1+mangan%0Adraw+3%0A4+tsumo+haneman&v=1";

/** Each address, the button that makes it the user's own, and what shows that it is drawn. */
const SCREENS = [
  [GAME, "2", ".line"],
  ["#league", "Open the example", ".part"],
  [HAND, "Keep as mine", ".verdict"],
  [TABLE, "Keep as mine", ".felt"],
];

await withPage(async (browser, address) => {
  const phone = await browser.newPage({ viewport: PHONE, deviceScaleFactor: 1.25 });
  /** @param {"light" | "dark"} colorScheme */
  const shot = async (colorScheme) => {
    await phone.emulateMedia({ colorScheme });
    await phone.mouse.move(0, 0);
    await phone.locator(".toast span").waitFor({ state: "hidden" });
    return `<img src="data:image/png;base64,${(await phone.screenshot()).toString("base64")}">`;
  };
  await phone.goto(address);
  await phone.waitForSelector(".home");
  const images = [await shot("light")];
  for (const [link, name, drawn = ""] of SCREENS) {
    await phone.goto("about:blank");
    await phone.goto(`${address}${link}`);
    await phone.getByRole("button", { name, exact: true }).click();
    await phone.waitForSelector(drawn);
    images.push(await shot(images.length % 2 === 0 ? "light" : "dark"));
  }
  const width = images.length * (PHONE.width + GAP) - GAP;
  const page = await browser.newPage({ viewport: { ...PHONE, width }, deviceScaleFactor: 1.25 });
  const style = `body { display: flex; gap: ${GAP}px; margin: 0 }
    img { width: ${PHONE.width}px; border-radius: 16px; outline: 1px solid #888; outline-offset: -1px }`;
  await page.setContent(`<style>${style}</style>${images.join("")}`);
  const path = join(import.meta.dirname, "..", "..", "docs", "page.png");
  await page.screenshot({ path, omitBackground: true });
});
