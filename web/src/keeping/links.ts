// A saved thing as a link, which says which thing it is and which versions it came from.

import { type Identity, withIdentity } from "../link";
import { type Arrival, judge, takeIn } from "./arrivals";
import type { Collection, Copy } from "./collection";
import type { Deed } from "./history";
import { idOfBareLink, newId, siblingId } from "./ids";
import { isOrigin, readLineage, writeLineage } from "./lineage";
import { isUnplayed, keepsPlayOf, nameOfContents } from "./versions";

export const OPENING: Deed = { what: "opening the link" };

export function linkOfCopy(link: string, { id, lineage }: Copy): string {
  return withIdentity(link, { id, from: writeLineage(lineage) });
}

/** Throws if the link is damaged. */
export function copyInLink(collection: Collection, text: string, identity?: Identity): Copy {
  if (identity) {
    const lineage = readLineage(identity.from);
    if (!lineage) throw new Error("its “from” is garbled");
    return { id: identity.id, text, lineage };
  }
  // A link that only names the players may start a new game every week.
  const contents = collection.kind.contents(text);
  const id = isUnplayed(contents) ? newId() : idOfBareLink(nameOfContents(contents));
  const isUndated = contents.played === undefined && !isUnplayed(contents);
  const dated = (isUndated && collection.kind.dated?.(text, Date.now())) || text;
  return { id, text: dated, lineage: collection.originOf(id, text) };
}

/** A bookmark is made before any play, and later means whichever thing is then open. */
export function isBookmark(collection: Collection, copy: Copy, blank: string): boolean {
  const { contents } = collection.kind;
  const linked = contents(copy.text);
  if (!isUnplayed(linked) || linked.rest) return false;
  if (!isOrigin(copy.lineage)) return judge(collection, copy).verdict === "behind";
  const open = collection.copy(collection.openId());
  return [contents(blank), open && collection.contentsOf(open)].some(
    (own) => own?.setting === linked.setting,
  );
}

export interface OpenedLink extends Arrival {
  /** Whether the version that gave way had play that the other lacks, and so went to the bin. */
  hasBinned: boolean;
}

/** Takes in a version of one of the user's own, and opens that. Null for any other copy. */
export function openIfOwn(collection: Collection, copy: Copy): OpenedLink | null {
  const { verdict, id } = judge(collection, copy);
  if (verdict === "new") return null;
  const ours = collection.copy(id)!;
  const hasBinned =
    (verdict === "ahead" && binIfOutplayed(collection, ours, copy)) ||
    (verdict === "behind" && binIfOutplayed(collection, copy, ours));
  const arrival = takeIn(collection, copy, OPENING);
  collection.open(arrival.id);
  return { ...arrival, hasBinned };
}

/** A later version may have undone or overruled someone's play, which they can't be asked about. */
function binIfOutplayed(collection: Collection, earlier: Copy, later: Copy): boolean {
  const [was, is] = [collection.contentsOf(earlier), collection.contentsOf(later)];
  if (!was || !is || keepsPlayOf(is, was)) return false;
  collection.discard({ ...earlier, id: siblingId(earlier.id, earlier.text) });
  return true;
}

export function noticeOf(
  { kind }: Collection,
  { verdict, hasBinned }: OpenedLink,
): string | undefined {
  const { noun } = kind;
  if (verdict === "mends") return `The link has mended your ${noun}, which was damaged.`;
  if (verdict === "ahead" && hasBinned) {
    return `The link continues your ${noun}, but changes some of its play. Yours is in the bin.`;
  }
  if (verdict === "ahead") return `The link continues your ${noun}, which is now up to date.`;
  if (hasBinned) {
    return `Your ${noun} is later than the link, and stays as it is. The link has play that has since been changed or undone, so it is in the bin.`;
  }
}
