// Riichi games on the device. Each is stored as its link, and its id says when it began.

import { Collection, timeOf } from "../keeping/collection";

export const tables: Collection = new Collection({
  prefix: "table:",
  openKey: "open-table",
  noun: "game",
  // Either copy may have hands that the other lacks, so both stay, on the same night.
  reconcile(id, copy) {
    // Or a first game, which is open only for being the newest, might give way to its copy.
    tables.open(tables.openId());
    tables.add(copy, timeOf(id));
  },
});
