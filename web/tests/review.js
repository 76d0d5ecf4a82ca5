import { readFileSync } from "node:fs";

import { expect, group } from "./fixtures.js";

export const GAME = readFileSync(new URL("../../examples/game.json", import.meta.url), "utf8");

export const slips = (page) => page.locator(".slips button");

/** Chooses a player, and waits for their review. */
export async function review(page, name) {
  await group(page, "Players").getByRole("button", { name }).tap();
  // A whole game is judged, which a busy machine takes its time over.
  await expect(page.getByRole("region", { name: "Step through" })).toBeVisible({ timeout: 60_000 });
}
