// Leagues on the device. Each is stored as the engine's JSON, and its id says when it arrived.

import * as v from "valibot";

import { Collection } from "../keeping/collection";

export const leagues: Collection = new Collection({
  prefix: "league:",
  openKey: "league",
  noun: "league",
  // Either copy may have scores that the other lacks, so both stay.
  reconcile: (_, copy) => leagues.add(copy),
});

/** Even a league that the engine refuses may have a name. */
export function leagueName(text: string): string {
  const name = v.pipe(v.string(), v.trim(), v.nonEmpty());
  const named = v.pipe(v.string(), v.parseJson(), v.object({ rules: v.object({ name }) }));
  const read = v.safeParse(named, text);
  return read.success ? read.output.rules.name : "Unnamed league";
}

/** Unlike the other screens, a league has no copy in the address bar to outlast a reload. */
export function guardUnsavedLeagues(): void {
  addEventListener("beforeunload", (event) => {
    if (leagues.ids().some((id) => !leagues.isOnDevice(id))) event.preventDefault();
  });
}
