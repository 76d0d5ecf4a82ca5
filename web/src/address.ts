// The address bar, which holds a link to the screen, and the browser's Back.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { isTooLong, tabOf } from "./link";
import { useWindowEvent } from "./ui/hooks";

/** Safari refuses more than 100 changes of address in ten seconds. */
const PAUSE_MS = 150;
const SESSION_KEY = "scorekeep:shown";

/** What the page notes beside an address that it wrote. An address without one is someone's link. */
export interface Note {
  /** Which visit to a link the address shows, if it is not the user's own. */
  visit?: string;
  /** Which of the user's saved things it shows. */
  id?: string;
  /** The device refused the screen, so the address is its only copy. */
  isOnlyCopy?: boolean;
}

export interface Place {
  link: string;
  note?: Note;
}

function addressed(): Place {
  return { link: location.hash, note: (history.state as { note?: Note } | null)?.note };
}

/** After a quick reload the address may be a tap behind, and Chromium may drop its state. */
export function placeAtLoad(): Place {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    const place = JSON.parse(sessionStorage.getItem(SESSION_KEY) ?? "") as Place;
    if (load?.type === "reload") return place;
  } catch {
    // This window has shown nothing yet, or has no storage.
  }
  return addressed();
}

function noteForReload(place: Place): void {
  try {
    sessionStorage.removeItem(SESSION_KEY);
    sessionStorage.setItem(SESSION_KEY, JSON.stringify(place));
  } catch {
    // A reload then follows the address.
  }
}

/** A link that is too long for the address bar gives way to its tab. */
function fitted({ link, note }: Place): Place {
  return { link: isTooLong(link) ? `#${tabOf(link)}` : link, note };
}

function write(how: "replaceState" | "pushState", { link, note }: Place): void {
  try {
    history[how]({ note }, "", link);
  } catch {
    // The address stays as it was; the screen is unharmed.
  }
}

/** Makes this screen the one that the browser's Back returns to. */
export function leaveForBack(place: Place): void {
  write("replaceState", fitted(place));
  write("pushState", fitted(place));
}

/** How to close each open dialog. While there is any, an extra entry in the history takes Back. */
const closers: (() => void)[] = [];
let dialogEntry: "absent" | "present" | "being removed" = "absent";

function matchEntryToDialogs(): void {
  if (dialogEntry === "absent" && closers.length > 0) {
    dialogEntry = "present";
    leaveForBack(addressed());
  } else if (dialogEntry === "present" && closers.length === 0) {
    dialogEntry = "being removed";
    history.back();
  }
}

/** Has the browser's Back call `close`, for as long as the caller is rendered. */
export function useCloseOnBack(close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    const closer = (): void => latest.current();
    closers.push(closer);
    queueMicrotask(matchEntryToDialogs);
    return () => {
      closers.splice(closers.indexOf(closer), 1);
      queueMicrotask(matchEntryToDialogs);
    };
  }, []);
}

/** Keeps `place` in the address bar, or leaves that alone if it is null. */
export function useAddress(place: Place | null, follow: (place: Place) => void): void {
  // After Back or Forward the address is written anew, even if the screen is the same.
  const [moves, setMoves] = useState(0);
  useWindowEvent("popstate", () => {
    const entry = dialogEntry;
    dialogEntry = "absent";
    if (entry === "present") closers.at(-1)?.();
    // A link that is opened over a dialog brings no state.
    if (entry === "absent" || history.state === null) follow(addressed());
    setTimeout(matchEntryToDialogs);
    setMoves(moves + 1);
  });

  // Changes within one subject, such as typing, are written at most once in each pause.
  const last = useRef({ time: 0, subject: "" });
  const subject = [tabOf(place?.link ?? ""), place?.note?.visit, place?.note?.id, moves].join();
  useLayoutEffect(() => {
    if (!place) return noteForReload({ link: location.hash });
    const replace = (): void => {
      last.current = { time: performance.now(), subject };
      write("replaceState", fitted(place));
    };
    noteForReload(fitted(place));
    const pause = last.current.time + PAUSE_MS - performance.now();
    if (subject !== last.current.subject || pause <= 0) return replace();
    const timer = setTimeout(replace, pause);
    return () => clearTimeout(timer);
  }, [subject, place?.link, place?.note?.isOnlyCopy]);
}
