// Taps on the Table screen.

import { button, closeDialog, expect, field, group, openWith, radio } from "./fixtures.js";

export const NAMES = ["Ana", "Ben", "Cy", "Dee"];

export const felt = (page) => page.getByRole("region", { name: "The table" });
export const seat = (page, name) => group(felt(page), name);
export const dialog = (page) => page.getByRole("dialog").last();
export const handRows = (page) =>
  page.getByRole("region", { name: "The hands" }).getByRole("button");
export const payments = (page) => page.getByRole("status", { name: "The payments" });
export const choose = (within, label, name) =>
  radio(within.getByRole("radiogroup", { name: label, exact: true }), name).tap();

/** The link of a game among `NAMES`, whose hands call them 1 to 4. */
export function linkTo(hands, fields = {}) {
  const [east, south, west, north] = NAMES;
  const query = new URLSearchParams({
    east,
    south,
    west,
    north,
    ...fields,
    hands: hands.join("\n"),
  });
  return `/#table?${query}&v=1`;
}

const idOfNow = () => Date.now().toString(36).padStart(9, "0");

export async function openAsOwn(page, hands, fields) {
  await openWith(page, { [`table:${idOfNow()}`]: linkTo(hands, fields).slice(1) }, "#table");
  await felt(page).waitFor();
}

export async function newGame(page, names = NAMES, rules = "tenhou") {
  await button(page, "New game").tap();
  await page.getByRole("combobox", { name: "Rules" }).selectOption(rules);
  for (const [at, name] of names.entries()) {
    await field(page, ["East", "South", "West", "North"][at]).fill(name);
  }
  await closeDialog(page, "Start");
}

export const declare = (page, name) => button(seat(page, name), "Riichi").tap();
export const tapWinner = (page, name) => seat(page, name).locator(".player").tap();

/** Four taps. `from` is a name or `Tsumo`. */
export async function win(page, name, from, size) {
  await tapWinner(page, name);
  await choose(page, "From", from);
  await button(page, size).tap();
  await closeDialog(page, "Pay");
}

export async function draw(page, ready = []) {
  await button(page, "No winner").tap();
  for (const name of ready) await button(group(page, "Ready"), name).tap();
  await closeDialog(page, "Pay");
}

export async function expectScores(page, scores) {
  const written = scores.map((score) => String(score).replace("-", "−"));
  await expect(felt(page).locator(".points")).toHaveText(written);
}
