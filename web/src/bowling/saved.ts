// Matches on the device. Each is stored as JSON, and its history is that of its link.

import * as v from "valibot";

import { Collection, type Unreadable, tryReading } from "../keeping/collection";
import { type History, RESTORING, changed } from "../keeping/history";
import { checked } from "../link";
import { type Match, matchLink, scoreboardOf } from "./match";

/** Format 1 is the same, but has no bowler who is `gone`. */
const FORMAT = 2;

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

export const matches = new Collection({ prefix: "match:", noun: "game", reconcile: takeIfLater });

/** Throws if the text is not that of a legal match. */
function parseMatch(text: string, id: string): Match {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) throw new Error("its text is garbled or cut off");
  if (v.is(NEWER, json.output)) throw new Error("it was saved by a newer scorekeep");
  const { started, changed, variant, bowlers } = checked(SAVED, json.output);
  const match = { id, started, changed, variant, bowlers };
  scoreboardOf(match);
  return match;
}

export function loadMatch(id: string): Match | undefined {
  const saved = matches.read(id, parseMatch);
  return "value" in saved ? saved.value : undefined;
}

/** The latest to change comes first. */
export function loadMatches(): { readable: Match[]; unreadable: Unreadable[] } {
  const all = matches.readAll(parseMatch);
  const readable = all.filter((saved) => "value" in saved).map(({ value }) => value);
  return {
    readable: readable.sort((a, b) => b.changed - a.changed),
    unreadable: all.filter((saved) => "cause" in saved),
  };
}

export function historyOf(match: Match): History {
  return matches.history(match.id, matchLink(match));
}

export function saveMatch({ id, ...match }: Match, history?: History): void {
  matches.save(id, JSON.stringify({ format: FORMAT, ...match }), history);
}

/** Undo returns to the earlier copy. */
function takeIfLater(id: string, text: string): void {
  const own = loadMatch(id);
  const copy = tryReading(id, text, parseMatch);
  if (own && "value" in copy && copy.value.changed > own.changed) {
    saveMatch(copy.value, changed(historyOf(own), matchLink(copy.value), RESTORING));
  }
}
