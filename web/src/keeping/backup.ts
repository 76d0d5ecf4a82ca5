// Everything on the device as one file. Restoring it adds to what is there, and loses nothing.

import * as v from "valibot";

import { MATCH_KEY, restoreMatch } from "../bowling/saved";
import { SCREEN_KEY } from "../forms";
import { LEAGUE_KEY, addLeague } from "../league/saved";
import { HOUSE_RULES_KEY } from "../mahjong/houseRules";
import { TABLE_KEY, addCopy } from "../table/saved";
import type { Deed } from "./history";
import { kept } from "./kept";
import { keysUnder, recall, remember } from "./storage";

const FORMAT = 1;
const RESTORING: Deed = { what: "restoring the backup" };

const BACKUP = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    scorekeep: v.literal("backup"),
    format: v.number(),
    keys: v.optional(v.record(v.string(), v.string()), {}),
  }),
);

export function backup(): string {
  const keys = Object.fromEntries(keysUnder("").map((key) => [key, recall(key)]));
  return JSON.stringify({ scorekeep: "backup", format: FORMAT, keys }, null, 1);
}

function countGames(): number {
  return keysUnder(MATCH_KEY).length + keysUnder(TABLE_KEY).length;
}

/** Where the device and the backup differ. For any other key, the device's value stays. */
function reconcile(key: string, text: string): void {
  if (key.startsWith(MATCH_KEY)) restoreMatch(key.slice(MATCH_KEY.length), text, RESTORING);
  // Either copy of a league may have scores that the other lacks, so both stay.
  if (key.startsWith(LEAGUE_KEY)) addLeague(text);
  if (key.startsWith(SCREEN_KEY) || key === HOUSE_RULES_KEY) kept(key).change(text, RESTORING);
  if (key.startsWith(TABLE_KEY)) addCopy(key.slice(TABLE_KEY.length), text);
}

/** Returns how many games and leagues it added. Throws, changing nothing, if it is no backup. */
export function restore(file: string): { games: number; leagues: number } {
  const read = v.safeParse(BACKUP, file);
  if (!read.success) throw new Error("it is not a whole backup from scorekeep");
  if (read.output.format !== FORMAT) throw new Error("it is from a newer scorekeep");
  const gamesBefore = countGames();
  const leaguesBefore = keysUnder(LEAGUE_KEY).length;
  for (const [key, text] of Object.entries(read.output.keys)) {
    const own = recall(key);
    if (own === null) remember(key, text);
    else if (own !== text) reconcile(key, text);
  }
  return {
    games: countGames() - gamesBefore,
    leagues: keysUnder(LEAGUE_KEY).length - leaguesBefore,
  };
}
