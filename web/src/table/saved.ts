// Riichi games on the device. Each is stored as its link.

import { formLink, readForm } from "../forms";
import { Collection } from "../keeping/collection";
import { hash } from "../keeping/hash";
import { recall, remember } from "../keeping/storage";
import { fieldsOf } from "../link";
import { type Form, SEATS, handsOf } from "./game";

/** Only the table's engine can tell that a game is over, and Home does not load it. */
const FINISHED_KEY = "finished-table";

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

function markOf({ hands, rules, house }: Form): string {
  return hash(JSON.stringify([hands, rules, house]));
}

export function noteFinished(form: Form): void {
  remember(FINISHED_KEY, markOf(form));
}

export function tableInProgress(form: Form): string | undefined {
  const { length } = handsOf(form);
  if (length === 0 || recall(FINISHED_KEY) === markOf(form)) return;
  const names = SEATS.map((seat) => form[seat]).filter(Boolean);
  return [names.join(", "), `${length} ${length === 1 ? "hand" : "hands"}`]
    .filter(Boolean)
    .join(" · ");
}
