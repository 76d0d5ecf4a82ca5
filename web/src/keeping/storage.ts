// The device's storage, which may be full, switched off or shared with other pages.
// What it refuses is held in memory, so the page works on, and is offered to it again later.

const PREFIX = "scorekeep:";
const PROBE = "probe";
/** About the size of a game. */
const PROBE_LENGTH = 2000;

declare global {
  interface WindowEventMap {
    /** This window has stored something. Other windows hear of it as `storage`. */
    remembered: Event;
  }
}

const refused = new Map<string, string | null>();

function write(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

function hasRoom(): boolean {
  return write(PROBE, " ".repeat(PROBE_LENGTH)) && write(PROBE, null);
}

let lacksRoom = !hasRoom();

export function recall(key: string): string | null {
  if (refused.has(key)) return refused.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** A null value removes the key. */
export function remember(key: string, value: string | null): void {
  refused.set(key, value);
  for (const [key, value] of refused) {
    if (write(key, value)) refused.delete(key);
  }
  lacksRoom &&= !hasRoom();
  dispatchEvent(new Event("remembered"));
}

/** Whether closing the page would lose something, now or after the next change. */
export function isFailing(): boolean {
  return lacksRoom || refused.size > 0;
}

/** Whether the device itself holds what was last remembered under `key`. */
export function isOnDevice(key: string): boolean {
  return !refused.has(key);
}

function keysOnDevice(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** What follows `start` in each key that has it. */
export function keysUnder(start: string): string[] {
  return [...new Set([...keysOnDevice(), ...refused.keys()])]
    .filter((key) => key.startsWith(start) && refused.get(key) !== null)
    .map((key) => key.slice(start.length));
}
