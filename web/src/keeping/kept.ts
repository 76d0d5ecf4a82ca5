// Histories on the device. Each lies beside the key that it is about, so damage to it costs no data.

import * as v from "valibot";

import { type History, type Undoable, startedAt, undoable } from "./history";
import { recall, remember } from "./storage";

const FORMAT = 1;
/** A longer history would crowd out the games, so it lasts only until the page is closed. */
const LONGEST_STORED = 100_000;

const steps = v.array(
  v.object({ what: v.string(), at: v.number(), cut: v.number(), put: v.string() }),
);
const STORED = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(FORMAT), text: v.string(), past: steps, future: steps }),
);

const tooLong = new Map<string, History>();

export function historyKey(key: string): string {
  return `history:${key}`;
}

/** The history of `key`, unless it leads to another text than the one that is there now. */
export function recallHistory(key: string, text: string): History {
  const stored = v.safeParse(STORED, recall(historyKey(key)));
  const history = stored.success ? stored.output : tooLong.get(key);
  return history?.text === text ? history : startedAt(text);
}

export function rememberHistory(key: string, history: History): void {
  const { text, past, future } = history;
  const length = [...past, ...future].reduce((sum, step) => sum + step.put.length, text.length);
  if (length > LONGEST_STORED) {
    tooLong.set(key, history);
    return remember(historyKey(key), null);
  }
  tooLong.delete(key);
  remember(historyKey(key), JSON.stringify({ format: FORMAT, text, past, future }));
}

/** The text under `key`, whose every change is stored and can be undone. */
export function kept(key: string): Undoable {
  return undoable(recallHistory(key, recall(key) ?? ""), (history) => {
    remember(key, history.text);
    rememberHistory(key, history);
  });
}

/** Removes `key` and its history. Returns the way back, which yields to anything stored since. */
export function discard(key: string): () => void {
  const removed = [key, historyKey(key)].map((key) => ({ key, text: recall(key) }));
  for (const { key } of removed) remember(key, null);
  return () => {
    for (const { key, text } of removed) remember(key, recall(key) ?? text);
  };
}
