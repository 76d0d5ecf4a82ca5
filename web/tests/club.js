// Taps on the Club screen.

import { button, field } from "./fixtures.js";

export const table = (page, number) =>
  page.getByRole("region", { name: `Table ${number}`, exact: true });
export const standings = (page) =>
  page.getByRole("region", { name: "Standings" }).locator("tbody tr");

/** From the Club's first screen, starts one and seats these players. */
export async function seated(page, names, rounds) {
  await field(page, "Name").fill("Autumn Open");
  await button(page, "Start").tap();
  await field(page, "Names, one on each line").fill(names.join("\n"));
  await button(page, "Add players").tap();
  await field(page, "Rounds").fill(String(rounds));
  await button(page, "Seat them").tap();
}

/** Types a table's scores, such as `40 30 20 10`, with Enter after each. */
export async function typeScores(page, number, scores) {
  const fields = table(page, number).getByRole("textbox", { name: /score$/ });
  for (const [seat, score] of scores.split(" ").entries()) {
    await fields.nth(seat).fill(score);
    await page.keyboard.press("Enter");
  }
}
