// The saved things of one kind: games, leagues or tables. Each is a text under a key of its own,
// with its lineage and its history beside it, so damage to one touches no other.

import * as v from "valibot";

import { causeOf } from "../link";
import { hash } from "./hash";
import { type Deed, type History, type Undoable, changed, undoable } from "./history";
import { newId, siblingId, timeOf } from "./ids";
import { historyKey, recallHistory, rememberHistory } from "./kept";
import { type Lineage, advanced, originating, readLineage, writeLineage } from "./lineage";
import { askForPersistence } from "./persistence";
import { device } from "./storage";
import { type Contents, nameOfContents } from "./versions";

export const BIN = "bin:";
export const BIN_DAYS = 30;
const DAY_MS = 86_400_000;

const BINNED = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    deleted: v.number(),
    text: v.string(),
    lineage: v.string(),
    history: v.nullable(v.string()),
  }),
);

export interface Readable<T> {
  id: string;
  value: T;
}

/** It stays on the device as it is, for a newer scorekeep or to be mended by hand. */
export interface Unreadable {
  id: string;
  text: string;
  cause: string;
}

export type Saved<T> = Readable<T> | Unreadable;

/** Throws if the text is damaged. */
export type Reader<T> = (text: string, id: string) => T;

export function tryReading<T>(id: string, text: string, reader: Reader<T>): Saved<T> {
  try {
    return { id, value: reader(text, id) };
  } catch (error) {
    return { id, text, cause: causeOf(error) };
  }
}

/** One version of a thing, as it travels between devices. */
export interface Copy {
  id: string;
  text: string;
  lineage: Lineage;
}

export interface Binned extends Copy {
  daysLeft: number;
  history: string | null;
}

/** A thing in words, to compare with another version. */
export interface Description {
  title: string;
  /** Such as `Hand 3`, and what happened in it. */
  facts: Map<string, string>;
}

export interface Kind {
  /** Starts the key of each thing, on devices and in backups, so it never changes. */
  prefix: string;
  /** The key that says which one is open. */
  openKey: string;
  /** Which one is open if that key is missing. Without this, it is the newest. */
  latest?: () => string | undefined;
  /** What the user calls one. */
  noun: string;
  /** Whether each change is worth a backup, even where the browser keeps its storage. */
  isPrecious?: boolean;
  /** Throws if the text is damaged. */
  contents: (text: string) => Contents;
  describe: (text: string) => Description | Promise<Description>;
  /** The same thing, played at another time. */
  dated?: (text: string, time: number) => string;
  /** The text of which Undo keeps a history, if that is not the stored one. */
  undoText?: (text: string) => string;
}

export function lineageKey(key: string): string {
  return `lineage:${key}`;
}

export class Collection {
  /** A device that has none yet stores nothing until the first change. */
  private readonly firstId = newId();
  /** Each copy in a backup is compared with every thing here, which is too often to read them. */
  private readonly lastRead = new Map<string, { text: string; contents: Contents | null }>();

  constructor(
    readonly kind: Kind,
    readonly store = device,
  ) {}

  key(id: string): string {
    return this.kind.prefix + id;
  }

  /** The newest comes first. */
  ids(): string[] {
    const ids = this.store.keysUnder(this.kind.prefix);
    return ids.sort((a, b) => timeOf(b) - timeOf(a) || (a < b ? 1 : -1));
  }

  text(id: string): string | null {
    return this.store.recall(this.key(id));
  }

  read<T>(id: string, reader: Reader<T>): Saved<T> {
    return tryReading(id, this.text(id) ?? "", reader);
  }

  readAll<T>(reader: Reader<T>): Saved<T>[] {
    return this.ids().map((id) => this.read(id, reader));
  }

  /** Null if it is damaged. */
  contentsOf({ id, text }: { id: string; text: string }): Contents | null {
    const last = this.lastRead.get(id);
    if (last?.text === text) return last.contents;
    const read = tryReading(id, text, this.kind.contents);
    const contents = "value" in read ? read.value : null;
    this.lastRead.set(id, { text, contents });
    return contents;
  }

  /** The lineage of a text that came without one. */
  originOf(id: string, text: string): Lineage {
    const contents = this.contentsOf({ id, text });
    return originating(contents ? nameOfContents(contents) : hash(text));
  }

  /** From this device, or from the keys of another. */
  copy(id: string, recall = this.store.recall): Copy | null {
    const text = recall(this.key(id));
    if (text === null) return null;
    // A lineage names its text, since an earlier release may have changed that and not the lineage.
    const [name, written = ""] = recall(lineageKey(this.key(id)))?.split(" ") ?? [];
    const lineage = name === hash(text) ? readLineage(written) : null;
    return { id, text, lineage: lineage ?? this.originOf(id, text) };
  }

  /** The keys and texts that hold a copy, on a device or in a backup. */
  keysOf({ id, text, lineage }: Copy): Record<string, string> {
    const key = this.key(id);
    return { [key]: text, [lineageKey(key)]: `${hash(text)} ${writeLineage(lineage)}` };
  }

  /** Stores a version as it is. With a deed, Undo returns to the one that it replaces. */
  put(copy: Copy, deed?: Deed): void {
    const { id } = copy;
    const { undoText = (text) => text } = this.kind;
    const old = this.text(id);
    if (deed && old !== null) {
      const history = changed(this.history(id, undoText(old)), undoText(copy.text), deed);
      rememberHistory(this.key(id), history, this.store);
    }
    for (const [key, text] of Object.entries(this.keysOf(copy))) this.store.remember(key, text);
    askForPersistence();
  }

  /** Stores an edit. A step of Undo is an edit like any other. */
  save(id: string, text: string, history?: History): void {
    const old = this.copy(id);
    if (old?.text !== text) this.put({ id, text, lineage: advanced(old?.lineage ?? new Map()) });
    if (history) rememberHistory(this.key(id), history, this.store);
  }

  playedAt(id: string): number {
    return this.contentsOf({ id, text: this.text(id) ?? "" })?.played ?? timeOf(id);
  }

  redate(id: string, time: number): void {
    const old = this.copy(id);
    if (!old || !this.kind.dated) return;
    const copy = { id, text: this.kind.dated(old.text, time), lineage: advanced(old.lineage) };
    this.put(copy, { what: "changing the date", merges: true });
  }

  /** Its text, whose every change is stored and can be undone. */
  undoable(id: string): Undoable {
    const history = this.history(id, this.text(id) ?? "");
    return undoable(history, (history) => this.save(id, history.text, history));
  }

  history(id: string, latest: string): History {
    return recallHistory(this.key(id), latest, this.store);
  }

  /** Returns its id, which is that of the very same text if the device has one. */
  add(text: string): string {
    const id = this.ids().find((id) => this.text(id) === text) ?? newId();
    this.save(id, text);
    return id;
  }

  /** Stores a copy without replacing anything, and returns the id that it has here. */
  putBeside(copy: Copy): string {
    let { id } = copy;
    while (this.text(id) !== null) id = siblingId(id, copy.text);
    this.put({ ...copy, id });
    return id;
  }

  /** The one that was opened last, or else the newest. Nothing need be stored under it. */
  openId(): string {
    const { openKey, latest = () => this.ids()[0] } = this.kind;
    const id = this.store.recall(openKey);
    return id === null || this.isDeleted(id) ? (latest() ?? this.firstId) : id;
  }

  open(id: string): void {
    this.store.remember(this.kind.openKey, id);
  }

  /** Keeps one that is open only for being the newest from giving way to a newer one. */
  holdOpen(): void {
    if (this.ids().length > 0) this.open(this.openId());
  }

  /** Opens a new one, which is blank without a text. The last stays among the saved ones. */
  openNew(text?: string): void {
    const id = newId();
    if (text !== undefined) this.save(id, text);
    this.open(id);
  }

  /** Puts a version in the bin, where it replaces no other. */
  discard({ id, text, lineage }: Copy, history: string | null = null): void {
    const key = BIN + this.key(id);
    const earlier = this.binned(id);
    if (earlier && earlier.text !== text) {
      this.store.remember(BIN + this.key(siblingId(id, earlier.text)), this.store.recall(key));
    }
    const binned = { deleted: Date.now(), text, lineage: writeLineage(lineage), history };
    this.store.remember(key, JSON.stringify(binned));
  }

  delete(id: string): void {
    const [key, copy] = [this.key(id), this.copy(id)];
    if (copy) this.discard(copy, this.store.recall(historyKey(key)));
    for (const each of [key, lineageKey(key), historyKey(key)]) this.store.remember(each, null);
  }

  isDeleted(id: string): boolean {
    return this.text(id) === null && this.binned(id) !== null;
  }

  binned(id: string): Binned | null {
    const { success, output } = v.safeParse(BINNED, this.store.recall(BIN + this.key(id)));
    if (!success) return null;
    const { deleted, text, history } = output;
    const lineage = readLineage(output.lineage) ?? this.originOf(id, text);
    const daysLeft = Math.ceil(BIN_DAYS - Math.max(0, Date.now() - deleted) / DAY_MS);
    return { id, text, lineage, history, daysLeft };
  }

  /** The last to be deleted comes first. */
  bin(): Binned[] {
    const all = this.store.keysUnder(BIN + this.kind.prefix).flatMap((id) => this.binned(id) ?? []);
    return all.sort((a, b) => b.daysLeft - a.daysLeft);
  }

  dropFromBin(id: string): void {
    this.store.remember(BIN + this.key(id), null);
  }
}
