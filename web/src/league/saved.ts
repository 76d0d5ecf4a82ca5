// Leagues on the device. Each has a key of its own, so damage to one touches no other.

import * as v from "valibot";

import { isOnDevice, keysUnder, recall, remember } from "../keeping/storage";

export const LEAGUE_KEY = "league:";

const NAMED = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ rules: v.object({ name: v.pipe(v.string(), v.trim(), v.nonEmpty()) }) }),
);

/** The oldest comes first. */
export function leagueIds(): string[] {
  return keysUnder(LEAGUE_KEY).sort();
}

export function leagueName(id: string): string {
  const read = v.safeParse(NAMED, recall(LEAGUE_KEY + id));
  return read.success ? read.output.rules.name : "Unnamed league";
}

/** When the league came to this device, if its id says. */
export function leagueAdded(id: string): Date | null {
  const [time] = /^\d{13}/.exec(id) ?? [];
  return time ? new Date(Number(time)) : null;
}

/** Returns its id, which is that of the very same league if the device has one. */
export function addLeague(text: string): string {
  const same = leagueIds().find((id) => recall(LEAGUE_KEY + id) === text);
  const id = same ?? `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
  remember(LEAGUE_KEY + id, text);
  return id;
}

/** Unlike the other screens, a league has no copy in the address bar to outlast a reload. */
export function guardUnsavedLeagues(): void {
  addEventListener("beforeunload", (event) => {
    if (leagueIds().some((id) => !isOnDevice(LEAGUE_KEY + id))) event.preventDefault();
  });
}
