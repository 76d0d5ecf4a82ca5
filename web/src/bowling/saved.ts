// Matches on the device. Each has a key of its own, so damage to one touches no other.

import * as v from "valibot";

import { causeOf, checked } from "../link";
import { keysUnder, recall, remember } from "../storage";
import { type Match, scoreboardOf } from "./match";

const FORMAT = 1;
const KEY = "match:";

const time = v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(9999, 0)));
const ball = v.strictObject({ mark: v.string(), left: v.optional(v.string()) });
const SAVED = v.strictObject({
  format: v.literal(FORMAT),
  started: time,
  changed: time,
  variant: v.string(),
  bowlers: v.array(v.strictObject({ name: v.string(), balls: v.array(ball) })),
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
  const found = read(id, recall(KEY + id) ?? "");
  return "bowlers" in found ? found : undefined;
}

/** The latest to change comes first. */
export function loadMatches(): { matches: Match[]; unreadable: Unreadable[] } {
  const all = keysUnder(KEY).map((id) => read(id, recall(KEY + id) ?? ""));
  return {
    matches: all.filter((found) => "bowlers" in found).sort((a, b) => b.changed - a.changed),
    unreadable: all.filter((found) => "cause" in found),
  };
}

/** Returns whether the device took it. */
export function saveMatch({ id, ...match }: Match): boolean {
  return remember(KEY + id, JSON.stringify({ format: FORMAT, ...match }));
}

/** Returns a function that brings it back, unless another window has done so. */
export function deleteMatch(id: string): () => void {
  const text = recall(KEY + id);
  remember(KEY + id, null);
  return () => remember(KEY + id, recall(KEY + id) ?? text);
}
