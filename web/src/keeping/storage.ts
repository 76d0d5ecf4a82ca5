// The device's storage: texts under keys, in IndexedDB. All are held in memory too, so screens read
// them at once, and the page works on if the device is full or refuses.
//
// No text is overwritten unseen. A write knows what it expects to replace, and if another window
// got there first, one of the two is set down as a stray, to be taken in like a backup.

import { type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";

import { hash } from "./hash";

const NAME = "scorekeep";
const TEXTS = "texts";
/** The user's files in which things live, by the thing's key. */
export const FILES = "files";
/** Where earlier releases kept everything, in localStorage. It is read, and never changed. */
const OLD_PREFIX = "scorekeep:";
/** In localStorage: what a window has yet to store in IndexedDB. */
const JOURNAL_PREFIX = "scorekeep-journal:";
/** The hash of what an old key held when it was last copied. */
export const MIGRATED = "migrated:";
/** As JSON, keys and texts that collided with the device's. */
export const STRAY = "stray:";
/** Some browsers never answer. */
const LONGEST_WAIT_MS = 5000;

declare global {
  interface WindowEventMap {
    /** What is stored has changed, in this window or another, or a save has failed or recovered. */
    remembered: Event;
  }
}

export interface Store {
  recall: (key: string) => string | null;
  /** A null value removes the key. Changes made in one go are stored all together or not at all. */
  remember: (key: string, value: string | null) => void;
  /** What follows `start` in each key that has it. */
  keysUnder: (start: string) => string[];
}

/** A change, with the marks of the texts that it may replace. */
const CHANGE = v.object({ value: v.nullable(v.string()), over: v.array(v.string()) });
const JOURNAL = v.pipe(v.string(), v.parseJson(), v.record(v.string(), CHANGE));
type Change = v.InferOutput<typeof CHANGE>;

const texts = new Map<string, string>();
const unsaved = new Map<string, Change>();
const ownJournal = JOURNAL_PREFIX + Math.random().toString(36).slice(2);
/** Other windows' journals that `unsaved` has taken over, as they were read. */
const adopted = new Map<string, string>();
let connection: Promise<IDBPDatabase> | undefined;
let otherWindows: BroadcastChannel | undefined;
let saving = Promise.resolve();
let isSaveDue = false;
let isAnnouncementDue = false;
let hasFailed = false;

function markOf(value: string | null | undefined): string {
  return typeof value === "string" ? hash(value) : "";
}

function hold(key: string, value: string | null | undefined): void {
  if (typeof value === "string") texts.set(key, value);
  else texts.delete(key);
}

export function announce(): void {
  dispatchEvent(new Event("remembered"));
}

export async function database(): Promise<IDBPDatabase> {
  return (connection ??= openDB(NAME, 1, {
    upgrade(created) {
      for (const store of [TEXTS, FILES]) created.createObjectStore(store);
    },
    blocking: disconnect,
    terminated: disconnect,
  }));
}

function disconnect(): void {
  connection?.then((open) => open.close()).catch(() => undefined);
  connection = undefined;
}

/** localStorage may be full or refused too. Nothing here depends on it. */
function tryLocalStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // What is unsaved stays in memory.
  }
}

function writeJournal(): void {
  tryLocalStorage((storage) => {
    if (unsaved.size === 0) storage.removeItem(ownJournal);
    else storage.setItem(ownJournal, JSON.stringify(Object.fromEntries(unsaved)));
    for (const [key, text] of adopted) if (storage.getItem(key) === text) storage.removeItem(key);
    adopted.clear();
  });
}

function strayOf(strays: [string, string][]): [key: string, text: string] {
  const text = JSON.stringify(Object.fromEntries(strays));
  return [STRAY + hash(text), text];
}

/** Returns the keys that it wrote. */
async function write(changes: [string, Change][]): Promise<string[]> {
  const { store, done } = (await database()).transaction(TEXTS, "readwrite");
  const keys = changes.map(([key]) => key);
  const work = async (): Promise<void> => {
    const found = await Promise.all(keys.map((key) => store.get(key) as Promise<string | void>));
    const displaced = changes.flatMap(([key, { value, over }], at): [string, string][] => {
      const text = found[at];
      return typeof text !== "string" || text === value || over.includes(hash(text))
        ? []
        : [[key, text]];
    });
    const writes = changes.map(([key, { value }]): [string, string | null] => [key, value]);
    if (displaced.length > 0) {
      const [key, text] = strayOf(displaced);
      writes.push([key, text]);
      keys.push(key);
    }
    await Promise.all(
      writes.map(async ([key, text]) => (text === null ? store.delete(key) : store.put(text, key))),
    );
  };
  const abort = (error: unknown): never => {
    store.transaction.abort();
    throw error;
  };
  await Promise.all([work().catch(abort), done]);
  return keys;
}

async function save(): Promise<void> {
  isSaveDue = false;
  const changes = [...unsaved];
  const hadFailed = hasFailed;
  try {
    const keys = await write(changes);
    for (const [key, change] of changes) {
      const later = unsaved.get(key);
      if (later === change) unsaved.delete(key);
      else later?.over.splice(0, change.over.length);
    }
    hasFailed = false;
    otherWindows?.postMessage(keys);
    if (hadFailed || keys.length > changes.length) await read();
  } catch {
    hasFailed = true;
    // Safari drops a sleeping page's connection without a word.
    disconnect();
  }
  if (hasFailed || unsaved.size === 0) writeJournal();
  if (hasFailed !== hadFailed) announce();
}

function saveSoon(): void {
  if (!isSaveDue) saving = saving.then(save);
  isSaveDue = true;
}

/** Catches up with the device, on these keys or on all. */
async function read(only?: string[]): Promise<void> {
  const { store } = (await database()).transaction(TEXTS);
  const [keys, values] = (await Promise.all(
    only
      ? [Promise.resolve(only), Promise.all(only.map((key) => store.get(key)))]
      : [store.getAllKeys(), store.getAll()],
  )) as [string[], (string | undefined)[]];
  const found = new Map(keys.map((key, at) => [key, values[at]]));
  for (const key of only ?? [...texts.keys(), ...keys]) {
    if (!unsaved.has(key)) hold(key, found.get(key));
  }
  announce();
}

export function recall(key: string): string | null {
  return texts.get(key) ?? null;
}

export function remember(key: string, value: string | null): void {
  if (value === recall(key)) return;
  unsaved.set(key, { value, over: [...(unsaved.get(key)?.over ?? []), markOf(recall(key))] });
  hold(key, value);
  saveSoon();
  if (isAnnouncementDue) return;
  isAnnouncementDue = true;
  queueMicrotask(() => {
    isAnnouncementDue = false;
    // A browser that quits gives no notice, and drops the writes that IndexedDB has under way.
    writeJournal();
    announce();
  });
}

export function keysUnder(start: string): string[] {
  return [...texts.keys()]
    .filter((key) => key.startsWith(start))
    .map((key) => key.slice(start.length));
}

export const device: Store = { recall, remember, keysUnder };

/** Whether closing the page might lose something, now or after the next change. */
export function isFailing(): boolean {
  return hasFailed;
}

/** False if the device has refused what was last remembered under `key`. */
export function isOnDevice(key: string): boolean {
  return !hasFailed || !unsaved.has(key);
}

/** Whether the device has stored all that has been remembered so far. */
export async function isSaved(): Promise<boolean> {
  await saving;
  return !hasFailed;
}

/** Makes changes that were meant for an earlier state of the device. */
function makeLate(changes: [string, Change][]): void {
  const strays: [string, string][] = [];
  for (const [key, { value, over }] of changes) {
    if (over.includes(markOf(recall(key)))) remember(key, value);
    else if (value !== null && value !== recall(key)) strays.push([key, value]);
  }
  if (strays.length > 0) remember(...strayOf(strays));
}

function adoptJournals(storage: Storage): void {
  for (const key of Object.keys(storage).filter((key) => key.startsWith(JOURNAL_PREFIX))) {
    const text = storage.getItem(key) ?? "";
    const { success, output } = v.safeParse(JOURNAL, text);
    if (!success || key === ownJournal) continue;
    makeLate(Object.entries(output));
    adopted.set(key, text);
  }
}

/** Copies what an earlier release has written since the last time. It may still be open. */
function migrate(storage: Storage): void {
  const changes: [string, Change][] = [];
  for (const oldKey of Object.keys(storage).filter((key) => key.startsWith(OLD_PREFIX))) {
    const [key, value] = [oldKey.slice(OLD_PREFIX.length), storage.getItem(oldKey)];
    const last = recall(MIGRATED + key) ?? "";
    if (value === null || last === hash(value)) continue;
    changes.push([key, { value, over: [last] }]);
    remember(MIGRATED + key, hash(value));
  }
  makeLate(changes);
}

/** Reads the device into memory. It never fails: without storage, `isFailing` says so. */
export async function openStorage(): Promise<void> {
  const loading = read()
    .catch(() => (hasFailed = true))
    .then(() => {
      tryLocalStorage(adoptJournals);
      tryLocalStorage(migrate);
      saveSoon();
      addEventListener("storage", ({ key }) => {
        if (key?.startsWith(OLD_PREFIX)) tryLocalStorage(migrate);
      });
      return false;
    });
  const tooLong = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS, true));
  if (await Promise.race([loading, tooLong])) hasFailed = true;

  const catchUp = (keys?: string[]): void => void read(keys).catch(() => undefined);
  otherWindows = new BroadcastChannel(NAME);
  otherWindows.onmessage = ({ data }: MessageEvent<string[]>) => catchUp(data);
  // A sleeping window misses its messages.
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
}
