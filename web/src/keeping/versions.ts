// How two versions of a thing stand to each other.

import { hash } from "./hash";
import { type Lineage, descends, isOrigin } from "./lineage";

/** What a thing holds, in a form that is the same however it was written. */
export interface Contents {
  /** What stays the same as play goes on, such as the players and the rules. */
  setting: string;
  /** What play adds to: each bowler's balls, a table's hands or a league's weeks. */
  lists: string[][];
  /** Anything else, such as who is in riichi just now. */
  rest?: string;
  /** When it was played, in milliseconds since 1970. */
  played?: number;
}

export interface Version {
  lineage: Lineage;
  contents: Contents;
}

export type Standing = "same" | "behind" | "ahead" | "forked";

/** It leaves out the date, which an old link lacks. */
export function nameOfContents({ setting, lists, rest = "" }: Contents): string {
  return hash(JSON.stringify([setting, lists, rest]));
}

export function isUnplayed({ lists }: Contents): boolean {
  return lists.every((list) => list.length === 0);
}

/** Whether `later` has all the play of `earlier`, unchanged. */
export function keepsPlayOf(later: Contents, earlier: Contents): boolean {
  return earlier.lists.every((list, at) =>
    list.every((item, nth) => later.lists[at]?.[nth] === item),
  );
}

/** Whether `later` is `earlier` with more play, and nothing changed. */
export function playsOn(later: Contents, earlier: Contents): boolean {
  return (
    later.setting === earlier.setting &&
    later.lists.flat().length > earlier.lists.flat().length &&
    keepsPlayOf(later, earlier)
  );
}

export function standing(copy: Version, ours: Version): Standing {
  const lacksLineage = isOrigin(copy.lineage) || isOrigin(ours.lineage);
  const isAhead = descends(copy.lineage, ours.lineage);
  const isBehind = descends(ours.lineage, copy.lineage);
  if (isBehind && !isAhead) return "behind";
  const isAlike = nameOfContents(copy.contents) === nameOfContents(ours.contents);
  if (isAlike && copy.contents.played === ours.contents.played) return "same";
  if (isAhead && !isBehind) return "ahead";
  if (!lacksLineage) return "forked";
  if (isAlike) return "same";
  if (playsOn(copy.contents, ours.contents)) return "ahead";
  return playsOn(ours.contents, copy.contents) ? "behind" : "forked";
}
