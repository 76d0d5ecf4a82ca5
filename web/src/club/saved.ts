// Riichi clubs on the device. Each is stored as the engine's JSON, and its id says when it began.

import * as v from "valibot";

import { Collection } from "../keeping/collection";
import { checked } from "../link";

const FORMAT = 1;

/** Enough to compare two clubs without fetching their engine, which checks the rest. */
const OUTLINE = v.looseObject({
  format: v.literal(FORMAT),
  settings: v.looseObject({ name: v.string() }),
  players: v.array(v.unknown()),
  rounds: v.array(v.unknown()),
});
const NEWER = v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) });

/** Throws if the text is damaged. */
function outline(text: string): v.InferOutput<typeof OUTLINE> {
  const json: unknown = JSON.parse(text);
  if (v.is(NEWER, json)) throw new Error("it was saved by a newer scorekeep");
  return checked(OUTLINE, json);
}

export const clubs = new Collection({
  prefix: "club:",
  openKey: "open-club",
  noun: "club",
  isPrecious: true,
  contents(text) {
    const { rounds, ...rest } = outline(text);
    return { setting: JSON.stringify(rest), lists: [rounds.map((each) => JSON.stringify(each))] };
  },
  describe: async (text) => (await import("./describe")).describe(text),
});

/** Throws if the text is damaged. */
export function clubName(text: string): string {
  return outline(text).settings.name.trim() || "Unnamed club";
}

export function clubInProgress(): string | undefined {
  const read = clubs.read(clubs.openId(), clubName);
  return "value" in read ? read.value : undefined;
}
