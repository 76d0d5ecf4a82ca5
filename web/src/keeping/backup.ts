// Everything on the device as one file. Restoring it adds to what is there, and loses nothing.

import * as v from "valibot";

import type { Collection } from "./collection";
import { RESTORING } from "./history";
import { kept } from "./kept";
import { keysUnder, recall, remember } from "./storage";

const FORMAT = 1;

const BACKUP = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    scorekeep: v.literal("backup"),
    format: v.number(),
    keys: v.optional(v.record(v.string(), v.string()), {}),
  }),
);

/** The user's work. For any other key, such as a history's, the device's value stays. */
export interface Belongings {
  collections: Collection[];
  /** The keys of texts that there is only one of. A backup replaces each, as a step of Undo. */
  singles: string[];
}

export function backup(): string {
  const keys = Object.fromEntries(keysUnder("").map((key) => [key, recall(key)]));
  return JSON.stringify({ scorekeep: "backup", format: FORMAT, keys }, null, 1);
}

function restoreKey(key: string, text: string, { collections, singles }: Belongings): void {
  const own = recall(key);
  if (own === null) return remember(key, text);
  if (own === text) return;
  if (singles.includes(key)) return kept(key).change(text, RESTORING);
  const kind = collections.find(({ kind }) => key.startsWith(kind.prefix))?.kind;
  kind?.reconcile(key.slice(kind.prefix.length), text);
}

/** Returns how many things it added, by their noun. Throws, changing nothing, if it is no backup. */
export function restore(file: string, belongings: Belongings): Map<string, number> {
  const read = v.safeParse(BACKUP, file);
  if (!read.success) throw new Error("it is not a whole backup from scorekeep");
  if (read.output.format !== FORMAT) throw new Error("it is from a newer scorekeep");
  const before = belongings.collections.map((each) => [each, each.ids().length] as const);
  for (const [key, text] of Object.entries(read.output.keys)) restoreKey(key, text, belongings);

  const added = new Map<string, number>();
  for (const [collection, count] of before) {
    const { noun } = collection.kind;
    added.set(noun, (added.get(noun) ?? 0) + collection.ids().length - count);
  }
  return added;
}
