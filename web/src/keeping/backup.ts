// Everything on the device as one file. Restoring it adds to what is there, and loses nothing.

import * as v from "valibot";

import { type Arrival, FORK, readWaiting, takeIn, takeInAll } from "./arrivals";
import { BIN, type Collection } from "./collection";
import { hash } from "./hash";
import { type Deed, RESTORING } from "./history";
import { historyKey, kept } from "./kept";
import { MIGRATED, STRAY, type Store, device } from "./storage";

/** Format 1 is the same, but has no lineages, forks or bin. */
const FORMAT = 2;
/** As JSON, the hash of what each key held when it last went into a file. */
const BACKED_UP = "backed-up";

const KEYS = v.record(v.string(), v.string());
const STORED_KEYS = v.fallback(v.pipe(v.string(), v.parseJson(), KEYS), {});
const BACKUP = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ scorekeep: v.literal("backup"), format: v.number(), keys: v.optional(KEYS, {}) }),
);

type Keys = Record<string, string>;

/** The user's work. For any other key, such as a preference, the device's value stays. */
export interface Belongings {
  collections: Collection[];
  /** The keys of texts that there is only one of. A backup replaces each, as a step of Undo. */
  singles: string[];
}

/** What became of each thing in a backup. */
export type Restored = (Arrival & { collection: Collection })[];

function isAboutThisDevice(key: string): boolean {
  return key === BACKED_UP || key.startsWith(MIGRATED) || key.startsWith(STRAY);
}

export function everything(store = device): Keys {
  const keys = store.keysUnder("").filter((key) => !isAboutThisDevice(key));
  return Object.fromEntries(keys.map((key) => [key, store.recall(key)!]));
}

export function writeBackup(keys: Keys): string {
  return JSON.stringify({ scorekeep: "backup", format: FORMAT, keys }, null, 1);
}

/** Throws if the file is no backup. */
export function readBackup(file: string): Keys {
  const read = v.safeParse(BACKUP, file);
  if (!read.success) throw new Error("it is not a whole backup from scorekeep");
  if (![1, FORMAT].includes(read.output.format)) throw new Error("it is from a newer scorekeep");
  return read.output.keys;
}

/** Notes which of the device's texts a file holds. */
export function noteBackedUp(keys: Keys, store = device): void {
  const before = Object.entries(v.parse(STORED_KEYS, store.recall(BACKED_UP)));
  const now = Object.entries(keys)
    .filter(([key, text]) => store.recall(key) === text)
    .map(([key, text]) => [key, hash(text)] as const);
  const marks = [...before, ...now].filter(([key]) => store.recall(key) !== null);
  store.remember(BACKED_UP, JSON.stringify(Object.fromEntries(marks)));
}

/** Those of the things that have changed since a file last held them. */
export function notBackedUp(collection: Collection, ids: string[]): string[] {
  const marks = v.parse(STORED_KEYS, collection.store.recall(BACKED_UP));
  return ids.filter((id) => marks[collection.key(id)] !== hash(collection.text(id) ?? ""));
}

function restoreThings(collection: Collection, keys: Keys, deed: Deed): Restored {
  const { store, kind } = collection;
  const under = (start: string): string[] =>
    Object.keys(keys).filter((key) => key.startsWith(start + kind.prefix));
  const recall = (key: string): string | null => keys[key] ?? null;
  const copies = under("").map((key) => collection.copy(key.slice(kind.prefix.length), recall)!);
  const hadNone = collection.ids().length === 0;

  const arrivals = takeInAll(collection, copies, deed);
  for (const [at, { verdict, id }] of arrivals.entries()) {
    const theirId = copies[at]!.id;
    if (hadNone && theirId === recall(kind.openKey)) collection.open(id);
    if (verdict !== "new" && verdict !== "mends") continue;
    store.remember(historyKey(collection.key(id)), recall(historyKey(collection.key(theirId))));
  }
  for (const copy of under(FORK).flatMap((key) => readWaiting(recall(key)) ?? [])) {
    arrivals.push(takeIn(collection, copy, deed));
  }
  for (const key of under(BIN)) {
    const isKnown = (store.recall(key) ?? store.recall(key.slice(BIN.length))) !== null;
    if (!isKnown) store.remember(key, recall(key));
  }
  return arrivals.map((arrival) => ({ ...arrival, collection }));
}

/** Takes in the keys of another device or window. */
export function restore(
  keys: Keys,
  { collections, singles }: Belongings,
  deed = RESTORING,
  store: Store = device,
): Restored {
  const isOfAThing = (key: string): boolean =>
    collections.some(
      ({ kind }) =>
        key === kind.openKey ||
        key.replace(/^(history|lineage|fork|bin):/, "").startsWith(kind.prefix),
    );
  for (const [key, text] of Object.entries(keys)) {
    if (isOfAThing(key) || isAboutThisDevice(key)) continue;
    if (store.recall(key) === null) store.remember(key, text);
    else if (singles.includes(key)) kept(key, store).change(text, deed);
  }
  return collections.flatMap((collection) => restoreThings(collection, keys, deed));
}

export function takeInStrays(belongings: Belongings): void {
  for (const key of device.keysUnder(STRAY).map((end) => STRAY + end)) {
    const keys = v.parse(STORED_KEYS, device.recall(key));
    restore(keys, belongings, { what: "another window's changes" });
    device.remember(key, null);
  }
}
