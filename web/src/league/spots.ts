// The fields of the League screen, by the names under which the engine places a mistake.

import type { Mistake, Review, Spot } from "./engine";
import { isSettled, nextOpen } from "./grid";

export function idOf(spot: Spot): string {
  switch (spot.kind) {
    case "rule":
      return `rule-${spot.key}`;
    case "team":
      return `team-${spot.team}`;
    case "bowler":
      return `bowler-${spot.bowler}-${spot.field}`;
    case "week":
      return `week-${spot.week}`;
    case "lineup":
      return `lineup-${spot.week}-${spot.team}`;
    case "score":
      return `score-${spot.week}-${spot.team}-${spot.row}-${spot.game}`;
    case "handicap":
      return `handicap-${spot.week}-${spot.team}-${spot.row}`;
    case "adjustment":
      return `adjustment-${spot.index}-${spot.key}`;
  }
}

/** The attributes of the field at `spot`. */
export function fieldAt(spot: Spot, mistakes: Mistake[]): { id: string; "aria-invalid": boolean } {
  const id = idOf(spot);
  return { id, "aria-invalid": mistakes.some((each) => each.spot && idOf(each.spot) === id) };
}

let wanted: string | null = null;

/** For a field that the change under way will draw. */
export function focusWhenDrawn(spot: Spot): void {
  wanted = idOf(spot);
}

/** The first field of a line-up's row. */
export function startOfRow({ notation }: Review, week: number, team: number, row: number): Spot {
  return notation.hasWrittenHandicaps
    ? { kind: "handicap", week, team, row }
    : { kind: "score", week, team, row, game: 0 };
}

export function focusWanted(): void {
  const field = wanted === null ? null : document.getElementById(wanted);
  wanted = null;
  field?.closest("details")?.setAttribute("open", "");
  const focused = field && (isSettled(field) ? nextOpen(field) : field);
  focused?.focus({ preventScroll: true });
  // By then the page has been scrolled to hold the tapped control still.
  if (focused) requestAnimationFrame(() => focused.scrollIntoView({ block: "nearest" }));
}
