import { readFileSync } from "node:fs";

import { expect, group } from "./fixtures.js";

/** Two hands that are near to ready, and so are soon judged. Ana slips in both. */
export const GAME = readFileSync(
  new URL("../../crates/screens/tests/screens/review.json", import.meta.url),
  "utf8",
);

export const slips = (page) => page.locator(".slips button");

/** Chooses a player, and waits for their review. */
export async function review(page, name) {
  await group(page, "Players").getByRole("button", { name }).tap();
  await expect(page.getByRole("region", { name: "Step through" })).toBeVisible();
}
