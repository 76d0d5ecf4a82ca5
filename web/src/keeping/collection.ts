// The saved things of one kind: games, leagues or tables. Each is a text under a key of its own,
// with its history beside it, so damage to one touches no other.

import { causeOf } from "../link";
import type { History, Undoable } from "./history";
import { historyKey, kept, recallHistory, rememberHistory } from "./kept";
import { isOnDevice, keysUnder, recall, remember } from "./storage";

/** An id starts with the time at which it was made, in this many digits of base 36. */
const TIME_DIGITS = 9;

export function newId(time = Date.now()): string {
  return time.toString(36).padStart(TIME_DIGITS, "0") + Math.random().toString(36).slice(2, 8);
}

/** In milliseconds since 1970, or 0 if the id doesn't say. */
export function timeOf(id: string): number {
  // Earlier releases wrote a league's time in decimal, and a match's without the leading zero.
  if (/^\d{13}-/.test(id)) return parseInt(id, 10);
  const padded = id.startsWith("m") ? `0${id}` : id;
  return (id.length >= TIME_DIGITS && parseInt(padded.slice(0, TIME_DIGITS), 36)) || 0;
}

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
type Reader<T> = (text: string, id: string) => T;

export function tryReading<T>(id: string, text: string, reader: Reader<T>): Saved<T> {
  try {
    return { id, value: reader(text, id) };
  } catch (error) {
    return { id, text, cause: causeOf(error) };
  }
}

interface Kind {
  /** Starts the key of each thing, on devices and in backups, so it never changes. */
  prefix: string;
  /** The key that says which one is open. */
  openKey?: string;
  /** What the user calls one. */
  noun: string;
  /** Takes in a backup's copy of a thing, where the device has a different one. */
  reconcile: (id: string, copy: string) => void;
}

export class Collection {
  /** What has been deleted since the page was opened, as the keys and texts to put back. */
  private readonly bin = new Map<string, { key: string; text: string | null }[]>();
  /** A device that has none yet stores nothing until the first change. */
  private readonly firstId = newId();

  constructor(readonly kind: Kind) {}

  key(id: string): string {
    return this.kind.prefix + id;
  }

  /** The newest comes first. */
  ids(): string[] {
    return keysUnder(this.kind.prefix).sort((a, b) => timeOf(b) - timeOf(a) || (a < b ? 1 : -1));
  }

  text(id: string): string | null {
    return recall(this.key(id));
  }

  read<T>(id: string, reader: Reader<T>): Saved<T> {
    return tryReading(id, this.text(id) ?? "", reader);
  }

  readAll<T>(reader: Reader<T>): Saved<T>[] {
    return this.ids().map((id) => this.read(id, reader));
  }

  /** Its text, whose every change is stored and can be undone. */
  undoable(id: string): Undoable {
    return kept(this.key(id));
  }

  /** For a thing whose history is of another text than the stored one, such as its link. */
  history(id: string, latest: string): History {
    return recallHistory(this.key(id), latest);
  }

  save(id: string, text: string, history?: History): void {
    remember(this.key(id), text);
    if (history) rememberHistory(this.key(id), history);
  }

  /** False if the device refused its last change. */
  isOnDevice(id: string): boolean {
    return isOnDevice(this.key(id));
  }

  /** Returns its id, which is that of the very same text if the device has one. */
  add(text: string, time?: number): string {
    const id = this.ids().find((id) => this.text(id) === text) ?? newId(time);
    this.save(id, text);
    return id;
  }

  /** The one that was opened last, or else the newest. Nothing need be stored under it. */
  openId(): string {
    const { openKey } = this.kind;
    return (openKey && recall(openKey)) ?? this.ids()[0] ?? this.firstId;
  }

  open(id: string): void {
    if (this.kind.openKey) remember(this.kind.openKey, id);
  }

  /** Opens a new one, which is blank without a text. The last stays among the saved ones. */
  openNew(text?: string): void {
    const id = newId();
    if (text !== undefined) this.save(id, text);
    this.open(id);
  }

  delete(id: string): void {
    const keys = [this.key(id), historyKey(this.key(id))];
    const removed = keys.map((key) => ({ key, text: recall(key) }));
    this.bin.set(id, removed);
    for (const key of keys) remember(key, null);
  }

  isDeleted(id: string): boolean {
    return this.bin.has(id) && this.text(id) === null;
  }

  /** Yields to anything that another window has stored since. */
  bringBack(id: string): void {
    for (const { key, text } of this.bin.get(id) ?? []) remember(key, recall(key) ?? text);
    this.bin.delete(id);
  }
}
