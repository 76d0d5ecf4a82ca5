// Riichi games on the device. Each is stored as its link, under a key and a history of its own.

import { keysUnder, recall, remember } from "../keeping/storage";

export const TABLE_KEY = "table:";
const OPEN_GAME = "open-table";
/** An id starts with its game's time, in this many digits of base 36. */
const TIME_DIGITS = 9;

function newId(time = Date.now()): string {
  return time.toString(36).padStart(TIME_DIGITS, "0") + Math.random().toString(36).slice(2, 8);
}

export function startOf(id: string): number {
  return parseInt(id.slice(0, TIME_DIGITS), 36) || 0;
}

/** A device that has had no game yet stores nothing until its first change. */
const firstId = newId();

export function openGameId(): string {
  return recall(OPEN_GAME) ?? keysUnder(TABLE_KEY).sort().at(-1) ?? firstId;
}

export function openGame(id: string): void {
  remember(OPEN_GAME, id);
}

/** Leaves the open game among the saved ones. */
export function openNewGame(link: string | null): void {
  const id = newId();
  remember(TABLE_KEY + id, link);
  openGame(id);
}

/** Either copy of a game may have hands that the other lacks, so both stay. */
export function addCopy(id: string, link: string): void {
  const isHere = keysUnder(TABLE_KEY).some((other) => recall(TABLE_KEY + other) === link);
  if (!isHere) remember(TABLE_KEY + newId(startOf(id)), link);
}
