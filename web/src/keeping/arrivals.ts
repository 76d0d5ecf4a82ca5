// Copies from links, backups and other windows. One that continues ours replaces it, one that ours
// continues changes nothing, and a fork waits on the device until the user decides.

import * as v from "valibot";

import { type Collection, type Copy, tryReading } from "./collection";
import type { Deed } from "./history";
import { familyOf, isOfBareLink, siblingId } from "./ids";
import { historyKey } from "./kept";
import { advanced, isOrigin, joined, readLineage, shareAnOrigin, writeLineage } from "./lineage";
import {
  type Standing,
  type Version,
  isUnplayed,
  nameOfContents,
  playsOn,
  standing,
} from "./versions";

export const FORK = "fork:";
const TAKING: Deed = { what: "taking the other version" };

const WAITING = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ id: v.string(), text: v.string(), lineage: v.string() }),
);

/** "mends" is said of a good copy of a damaged thing, and "damaged" of the reverse. */
export type Verdict = Standing | "new" | "mends" | "damaged";

export interface Arrival {
  verdict: Verdict;
  /** Of the device's own version. */
  id: string;
}

export interface Fork {
  collection: Collection;
  /** Where it waits. */
  key: string;
  ours: Copy;
  theirs: Copy;
}

export type Decision = "ours" | "theirs" | "both";

type ReadCopy = Copy & Version;

const FIRST_TO_LAST: Verdict[] = ["same", "behind", "ahead", "forked"];

function readCopy(collection: Collection, copy: Copy): ReadCopy | null {
  const contents = collection.contentsOf(copy);
  return contents && { ...copy, contents };
}

function isFromNewerRelease({ kind }: Collection, { id, text }: Copy): boolean {
  const read = tryReading(id, text, kind.contents);
  return "cause" in read && read.cause.includes("newer scorekeep");
}

/** Null if they are two different things. */
function relation(copy: ReadCopy, ours: ReadCopy, collection: Collection): Standing | null {
  if (familyOf(copy.id) === familyOf(ours.id)) return standing(copy, ours);

  // Earlier releases gave a thing a new id wherever a link took it, so only its contents can tell.
  const [theirs, own] = [copy.contents, ours.contents];
  const isByLink = isOfBareLink(copy.id) || isOfBareLink(ours.id);
  const hasOtherDate = theirs.played && own.played && theirs.played !== own.played;
  if ((hasOtherDate && !isByLink) || isUnplayed(theirs) || isUnplayed(own)) return null;
  if (shareAnOrigin(copy.lineage, ours.lineage)) return standing(copy, ours);
  if (!isOrigin(copy.lineage)) return null;
  if (nameOfContents(theirs) === nameOfContents(own)) return "same";
  if (!playsOn(theirs, own) && !playsOn(own, theirs)) return null;
  // Two games may well begin alike, so unless this one is being played, the user is asked.
  return isOfBareLink(copy.id) && ours.id === collection.openId() ? standing(copy, ours) : "forked";
}

/** What taking a copy in would do. It is known to be none of the things in `others`. */
export function judge(collection: Collection, copy: Copy, others = new Set<string>()): Arrival {
  const { id } = copy;
  const namesake = others.has(id) ? null : collection.copy(id);
  const theirs = readCopy(collection, copy);
  if (!theirs) {
    const twin = collection.ids().find((id) => collection.text(id) === copy.text);
    if (twin !== undefined) return { verdict: "same", id: twin };
    return { verdict: namesake && !isFromNewerRelease(collection, copy) ? "damaged" : "new", id };
  }
  const own = namesake && readCopy(collection, namesake);
  if (own && standing(theirs, own) === "same") return { verdict: "same", id };
  if (namesake && !own && !isFromNewerRelease(collection, namesake)) {
    return { verdict: "mends", id };
  }

  const relatives = collection.store.keysUnder(collection.kind.prefix).flatMap((id): Arrival[] => {
    const ours = others.has(id) ? null : readCopy(collection, collection.copy(id)!);
    const verdict = ours && relation(theirs, ours, collection);
    return verdict ? [{ verdict, id }] : [];
  });
  const rank = (each: Arrival): number =>
    2 * FIRST_TO_LAST.indexOf(each.verdict) + (each.id === id ? 0 : 1);
  return relatives.sort((a, b) => rank(a) - rank(b))[0] ?? { verdict: "new", id };
}

/** The copy's text, to put in place of ours. A link without an id doesn't know the date. */
function textInPlaceOf(collection: Collection, ours: Copy, copy: Copy): string {
  const { kind } = collection;
  if (!kind.dated || !isOfBareLink(copy.id) || !isOrigin(copy.lineage)) return copy.text;
  return kind.dated(copy.text, collection.playedAt(ours.id));
}

function waiting(collection: Collection): { key: string; copy: Copy }[] {
  const start = FORK + collection.kind.prefix;
  return collection.store.keysUnder(start).flatMap((end) => {
    const copy = readWaiting(collection.store.recall(start + end));
    return copy ? [{ key: start + end, copy }] : [];
  });
}

export function readWaiting(stored: string | null): Copy | null {
  const { success, output } = v.safeParse(WAITING, stored);
  const lineage = success && readLineage(output.lineage);
  return lineage ? { ...output, lineage } : null;
}

/** Of the copies that continue one another, only the last waits. */
function wait(collection: Collection, copy: Copy): void {
  const { store } = collection;
  const theirs = readCopy(collection, copy)!;
  for (const { key, copy: earlier } of waiting(collection)) {
    const other = familyOf(earlier.id) === familyOf(copy.id) && readCopy(collection, earlier);
    const verdict = other ? standing(theirs, other) : "forked";
    if (verdict === "behind") return;
    if (verdict === "same") copy = { ...copy, lineage: joined(copy.lineage, earlier.lineage) };
    if (verdict !== "forked") store.remember(key, null);
  }
  const stored = JSON.stringify({ ...copy, lineage: writeLineage(copy.lineage) });
  store.remember(FORK + collection.key(siblingId(copy.id, copy.text)), stored);
}

function carryOut(collection: Collection, copy: Copy, arrival: Arrival, deed: Deed): Arrival {
  const { verdict, id } = arrival;
  if (verdict === "new") return { verdict, id: collection.putBeside(copy) };
  const ours = collection.copy(id)!;
  const lineage = joined(ours.lineage, copy.lineage);
  if (verdict === "same" && writeLineage(lineage) !== writeLineage(ours.lineage)) {
    collection.put({ ...ours, lineage });
  } else if (verdict === "ahead") {
    collection.put({ id, text: textInPlaceOf(collection, ours, copy), lineage }, deed);
  } else if (verdict === "mends") {
    collection.delete(id);
    collection.put(copy);
  } else if (verdict === "damaged") collection.discard(copy);
  else if (verdict === "forked") wait(collection, copy);
  return arrival;
}

/** A fork may have ceased to be one, as when a later copy has both sides, or ours is deleted. */
export function reviewForks(collection: Collection): void {
  for (const { key, copy } of waiting(collection)) {
    const arrival = judge(collection, copy);
    if (arrival.verdict === "forked") continue;
    collection.store.remember(key, null);
    carryOut(collection, copy, arrival, TAKING);
  }
}

/** Takes in copies that one device kept apart, and says what became of each. */
export function takeInAll(collection: Collection, copies: Copy[], deed: Deed): Arrival[] {
  collection.holdOpen();
  const matched = new Set<string>();
  const take = (copy: Copy, arrival: Arrival): Arrival => {
    const done = carryOut(collection, copy, arrival, deed);
    matched.add(done.id);
    return done;
  };
  // Those that are plainly one of ours go first, so that no other is taken for a fork of it.
  const plain = copies.map((copy) => {
    const arrival = judge(collection, copy);
    return ["same", "behind", "ahead"].includes(arrival.verdict) ? take(copy, arrival) : null;
  });
  const all = copies.map((copy, at) => plain[at] ?? take(copy, judge(collection, copy, matched)));
  reviewForks(collection);
  return all;
}

export function takeIn(collection: Collection, copy: Copy, deed: Deed): Arrival {
  return takeInAll(collection, [copy], deed)[0]!;
}

export function forksOf(collection: Collection): Fork[] {
  return waiting(collection).flatMap(({ key, copy }) => {
    const { verdict, id } = judge(collection, copy);
    if (verdict !== "forked") return [];
    return [{ collection, key, ours: collection.copy(id)!, theirs: copy }];
  });
}

/** The version that is not chosen goes to the bin. */
export function decide({ collection, key, ours, theirs }: Fork, decision: Decision): void {
  // The choice is an edit, so that two devices that choose differently have a fork again.
  const lineage = advanced(joined(ours.lineage, theirs.lineage));
  const setAside = (copy: Copy): void =>
    collection.discard({ ...copy, id: siblingId(copy.id, copy.text) });
  if (decision === "both") collection.putBeside(theirs);
  else if (decision === "ours") {
    setAside(theirs);
    collection.put({ ...ours, lineage });
  } else {
    setAside(ours);
    const text = textInPlaceOf(collection, ours, theirs);
    collection.put({ id: ours.id, text, lineage }, TAKING);
  }
  collection.store.remember(key, null);
  reviewForks(collection);
}

/** It replaces a version that it continues, and stands beside any other. Returns its id. */
export function bringBack(collection: Collection, binnedId: string): string {
  const binned = collection.binned(binnedId);
  if (!binned) return binnedId;
  const { history, text, lineage } = binned;
  const copy = { id: binnedId, text, lineage };
  collection.holdOpen();
  const found = judge(collection, copy);
  const isHere = familyOf(found.id) === familyOf(binnedId);
  const isMerged = isHere && ["same", "ahead"].includes(found.verdict);
  const arrival: Arrival = isMerged ? found : { verdict: "new", id: binnedId };
  const { id } = carryOut(collection, copy, arrival, { what: "bringing it back" });
  if (!isMerged) collection.store.remember(historyKey(collection.key(id)), history);
  collection.dropFromBin(binnedId);
  return id;
}
