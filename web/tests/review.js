import { readFileSync } from "node:fs";

import { expect, group } from "./fixtures.js";

const example = JSON.parse(readFileSync(new URL("../../examples/game.json", import.meta.url)));
/** The example's first hands, which are soon judged. */
export const GAME = JSON.stringify({ ...example, log: example.log.slice(0, 3) });

export const slips = (page) => page.locator(".slips button");

/** Chooses a player, and waits for their review. */
export async function review(page, name) {
  await group(page, "Players").getByRole("button", { name }).tap();
  // The odds of every discard are worked out, which takes a busy machine a while.
  await expect(page.getByRole("region", { name: "Step through" })).toBeVisible({ timeout: 60_000 });
}
