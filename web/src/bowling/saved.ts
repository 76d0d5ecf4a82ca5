// Matches on the device. Each has a key of its own, so damage to one touches no other.

import * as v from "valibot";

import { type Deed, type History, changed } from "../keeping/history";
import { discard, recallHistory, rememberHistory } from "../keeping/kept";
import { keysUnder, recall, remember } from "../keeping/storage";
import { causeOf, checked } from "../link";
import { type Match, matchLink, scoreboardOf } from "./match";

/** Format 1 is the same, but has no bowler who is `gone`. */
const FORMAT = 2;
export const MATCH_KEY = "match:";

const time = v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(9999, 0)));
const ball = v.strictObject({ mark: v.string(), left: v.optional(v.string()) });
const SAVED = v.strictObject({
  format: v.picklist([1, FORMAT]),
  started: time,
  changed: time,
  variant: v.string(),
  bowlers: v.array(
    v.strictObject({ name: v.string(), balls: v.array(ball), gone: v.optional(v.boolean()) }),
  ),
});
const NEWER = v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) });

export interface Unreadable {
  id: string;
  text: string;
  cause: string;
}

function read(id: string, text: string): Match | Unreadable {
  try {
    const json: unknown = JSON.parse(text);
    if (v.is(NEWER, json)) throw new Error("it was saved by a newer scorekeep");
    const { started, changed, variant, bowlers } = checked(SAVED, json);
    const match = { id, started, changed, variant, bowlers };
    scoreboardOf(match);
    return match;
  } catch (error) {
    const cause = error instanceof SyntaxError ? "its text is garbled or cut off" : causeOf(error);
    return { id, text, cause };
  }
}

export function loadMatch(id: string): Match | undefined {
  const found = read(id, recall(MATCH_KEY + id) ?? "");
  return "bowlers" in found ? found : undefined;
}

/** The latest to change comes first. */
export function loadMatches(): { matches: Match[]; unreadable: Unreadable[] } {
  const all = keysUnder(MATCH_KEY).map((id) => read(id, recall(MATCH_KEY + id) ?? ""));
  return {
    matches: all.filter((found) => "bowlers" in found).sort((a, b) => b.changed - a.changed),
    unreadable: all.filter((found) => "cause" in found),
  };
}

/** The history of a match is that of its link. */
export function historyOf(match: Match): History {
  return recallHistory(MATCH_KEY + match.id, matchLink(match));
}

export function saveMatch({ id, ...match }: Match, history?: History): void {
  remember(MATCH_KEY + id, JSON.stringify({ format: FORMAT, ...match }));
  if (history) rememberHistory(MATCH_KEY + id, history);
}

/** Takes another copy of a saved match, if it is the later one. Undo returns to the earlier. */
export function restoreMatch(id: string, text: string, deed: Deed): void {
  const own = loadMatch(id);
  const copy = read(id, text);
  if (own && "bowlers" in copy && copy.changed > own.changed) {
    saveMatch(copy, changed(historyOf(own), matchLink(copy), deed));
  }
}

/** Returns a function that brings it back. */
export function deleteMatch(id: string): () => void {
  return discard(MATCH_KEY + id);
}
