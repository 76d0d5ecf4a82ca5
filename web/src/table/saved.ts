// Riichi games on the device. Each is stored as its link.

import { formLink, readForm } from "../forms";
import { Collection } from "../keeping/collection";
import { fieldsOf } from "../link";
import { type Form, SEATS, handsOf } from "./game";

/** Throws if the link is damaged. */
export function readTable(link: string): Form {
  return readForm("table", fieldsOf("table", link || "#table") ?? []);
}

export const tables = new Collection({
  prefix: "table:",
  openKey: "open-table",
  noun: "game",
  contents(link) {
    const form = readTable(link);
    return {
      setting: JSON.stringify([SEATS.map((seat) => form[seat]), form.rules, form.house]),
      lists: [handsOf(form)],
      rest: form.riichi,
      played: form.played ? Number(form.played) : undefined,
    };
  },
  describe: async (link) => (await import("./describe")).describe(readTable(link)),
  dated: (link, time) => formLink("table", { ...readTable(link), played: String(time) }),
});

export function tableInProgress(form: Form): string | undefined {
  const { length } = handsOf(form);
  if (length === 0) return;
  const names = SEATS.map((seat) => form[seat]).filter(Boolean);
  return [names.join(", "), `${length} ${length === 1 ? "hand" : "hands"}`]
    .filter(Boolean)
    .join(" · ");
}
