// Things that live in a file of the user's as well, where the browser allows. The file is a backup
// of one thing. It is read before each write, since another device may share it.

import { causeOf } from "../link";
import { type Arrival, takeIn } from "./arrivals";
import { noteBackedUp, readBackup, writeBackup } from "./backup";
import { type Collection, type Copy, lineageKey } from "./collection";
import { familyOf } from "./ids";
import { FILES, announce, database } from "./storage";

/** Typing is written once it pauses. */
const PAUSE_MS = 500;
const WRITING = { mode: "readwrite" } as const;
const TYPES = [{ description: "scorekeep", accept: { "application/json": [".json"] } }];
const READING = { what: "the file's changes" };

// TypeScript lacks these, since only some browsers have them.
interface Handle extends FileSystemFileHandle {
  queryPermission: (how: typeof WRITING) => Promise<PermissionState>;
  requestPermission: (how: typeof WRITING) => Promise<PermissionState>;
}
declare function showSaveFilePicker(options: object): Promise<Handle>;
declare function showOpenFilePicker(options: object): Promise<[Handle]>;

interface Home {
  handle: Handle;
  /** What the device held at the last attempt to write. */
  tried?: string | null;
  trouble?: string;
}

export interface FileState {
  name: string;
  /** Why the file is behind. */
  trouble?: string;
  retry: () => void;
}

/** By each thing's key. */
const homes = new Map<string, Home>();
let queue = Promise.resolve();

export function canUseFiles(): boolean {
  return "showSaveFilePicker" in window;
}

/** Throws if the file holds more than one thing, which writing it would destroy. */
function copyIn(collection: Collection, file: string): Copy {
  const keys = readBackup(file);
  const { prefix, noun } = collection.kind;
  const id = Object.keys(keys).find((key) => key.startsWith(prefix));
  const copy = id && collection.copy(id.slice(prefix.length), (key) => keys[key] ?? null);
  if (!copy || Object.keys(keys).some((key) => !(key in collection.keysOf(copy)))) {
    throw new Error(`it is not the file of one ${noun}`);
  }
  if (!collection.contentsOf(copy)) throw new Error(`its ${noun} can't be read`);
  return copy;
}

async function exchange(collection: Collection, id: string, { handle }: Home): Promise<void> {
  if ((await handle.queryPermission(WRITING)) !== "granted") {
    throw new Error("the browser needs your leave again");
  }
  const file = await (await handle.getFile()).text();
  if (collection.text(id) === null) return;
  if (file !== "") {
    const theirs = copyIn(collection, file);
    const { verdict, id: ownId } = takeIn(collection, theirs, READING);
    if (verdict === "forked") throw new Error("it holds another version, so choose between them");
    if (familyOf(ownId) !== familyOf(id))
      throw new Error(`it holds another ${collection.kind.noun}`);
  }
  const keys = collection.keysOf(collection.copy(id)!);
  if (writeBackup(keys) !== file) {
    const writable = await handle.createWritable();
    await writable.write(writeBackup(keys));
    await writable.close();
  }
  noteBackedUp(keys);
}

function update(collection: Collection, id: string): Promise<void> {
  return (queue = queue.then(async () => {
    const home = homes.get(collection.key(id));
    if (!home) return;
    home.tried = stateOf(collection, id);
    home.trouble = await exchange(collection, id, home).then(() => undefined, causeOf);
    announce();
  }));
}

/** It changes with the text, and also when a fork is decided. */
function stateOf(collection: Collection, id: string): string | null {
  return collection.store.recall(lineageKey(collection.key(id)));
}

export function fileOf(collection: Collection, id: string): FileState | undefined {
  const home = homes.get(collection.key(id));
  if (!home) return;
  const again = (): Promise<void> => update(collection, id);
  const retry = (): void => void home.handle.requestPermission(WRITING).then(again, again);
  return { name: home.handle.name, trouble: home.trouble, retry };
}

async function moveInto(collection: Collection, id: string, handle: Handle): Promise<void> {
  homes.set(collection.key(id), { handle });
  await update(collection, id);
  await (await database()).put(FILES, handle, collection.key(id));
}

/** Asks where. Like the next, it throws an `AbortError` if the user cancels. */
export async function saveInFile(collection: Collection, id: string, name: string): Promise<void> {
  await moveInto(collection, id, await showSaveFilePicker({ suggestedName: name, types: TYPES }));
}

export async function openFromFile(collection: Collection): Promise<Arrival> {
  const [handle] = await showOpenFilePicker({ types: TYPES });
  const copy = copyIn(collection, await (await handle.getFile()).text());
  const arrival = takeIn(collection, copy, READING);
  await moveInto(collection, arrival.id, handle);
  return arrival;
}

/** The file stays as it is. */
export async function leaveFile(collection: Collection, id: string): Promise<void> {
  homes.delete(collection.key(id));
  announce();
  await (await database()).delete(FILES, collection.key(id));
}

export async function keepFilesCurrent(collection: Collection): Promise<void> {
  if (!canUseFiles()) return;
  const updateAll = (onlyChanged: boolean): void => {
    for (const id of collection.ids()) {
      const isChanged = homes.get(collection.key(id))?.tried !== stateOf(collection, id);
      if (isChanged || !onlyChanged) void update(collection, id);
    }
  };
  let timer: ReturnType<typeof setTimeout>;
  addEventListener("remembered", () => {
    clearTimeout(timer);
    timer = setTimeout(updateAll, PAUSE_MS, true);
  });
  document.addEventListener("visibilitychange", () => updateAll(document.hidden));
  try {
    for (const key of collection.ids().map((id) => collection.key(id))) {
      const handle = (await (await database()).get(FILES, key)) as Handle | undefined;
      if (handle) homes.set(key, { handle });
    }
  } catch {
    // Without storage, the page has already warned that nothing is saved.
  }
  updateAll(false);
}
