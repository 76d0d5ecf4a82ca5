// The finished games of each variant, as the export and the statistics take them.

import { localDate } from "../dates";
import { type ExportedGame, type Variant, engine } from "../engine";
import { type Match, nameOf, scoreboardOf } from "./match";

/** A game that starts within so long of the last one belongs to the same series. */
const LONGEST_GAP_MS = 3 * 60 * 60 * 1000;

export interface Finished {
  variant: Variant;
  /** The oldest first. Each has the date on which its series began, even after midnight. */
  games: ExportedGame[];
}

export function finishedGames(matches: Match[]): Finished[] {
  const all = engine.variants().map((variant): Finished => ({ variant, games: [] }));
  let lastStart = -Infinity;
  let date = "";
  for (const match of matches.toSorted((a, b) => a.started - b.started)) {
    if (match.started - lastStart > LONGEST_GAP_MS) date = localDate(match.started);
    lastStart = match.started;
    const { lines } = scoreboardOf(match);
    const { games } = all.find(({ variant }) => variant.id === match.variant)!;
    for (const [at, { balls }] of match.bowlers.entries()) {
      if (!lines[at]?.next) games.push({ name: nameOf(match, at), date, balls });
    }
  }
  return all.filter(({ games }) => games.length > 0);
}
