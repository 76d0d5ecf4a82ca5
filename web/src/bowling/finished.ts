// The finished games of each variant, as the export and the statistics take them.

import { localDate } from "../dates";
import { type ExportedGame, type Variant, engine } from "../engine";
import { type Match, scoreboardOf } from "./match";

export interface Finished {
  variant: Variant;
  /** The oldest first. */
  games: ExportedGame[];
}

export function finishedGames(matches: Match[]): Finished[] {
  const all = engine.variants().map((variant): Finished => ({ variant, games: [] }));
  for (const match of matches.toSorted((a, b) => a.started - b.started)) {
    const { started } = match;
    const { lines, names } = scoreboardOf(match);
    const { games } = all.find(({ variant }) => variant.id === match.variant)!;
    for (const [at, { balls }] of match.bowlers.entries()) {
      if (!lines[at]?.next)
        games.push({ name: names[at]!, date: localDate(started), started, balls });
    }
  }
  return all.filter(({ games }) => games.length > 0);
}
