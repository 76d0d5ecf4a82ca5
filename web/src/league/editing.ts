// From a league's stored text to the value that the screen shows and edits, and back.

import type { Edit } from "./edits";
import { type Ledger, type WrittenWeek, engine } from "./engine";
import { FORMAT, leagues } from "./saved";

let latest: { text: string; league: Ledger } | undefined;

function leavesPairsOpen({ lineups }: WrittenWeek): boolean {
  return (
    lineups.length > 1 && lineups.every(({ lane, opponent }) => !lane.trim() && opponent === null)
  );
}

/** The engine is asked only if it may have something to write down before an edit. */
function ready(text: string, league: Ledger): Ledger {
  const isReady = league.format === FORMAT && !league.weeks.some(leavesPairsOpen);
  latest = { text, league: isReady ? league : engine.editable(text) };
  return latest.league;
}

/** For a text that the engine has accepted. */
export function parsed(text: string): Ledger {
  return latest?.text === text ? latest.league : ready(text, JSON.parse(text) as Ledger);
}

/** Each change is to what the device holds at that moment, which another window may have written. */
export function editing(id: string): Edit {
  return (change, deed) => {
    const own = leagues.undoable(id);
    const league = change(parsed(own.text));
    const text = JSON.stringify(league);
    ready(text, league);
    own.change(text, deed);
  };
}
