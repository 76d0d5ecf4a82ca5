// Matches on the device. Each is stored as JSON, and its history is that of its link.

import * as v from "valibot";

import { dateAndTime } from "../dates";
import type { Throw } from "../engine";
import { Collection, type Description, type Unreadable } from "../keeping/collection";
import type { History } from "../keeping/history";
import type { Contents } from "../keeping/versions";
import { checked } from "../link";
import { type Match, matchLink, nameOf, scoreboardOf, variantOf, writtenBall } from "./match";

/** Format 2 is the same, but has no bowler who is `late`, and format 1 none who is `gone`. */
const FORMAT = 3;

const time = v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(9999, 0)));
const ball = v.strictObject({ mark: v.string(), left: v.optional(v.string()) });
const SAVED = v.strictObject({
  format: v.picklist([1, 2, FORMAT]),
  started: time,
  changed: time,
  variant: v.string(),
  bowlers: v.array(
    v.strictObject({
      name: v.string(),
      balls: v.array(ball),
      gone: v.optional(v.boolean()),
      late: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(9))),
    }),
  ),
});
const NEWER = v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) });

export const matches: Collection = new Collection({
  prefix: "match:",
  openKey: "open-match",
  latest: () => loadMatches().readable[0]?.id,
  noun: "game",
  contents: (text) => contentsOf(parseMatch(text)),
  describe: (text) => describe(parseMatch(text)),
  dated: (text, started) => matchText({ ...parseMatch(text), started }),
  undoText: (text) => matchLink(parseMatch(text)),
});

function contentsOf({ variant, bowlers, started }: Match): Contents {
  const seats = bowlers.map(({ name, gone, late }) => [name, gone ?? false, late ?? 0]);
  return {
    setting: JSON.stringify([variant, seats]),
    lists: bowlers.map(({ balls }) => balls.map(writtenBall)),
    played: started,
  };
}

function describe(match: Match): Description {
  const { lines, result } = scoreboardOf(match);
  const facts = new Map([
    ["Game", `${variantOf(match.variant).name}, ${result === null ? "unfinished" : "finished"}`],
    ["Played", dateAndTime(match.started)],
  ]);
  const shown = ({ mark, left }: Throw): string => (left ? `${mark} (${left} left)` : mark);
  for (const [at, { balls, gone, late }] of match.bowlers.entries()) {
    const notes = (gone ? ", gone home" : "") + (late ? ", joined late" : "");
    facts.set(`Bowler ${at + 1}`, `${nameOf(match, at)} ${lines[at]!.total}${notes}`);
    facts.set(`Balls of bowler ${at + 1}`, balls.map(shown).join(" "));
  }
  return { title: match.bowlers.map((_, at) => nameOf(match, at)).join(", "), facts };
}

/** Throws if the text is not that of a legal match. */
export function parseMatch(text: string, id = ""): Match {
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

export function matchText({ started, changed, variant, bowlers }: Match): string {
  return JSON.stringify({ format: FORMAT, started, changed, variant, bowlers });
}

export function saveMatch(match: Match, history?: History): void {
  matches.save(match.id, matchText(match), history);
}
