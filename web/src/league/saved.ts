// Leagues on the device. Each is stored as the engine's JSON, and its id says when it began.

import * as v from "valibot";

import { Collection } from "../keeping/collection";
import { checked } from "../link";

export const FORMAT = 2;

const id = v.nullable(v.number());
const lineup = v.looseObject({
  team: v.number(),
  rows: v.array(v.tuple([id, v.array(v.string())])),
});
/** Enough to compare two leagues without fetching their engine, which checks the rest. */
const OUTLINE = v.looseObject({
  format: v.picklist([1, FORMAT]),
  rules: v.record(v.string(), v.string()),
  teams: v.array(v.looseObject({ id: v.number(), name: v.string() })),
  bowlers: v.array(v.looseObject({ id: v.number(), name: v.string() })),
  weeks: v.array(v.looseObject({ number: v.number(), lineups: v.array(lineup) })),
});
const NEWER = v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) });

/** Throws if the text is damaged. */
function outline(text: string): v.InferOutput<typeof OUTLINE> {
  const json: unknown = JSON.parse(text);
  if (v.is(NEWER, json)) throw new Error("it was saved by a newer scorekeep");
  return checked(OUTLINE, json);
}

export const leagues = new Collection({
  prefix: "league:",
  openKey: "league",
  noun: "league",
  isPrecious: true,
  contents(text) {
    const { weeks, rules, ...rest } = outline(text);
    const setting = JSON.stringify([Object.entries(rules).sort(), rest]);
    return { setting, lists: [weeks.map((week) => JSON.stringify(week))] };
  },
  describe: async (text) => (await import("./describe")).describe(text),
});

/** Even a league that the engine refuses may have a name. */
export function leagueName(text: string): string {
  const name = v.pipe(v.string(), v.trim(), v.nonEmpty());
  const named = v.pipe(v.string(), v.parseJson(), v.object({ rules: v.object({ name }) }));
  const read = v.safeParse(named, text);
  return read.success ? read.output.rules.name : "Unnamed league";
}

export function leagueInProgress(): string | undefined {
  const read = leagues.read(leagues.openId(), (text) => {
    const week = outline(text).weeks.at(-1);
    return leagueName(text) + (week ? ` · week ${week.number}` : "");
  });
  return "value" in read ? read.value : undefined;
}
