// A thing's id, which it keeps on every device.

import { hash } from "./hash";

/** An id starts with the time at which it was made, in this many digits of base 36. */
const TIME_DIGITS = 9;
const OF_A_LINK = "link-";

export function newId(time = Date.now()): string {
  return time.toString(36).padStart(TIME_DIGITS, "0") + Math.random().toString(36).slice(2, 8);
}

/** In milliseconds since 1970, or 0 if the id doesn't say. */
export function timeOf(id: string): number {
  if (isOfBareLink(id)) return 0;
  // Earlier releases wrote a league's time in decimal, and a match's without the leading zero.
  if (/^\d{13}-/.test(id)) return parseInt(id, 10);
  const padded = id.startsWith("m") ? `0${id}` : id;
  return (id.length >= TIME_DIGITS && parseInt(padded.slice(0, TIME_DIGITS), 36)) || 0;
}

/** For what came in a link without an id. Every device makes the same one of it. */
export function idOfBareLink(nameOfContents: string): string {
  return OF_A_LINK + nameOfContents;
}

export function isOfBareLink(id: string): boolean {
  return id.startsWith(OF_A_LINK);
}

/** What the two sides of a fork still share after both are kept. */
export function familyOf(id: string): string {
  return id.split("_", 1)[0]!;
}

/** For a version that is kept beside another of the same id. */
export function siblingId(id: string, text: string): string {
  return `${familyOf(id)}_${hash(id + text)}`;
}
