// A game in words, to compare with another version of it.

import { dateAndTime } from "../dates";
import type { Description } from "../keeping/collection";
import { startEngine, tableEngine } from "./engine";
import { type Form, handsOf, riichiOf, storedGame, withMinus } from "./game";

export async function describe(form: Form): Promise<Description> {
  await startEngine();
  const request = { game: storedGame(form), riichi: riichiOf(form), has_needs: false };
  const view = tableEngine.table(request).value;
  const seats = view?.seats ?? [];
  const facts = new Map([
    ["Played", form.played && dateAndTime(Number(form.played))],
    ["Rules", view?.rules ?? (form.house || form.rules)],
  ]);
  for (const [at, line] of handsOf(form).entries()) {
    facts.set(`Hand ${at + 1}`, view?.steps[at]?.told ?? line);
  }
  for (const [at, { name, score, has_riichi }] of seats.entries()) {
    facts.set(`Player ${at + 1}`, `${name} ${withMinus(score)}${has_riichi ? ", in riichi" : ""}`);
  }
  return { title: seats.map(({ name }) => name).join(", "), facts };
}
